/* One playout: select down to a new node, expand on the way, evaluate, and back up. */
#ifndef MCTS_PLAYOUT_H
#define MCTS_PLAYOUT_H

#include "search/mcts/backup.h"
#include "search/mcts/endings.h"
#include "search/mcts/evaluate.h"
#include "search/mcts/expand.h"
#include "search/mcts/select.h"

INLINE void walk_to(Walker *walker, const Position *before, TreeNode *node)
{
    __builtin_prefetch(family_at(&walker->tree->arena, PEEK(node->family)));
    walker->ply++;
    Spot *spot = spot_of(walker);
    const Position *after = &spot->position;
    play_move((Edit){.position = &spot->position, .keyed = true}, before, move_of(node));
    spot->is_mapped = false;
    walker->steps[walker->ply] =
        (Step){.node = node,
               .key = after->key,
               .transposition_key = transposition_key(&walker->tree->transpositions, after),
               .player = before->turn,
               .beats = beats_to(after, before->turn)};
    if (walker->has_company)
        atomic_fetch_add_explicit(&node->in_flight, 1, memory_order_relaxed);
}

/* The one place where a node is counted. Gives the node its proof, if it has one. */
INLINE Proof add_node(Walker *walker, const Step *step)
{
    __builtin_prefetch(entry_for(&walker->tree->transpositions, step->transposition_key));
    walker->thread->node_count++;
    walker->selective_depth = max_int(walker->selective_depth, walker->ply);
    Move winner;
    Proof proof = ending_at(walker, spot_of(walker));
    if (proof == UNPROVEN)
        proof = win_in_one_at(spot_of(walker), &winner);
    if (proof != UNPROVEN) {
        proof = dated(proof, beats_of(proof) + step->beats);
        POKE(step->node->proof, (uint16_t)proof);
    }
    return proof;
}

/* The child to go on to, or NULL if there is no room for it. */
INLINE TreeNode *choose_child(Walker *walker, Step *step, uint32_t visits)
{
    Arena *arena = &walker->tree->arena;
    FamilyRef ref = family_ref_of(step->node);
    Family *family = ref == NO_FAMILY ? expand(walker, step->node, NO_FAMILY, FIRST_FAMILY_SIZE)
                     : is_active_ref(arena, ref) ? family_at(arena, ref)
                                                 : rescue_family(arena, step->node, ref);
    if (RARELY(!family))
        return NULL;
    Selection selection =
        select_child(walker, step, visits, family, spot_of(walker)->position.turn);
    if (RARELY(selection.index == family->size))
        family = expand(walker, step->node, ref_of(arena, family), grown_size(family->size));
    step->preferred = selection.preferred;
    step->family = family;
    return family ? &family->children[selection.index] : NULL;
}

/* A node is evaluated on its first visit, and expanded on its second. */
INLINE Points descend(Walker *walker, Proof *proof)
{
    for (;;) {
        Step *step = &walker->steps[walker->ply];
        uint32_t visits = PEEK(step->node->visits);
        *proof = visits ? PEEK(step->node->proof) : add_node(walker, step);
        if (*proof != UNPROVEN)
            return points_of_proof(*proof);
        if (!visits)
            return recall_or_evaluate(walker, spot_of(walker));
        TreeNode *child = walker->ply < MAX_TREE_PLY ? choose_child(walker, step, visits) : NULL;
        if (RARELY(!child))
            return mean_points(step->node, step->player);
        walk_to(walker, &spot_of(walker)->position, child);
    }
}

/* Through one of the candidates from this rank on, unless all of those are proven. */
OUT_OF_LINE void play_out(Walker *walker, int first_rank)
{
    TreeNode *candidate = select_candidate(walker, first_rank);
    if (!candidate)
        return;
    walker->ply = 0;
    walk_to(walker, &walker->search->root, candidate);
    Proof proof;
    Points points = descend(walker, &proof);
    back_up(walker, points, proof);
    walker->playouts++;
    walker->reached[proof == UNPROVEN ? walker->ply : MAX_TREE_PLY]++;
}

/* Lists the root's moves as edges, each with its proof if it ends the game. */
OUT_OF_LINE int list_root_edges(Walker *walker, uint32_t *edges, Proof *proofs)
{
    const Position *root = &walker->search->root;
    walker->ply = 0;
    walker->spots[0] = (Spot){.position = *root};
    int logits[MAX_MOVES], move_count = list_rated_moves(walker, walker->spots, edges, logits);
    /* Lest one be played for want of time, whatever the policy says. */
    for (int i = 0; i < move_count; i++)
        logits[i] = is_reckless(root, edges[i]) ? RULED_OUT : logits[i];
    add_priors(edges, logits, move_count, walker->parameters.root_sharpness);
    for (int i = 0; i < move_count; i++) {
        TreeNode node;
        start_node(&node, edges[i]);
        walker->ply = 0;
        walk_to(walker, root, &node);
        Proof proof = ending_at(walker, spot_of(walker));
        proofs[i] = proof == UNPROVEN ? UNPROVEN : dated(proof, walker->steps[1].beats);
    }
    return move_count;
}

/* NO_MOVE if none is found. */
OUT_OF_LINE Move winning_move(const Position *position)
{
    if (is_won(position))
        return NO_MOVE;
    Spot spot = {.position = *position};
    map_spot(&spot);
    Move move;
    return win_in_one_at(&spot, &move) == UNPROVEN ? NO_MOVE : move;
}

#endif
