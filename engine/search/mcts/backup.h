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
 * also lets a mean follow a change of mind after hours. */
INLINE uint32_t add_visit(TreeNode *node, Colour player, Points points, int recency)
{
    enum { LONGEST_MEMORY = 1 << 18, MOST_VISITS = INT32_MAX };
    uint32_t visits = PEEK(node->visits);
    int span = visits < LONGEST_MEMORY ? (int)visits : LONGEST_MEMORY;
    int32_t mean = PEEK(node->mean), next_mean = PEEK(node->next_mean);
    int64_t own_miss = (points.of[player] << MEAN_BITS) - mean;
    int64_t next_miss = (points.of[next_of(player)] << MEAN_BITS) - next_mean;
    int64_t step = ((uint32_t)(16 + recency) << 24) / (uint32_t)(16 * span + 16 + recency);
    POKE(node->mean, mean + (int32_t)(own_miss * step / (1 << 24)));
    POKE(node->next_mean, next_mean + (int32_t)(next_miss * step / (1 << 24)));
    visits += visits < MOST_VISITS;
    POKE(node->visits, visits);
    return visits;
}

/* `proof` is that of the last node, which already holds it. */
INLINE void back_up(Walker *walker, Points points, Proof proof)
{
    for (int ply = walker->ply; ply > 0; ply--) {
        const Step *step = &walker->steps[ply];
        if (RARELY(step->preferred != UNPROVEN))
            points = points_of_proof(step->preferred);
        if (proof != UNPROVEN && ply < walker->ply) {
            Colour mover = step[1].player;
            proof = proves_win(proof, mover) ? proof : prove_by_all_moves(step->family, mover);
            if (proof != UNPROVEN) {
                proof = dated(proof, beats_of(proof) + step->beats);
                POKE(step->node->proof, (uint16_t)proof);
                points = points_of_proof(proof);
            }
        }
        uint32_t visits = add_visit(step->node, step->player, points, walker->parameters.recency);
        if ((visits & (visits - 1)) == 0 && proof == UNPROVEN)
            remember_points(&walker->tree->transpositions, step->transposition_key,
                            mean_points(step->node, step->player), visits);
        if (walker->has_company)
            atomic_fetch_sub_explicit(&step->node->in_flight, 1, memory_order_relaxed);
    }
    uint32_t visits = PEEK(walker->tree->root.visits);
    POKE(walker->tree->root.visits, visits + (visits < INT32_MAX));
}

#endif
