/* Playouts: select down to a new node, expand on the way, evaluate, and back up. */
#ifndef MCTS_PLAYOUT_H
#define MCTS_PLAYOUT_H

#include "search/mcts/backup.h"
#include "search/mcts/endings.h"
#include "search/mcts/evaluate.h"
#include "search/mcts/expand.h"
#include "search/mcts/select.h"

INLINE void walk_to(Walker *walker, Position *after, const Position *before, TreeNode *node)
{
    __builtin_prefetch(family_at(&walker->tree->arena, PEEK(node->family)));
    play_move((Edit){.position = after, .keyed = true}, before, move_of(node));
    walker->steps[++walker->ply] =
        (Step){.node = node,
               .key = after->key,
               .transposition_key = transposition_key(&walker->tree->transpositions, after),
               .player = before->turn,
               .beats = beats_to(after, before->turn)};
    walker->steps[walker->ply].goes_round =
        walker->search->favourite != NOBODY && times_seen(walker, after) > 0;
    if (walker->has_company)
        atomic_fetch_add_explicit(&node->in_flight, 1, memory_order_relaxed);
}

INLINE Playouts end_in_proof(Walker *walker, Proof proof)
{
    walker->reached[MAX_TREE_PLY]++;
    return playouts_of(points_of_proof(proof), 1);
}

/* The one place where a node is counted. Gives the node its proof, if it has one. */
OUT_OF_LINE Playouts add_node(Walker *walker, const Position *position)
{
    const Step *step = &walker->steps[walker->ply];
    walker->thread->node_count++;
    walker->selective_depth = max_int(walker->selective_depth, walker->ply);
    Spot spot;
    map_spot(&spot, position);
    Move winner;
    Proof proof = ending_at(walker, &spot);
    if (proof == UNPROVEN)
        proof = win_in_one_at(&spot, &winner);
    if (proof != UNPROVEN) {
        POKE(step->node->proof, (uint16_t)dated(proof, beats_of(proof) + step->beats));
        return end_in_proof(walker, proof);
    }
    walker->reached[walker->ply]++;
    return recall_or_evaluate(walker, &spot);
}

/* The family that holds the selected child, or NULL if there is no room for it. */
INLINE Family *choose_child(Walker *walker, const Position *position, uint32_t visits,
                            Selection *selection)
{
    Arena *arena = &walker->tree->arena;
    const Step *step = &walker->steps[walker->ply];
    FamilyRef ref = family_ref_of(step->node);
    Family *family = ref == NO_FAMILY
                         ? expand(walker, position, step->node, NO_FAMILY, FIRST_FAMILY_SIZE)
                     : is_active_ref(arena, ref) ? family_at(arena, ref)
                                                 : rescue_family(arena, step->node, ref);
    if (RARELY(!family))
        return NULL;
    *selection = select_child(walker, step, visits, family, position->turn);
    if (RARELY(selection->index == family->size))
        return expand(walker, position, step->node, ref_of(arena, family),
                      grown_size(family->size));
    return family;
}

static Playouts visit(Walker *walker, const Position *before, TreeNode *node, int most);

/* Spreads so many playouts over the moves of the walk's last node, unless that is proven first. */
INLINE Playouts visit_children(Walker *walker, const Position *position, int count)
{
    const Step *step = &walker->steps[walker->ply];
    uint32_t visits = PEEK(step->node->visits);
    Playouts found = {0};
    while (found.count < count) {
        Selection selection;
        Family *family = walker->ply < MAX_TREE_PLY
                             ? choose_child(walker, position, visits + found.count, &selection)
                             : NULL;
        if (RARELY(!family)) {
            walker->reached[walker->ply]++;
            add_playouts(&found, playouts_of(mean_points(step->node, step->player), 1));
            break;
        }
        TreeNode *child = &family->children[selection.index];
        Playouts more = visit(walker, position, child, count - found.count);
        Proof proof = PEEK(child->proof);
        if (RARELY(proof != UNPROVEN) &&
            (proof = prove_by_move(step, family, proof, position->turn)) != UNPROVEN)
            return playouts_of(points_of_proof(proof), found.count + more.count);
        if (RARELY(selection.preferred != UNPROVEN))
            more = settled_for(selection.preferred, more, position->turn);
        add_playouts(&found, more);
    }
    return found;
}

/* A node is evaluated on its first visit, and expanded on its second. One more playout hardly
 * changes a node that has had many, so those get a run of them, and the way there is walked once.
 */
static Playouts visit(Walker *walker, const Position *before, TreeNode *node, int most)
{
    enum { VISITS_FOR_EACH_MORE = 8 };
    Position position;
    walk_to(walker, &position, before, node);
    uint32_t visits = PEEK(node->visits);
    Proof proof = PEEK(node->proof);
    int run = min_int(most, 1 + (int)(visits / VISITS_FOR_EACH_MORE));
    if (passes_a_power_of_2(visits, run))
        __builtin_prefetch(
            entry_for(&walker->tree->transpositions, walker->steps[walker->ply].transposition_key));
    Playouts found = !visits                     ? add_node(walker, &position)
                     : RARELY(proof != UNPROVEN) ? end_in_proof(walker, proof)
                                                 : visit_children(walker, &position, run);
    if (RARELY(walker->steps[walker->ply].goes_round) && PEEK(node->proof) == UNPROVEN)
        found = half_way_to_a_draw(found, &position);
    back_up(walker, found);
    return found;
}

/* So many playouts through the candidates from this rank on, until all of those are proven. */
OUT_OF_LINE void play_out(Walker *walker, int first_rank, int count)
{
    walker->ply = 0;
    for (TreeNode *candidate; count > 0 && !arena_is_full(&walker->tree->arena) &&
                              (candidate = select_candidate(walker, first_rank));) {
        Playouts found = visit(walker, &walker->search->root, candidate, count);
        back_up_to_root(walker, candidate, found);
        walker->playouts += (uint64_t)found.count;
        count -= found.count;
    }
}

/* Lists the root's moves as edges, each with its proof if it ends the game. */
OUT_OF_LINE int list_root_edges(Walker *walker, uint32_t *edges, Proof *proofs)
{
    const Position *root = &walker->search->root;
    int logits[MAX_MOVES], move_count = list_rated_moves(walker, root, edges, logits);
    /* Lest one be played for want of time, whatever the policy says. */
    for (int i = 0; i < move_count; i++)
        logits[i] = is_reckless(root, edges[i]) ? RULED_OUT : logits[i];
    add_priors(edges, logits, move_count, walker->parameters.root_sharpness);
    for (int i = 0; i < move_count; i++) {
        TreeNode node;
        start_node(&node, edges[i]);
        walker->ply = 0;
        Position after;
        walk_to(walker, &after, root, &node);
        Spot spot;
        map_spot(&spot, &after);
        Proof proof = ending_at(walker, &spot);
        proofs[i] = proof == UNPROVEN ? UNPROVEN : dated(proof, walker->steps[1].beats);
    }
    return move_count;
}

/* NO_MOVE if none is found. */
OUT_OF_LINE Move winning_move(const Position *position)
{
    if (is_won(position))
        return NO_MOVE;
    Spot spot;
    map_spot(&spot, position);
    Move move;
    return win_in_one_at(&spot, &move) == UNPROVEN ? NO_MOVE : move;
}

#endif
