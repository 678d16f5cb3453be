/* Taking a playout's result back to the root, and proving what can be proven on the way. */
#ifndef MCTS_BACKUP_H
#define MCTS_BACKUP_H

#include "search/mcts/walker.h"

/* A player with no win is settled only once every move is proven. If its best moves differ in what
 * the others get, it is a kingmaker, and nothing is certain. */
OUT_OF_LINE Proof prove_by_all_moves(const Family *family, Colour player)
{
    if (family->next_prior)
        return UNPROVEN;
    Proof best = UNPROVEN, forced = FORCED;
    int beats = 0;
    for (int i = 0; i < family->size; i++) {
        Proof proof = PEEK(family->children[i].proof);
        if (proof == UNPROVEN || proves_win(proof, player))
            return proof;
        if (i == 0 || preference_for(proof, player) > preference_for(best, player))
            best = proof;
        beats = max_int(beats, beats_of(proof));
    }
    for (int i = 0; i < family->size; i++) {
        Proof proof = PEEK(family->children[i].proof);
        if (preference_for(proof, player) == preference_for(best, player) &&
            (proof & RESULT_MASK) != (best & RESULT_MASK))
            return UNPROVEN;
        bool has_same_winner =
            proves_win(proof, next_of(player)) == proves_win(best, next_of(player));
        forced &= has_same_winner ? proof : 0;
    }
    return dated((best & RESULT_MASK) | forced, beats);
}

/* Later playouts come from a larger tree, and so weigh more. Past a point all weigh alike, which
 * also lets a mean follow a change of mind after hours. Returns the visits before these. */
INLINE uint32_t add_visits(TreeNode *node, Colour player, Points sum, int count, int recency)
{
    enum { LONGEST_MEMORY = 1 << 18 };
    uint32_t visits = PEEK(node->visits);
    int span = visits < LONGEST_MEMORY ? (int)visits : LONGEST_MEMORY, weight = 16 + recency;
    int32_t mean = PEEK(node->mean), next_mean = PEEK(node->next_mean);
    int64_t own_miss = ((int64_t)sum.of[player] << MEAN_BITS) - (int64_t)count * mean;
    int64_t next_miss =
        ((int64_t)sum.of[next_of(player)] << MEAN_BITS) - (int64_t)count * next_mean;
    int64_t step = ((uint32_t)weight << 24) / (uint32_t)(16 * span + count * weight);
    POKE(node->mean, mean + (int32_t)(own_miss * step / (1 << 24)));
    POKE(node->next_mean, next_mean + (int32_t)(next_miss * step / (1 << 24)));
    POKE(node->visits, visits_after(visits, (uint32_t)count));
    return visits;
}

/* What follows for a node from one proven move of `mover`'s. Gives the node that proof, if any. */
INLINE Proof prove_by_move(const Step *step, const Family *family, Proof proof, Colour mover)
{
    proof = proves_win(proof, mover) ? proof : prove_by_all_moves(family, mover);
    if (proof != UNPROVEN) {
        proof = dated(proof, beats_of(proof) + step->beats);
        POKE(step->node->proof, (uint16_t)proof);
    }
    return proof;
}

/* The playouts, if the mover would rather have a proven result than the move that they took. An
 * underdog settles for less than it would among equals. */
INLINE Playouts settled_for(Proof proof, Playouts found, Colour mover)
{
    Playouts settled = playouts_of(points_of_proof(proof), found.count);
    int expected = found.among_equals.of[mover];
    if (expected > found.points.of[mover] && expected > settled.points.of[mover])
        settled.among_equals = found.among_equals;
    return settled;
}

/* The favourite expects to gain from any position, so it would go round in circles until an
 * opponent takes the draw. */
INLINE Playouts half_way_to_a_draw(Playouts found, const Position *position)
{
    FOR_EACH_PLAYER (player)
        found.points.of[player] =
            (found.points.of[player] + found.count * points_in_a_draw(position, player)) / 2;
    return found;
}

/* That is when a node's points go into the table. */
INLINE bool passes_a_power_of_2(uint32_t visits, int more)
{
    return ((visits + (uint32_t)more) ^ visits) > visits;
}

/* Adds the playouts to the last node of the walk, and steps back from it. */
INLINE void back_up(Walker *walker, Playouts found)
{
    const Step *step = &walker->steps[walker->ply--];
    uint32_t before =
        add_visits(step->node, step->player, found.points, found.count, walker->parameters.recency);
    if (passes_a_power_of_2(before, found.count) && PEEK(step->node->proof) == UNPROVEN &&
        !step->goes_round)
        remember_points(&walker->tree->transpositions, step->transposition_key,
                        mean_points(step->node, step->player), before + (uint32_t)found.count);
    if (walker->has_company)
        atomic_fetch_sub_explicit(&step->node->in_flight, 1, memory_order_relaxed);
}

INLINE void back_up_to_root(Walker *walker, const TreeNode *candidate, Playouts found)
{
    Tree *tree = walker->tree;
    add_visits(forecast_for(tree, candidate), walker->search->root.turn, found.among_equals,
               found.count, walker->parameters.recency);
    POKE(tree->root.visits, visits_after(PEEK(tree->root.visits), (uint32_t)found.count));
}

#endif
