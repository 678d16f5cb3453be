/* PUCT: a player tries the move whose points, plus a bonus for being likely and little tried, are
 * greatest. */
#ifndef MCTS_SELECT_H
#define MCTS_SELECT_H

#include "search/mcts/walker.h"
#include "support/fixed_point.h"

/* The urge to try a move is in points, with so many more bits. */
enum { URGE_BITS = 10, WORST_URGE = -1 };

INLINE int from_thousandths(int thousandths)
{
    return thousandths * (ONE_POINT / 8) / (1000 / 8);
}

/* Times a prior, this is the bonus of an unvisited move. */
INLINE uint64_t exploration_for(const Walker *walker, uint32_t visits)
{
    const Parameters *parameters = &walker->parameters;
    int doublings = log2_fixed(visits | 1);
    int growth = max_int(0, doublings - parameters->cpuct_base * LOG_ONE);
    int cpuct = parameters->cpuct + parameters->cpuct_growth * growth / LOG_ONE;
    static_assert((int)ONE_POINT == PRIOR_ONE, "the bonus takes its unit from the prior");
    return (uint64_t)cpuct * exp2_fixed(doublings / 2 + URGE_BITS * LOG_ONE - walker->narrowing) /
           1000;
}

INLINE int64_t bonus_for(uint64_t exploration, uint32_t prior, uint32_t visits)
{
    uint64_t bonus = exploration * prior;
    /* The narrow division is far quicker on older CPUs. */
    return (int64_t)(bonus >> 32 ? bonus / (1 + visits) : (uint32_t)bonus / (1 + visits));
}

/* What a choice among one node's moves goes by. */
typedef struct Choice {
    uint64_t exploration;
    int64_t fpu; /* first play urgency: the points that an unvisited move is taken to have */
} Choice;

INLINE Choice choice_for(const Walker *walker, uint32_t visits, int points)
{
    int fpu = max_int(0, points - from_thousandths(walker->parameters.fpu_reduction));
    return (Choice){exploration_for(walker, visits), (int64_t)fpu << URGE_BITS};
}

INLINE int64_t urge_of_unvisited(const Choice *choice, uint32_t prior)
{
    return choice->fpu + (int64_t)(choice->exploration * prior);
}

/* A playout that is under way counts as a visit that scored nothing, so that threads spread out. */
INLINE int64_t urge_of(const Choice *choice, const TreeNode *child, uint32_t visits,
                       uint32_t in_flight)
{
    int64_t points = PEEK(child->mean) >> (MEAN_BITS - URGE_BITS);
    if (RARELY(in_flight))
        points = points * visits / (visits + in_flight);
    return points + bonus_for(choice->exploration, prior_of(child->edge), visits + in_flight);
}

/* Equal ones take turns. */
INLINE bool is_better_proven(const TreeNode *child, const TreeNode *other, Colour player)
{
    if (!other)
        return true;
    int lead =
        preference_for(PEEK(child->proof), player) - preference_for(PEEK(other->proof), player);
    return lead > 0 || (lead == 0 && PEEK(child->visits) < PEEK(other->visits));
}

/* A proven result against the urge for the best open move. That urge includes a bonus, so a draw
 * that costs nothing would never be taken, however surely it stops an opponent's win. */
INLINE bool would_rather_have(Proof proof, int64_t urge, const Step *step, Colour player)
{
    enum { CLEAR_LEAD = ONE_POINT + ONE_POINT / 4, SPITE_SHARE = 4 };
    Points points = mean_points(step->node, step->player);
    int lead = max_int(points.of[next_of(player)], points.of[previous_of(player)]) - CLEAR_LEAD;
    int spite = proves_no_winner(proof) ? max_int(0, lead) / SPITE_SHARE : 0;
    return proven_points(proof, player) + spite > urge >> URGE_BITS;
}

typedef struct Selection {
    int index; /* of a child, or the family's size for the likeliest move that it leaves out */
    Proof preferred; /* of a child that the player would rather play, or UNPROVEN */
} Selection;

/* A proven child has nothing more to tell, so the playout goes to another if there is one. */
INLINE Selection select_child(const Walker *walker, const Step *step, uint32_t node_visits,
                              const Family *family, Colour player)
{
    Choice choice =
        choice_for(walker, node_visits, mean_points(step->node, step->player).of[player]);
    int best = 0, i = 0;
    int64_t best_urge = WORST_URGE;
    const TreeNode *proven = NULL;
    for (; i < family->size; i++) {
        const TreeNode *child = &family->children[i];
        uint32_t visits = PEEK(child->visits), in_flight = PEEK(child->in_flight);
        if (visits + in_flight == 0)
            break; /* later moves are no likelier, and have had no visit either */
        if (RARELY(PEEK(child->proof) != UNPROVEN)) {
            proven = is_better_proven(child, proven, player) ? child : proven;
            continue;
        }
        int64_t urge = urge_of(&choice, child, visits, in_flight);
        best = urge > best_urge ? i : best;
        best_urge = urge > best_urge ? urge : best_urge;
    }
    uint32_t prior =
        i < family->size ? prior_of(family->children[i].edge) : (uint32_t)family->next_prior;
    if (prior && urge_of_unvisited(&choice, prior) > best_urge) {
        best = i;
        best_urge = urge_of_unvisited(&choice, prior);
    }
    if (!RARELY(proven))
        return (Selection){best, UNPROVEN};
    Proof proof = PEEK(proven->proof);
    if (best_urge == WORST_URGE || proves_win(proof, player))
        return (Selection){(int)(proven - family->children), UNPROVEN};
    return (Selection){best, would_rather_have(proof, best_urge, step, player) ? proof : UNPROVEN};
}

/* Among the candidates from this rank on; NULL if all of those are proven. */
INLINE TreeNode *select_candidate(const Walker *walker, int first_rank)
{
    const TreeNode *leader = candidate_at(walker, first_rank);
    Choice choice =
        choice_for(walker, PEEK(walker->tree->root.visits), PEEK(leader->mean) >> MEAN_BITS);
    TreeNode *children = root_family(walker->tree)->children, *best = NULL;
    int64_t best_urge = WORST_URGE;
    for (int rank = first_rank; rank < walker->candidate_count; rank++) {
        TreeNode *child = &children[walker->candidates[rank]];
        uint32_t visits = PEEK(child->visits), in_flight = PEEK(child->in_flight);
        int64_t urge = PEEK(child->proof) != UNPROVEN ? WORST_URGE
                       : visits + in_flight           ? urge_of(&choice, child, visits, in_flight)
                                            : urge_of_unvisited(&choice, prior_of(child->edge));
        best = urge > best_urge ? child : best;
        best_urge = urge > best_urge ? urge : best_urge;
    }
    return best;
}

#endif
