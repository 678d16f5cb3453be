/* Paranoid opponents count only what the root player loses, and find every way to it. A deep search
 * would hide from attacks that nobody plays, and give up a pawn now to save a rook that was never
 * in danger. So a selective search takes something off what certain moves gain. A toll depends only
 * on the position and the move, which keeps the game zero-sum and the table sound. */
#ifndef ALPHABETA_TOLL_H
#define ALPHABETA_TOLL_H

#include "search/alphabeta/sides.h"

/* From the mover's view. The end of a game is worth what it is worth, and pays no toll. */
typedef struct Toll {
    int fee;
    int doubted_from; /* of a score above this, only a part is kept */
    int belief;       /* that part, in sixteenths */
} Toll;

INLINE Toll flat_toll(int fee)
{
    return (Toll){fee, INFINITE_SCORE, 16};
}

INLINE bool stands_to_be_taken(const Node *node, Move move)
{
    const Position *position = &node->position;
    return has(node->map->by_foes[position->turn], move_to(move)) &&
           !see_against(position, takers_at(node), move,
                        material_gain(position, move) - TRADE_LEAST_LOSS);
}

INLINE bool pays_tolls(const Worker *worker, const Node *node)
{
    return worker->selective && !root_moves_at(worker, node) && !plays_past_a_fall(&node->position);
}

/* An opponent minds the loss of its own piece more than the root player's score shows. That is
 * not so where captured pieces come back. */
INLINE Toll toll_on_noisy(const Worker *worker, const Node *node, Move move)
{
    if (!pays_tolls(worker, node) || rules_of(&node->position)->captured != CAPTURED_LEAVES ||
        !stands_to_be_taken(node, move))
        return flat_toll(0);
    PieceType stake = min_int(type_of(moved_piece(&node->position, move)), QUEEN);
    return flat_toll(TRADE_SIXTEENTHS * see_value(stake) / 16);
}

/* Each quiet move that a plan against the root player needs makes it less likely to be played. A
 * check is hard to miss. */
INLINE Toll toll_on_quiet(const Worker *worker, const Node *node, const Node *child)
{
    Colour root = worker->root_player;
    if (!pays_tolls(worker, node) || node->standing == NO_SCORE ||
        has(child->map->by_foes[root], child->position.king[root]))
        return flat_toll(0);
    return (Toll){0, node->standing,
                  is_first_opponent(worker, node) ? NEXT_BELIEF : PREVIOUS_BELIEF};
}

/* The least score that still reaches the bound once the toll is paid. */
INLINE int needed_for(int bound, Toll toll)
{
    if (is_decisive(bound))
        return bound;
    bound += toll.fee;
    if (bound > toll.doubted_from)
        bound =
            toll.doubted_from + (16 * (bound - toll.doubted_from) + toll.belief - 1) / toll.belief;
    return clamp_int(bound, 1 - DECISIVE, DECISIVE);
}

typedef struct Window {
    int alpha, beta;
} Window;

INLINE Window window_before(Toll toll, int alpha, int beta)
{
    int high = needed_for(beta, toll);
    return (Window){min_int(needed_for(alpha + 1, toll), high) - 1, high};
}

INLINE int after_toll(const Worker *worker, const Node *node, Toll toll, int score)
{
    if ((!toll.fee && score <= toll.doubted_from) || is_decisive(score) ||
        is_one_point(for_mover(worker, node, score)))
        return score;
    if (score > toll.doubted_from)
        score = toll.doubted_from + (score - toll.doubted_from) * toll.belief / 16;
    score = clamp_int(score - toll.fee, 1 - DECISIVE, DECISIVE - 1);
    return for_mover(worker, node, as_estimate(for_mover(worker, node, score)));
}

#endif
