/* Move order. Moves are generated in stages, since the first often ends the node. */
#ifndef SEARCH_PICKER_H
#define SEARCH_PICKER_H

#include "search/exchange.h"
#include "search/history.h"
#include "search/margins.h"
#include "search/tree.h"

typedef enum Stage { TRY_HINT, LIST_NOISY, TRY_NOISY, LIST_QUIET, TRY_QUIET, TRY_LOSING } Stage;

/* A listed move carries its rank in the bits above it, so that the greatest number is the best. */
enum { MOVE_MASK = (1 << MOVE_BITS) - 1, MIDDLE_RANK = 1 << (31 - MOVE_BITS) };

typedef struct Picker {
    Worker *worker;
    Node *node;
    Stage stage;
    bool wants_quiet; /* may be turned off on the way */
    Move hint, killer;
    Bitboard prey; /* captures of other pieces wait with the losing ones */
    uint32_t *next, *end;
    uint32_t *losing, *losing_end; /* put back over the noisy moves that have been taken */
} Picker;

INLINE Picker picker_for(Worker *worker, Node *node, Move hint, bool wants_quiet, Bitboard prey)
{
    uint32_t *start = node->list_end;
    return (Picker){
        worker, node, hint ? TRY_HINT : LIST_NOISY, wants_quiet, hint, NO_MOVE, prey, start, start,
        start,  start};
}

/* The most valuable victim first, by the least valuable attacker. */
INLINE uint32_t noisy_rank(const Position *position, Move move)
{
    return (uint32_t)(material_gain(position, move) + KING -
                      type_of(position->board[move_from(move)]));
}

/* Between moves without a history, the one that improves the piece's place more. */
INLINE uint32_t quiet_rank(Worker *worker, const Node *node, Move move)
{
    const Position *position = &node->position;
    int rank = MIDDLE_RANK + (USE_HISTORY ? *history_of(worker, position, move) : 0);
    if (rules_of(position)->captured == CAPTURED_GOES_TO_HAND && move_kind(move) == DROP)
        return (uint32_t)rank;
    return (uint32_t)(rank + USE_ESCAPE * eval_move_hint(&node->accumulator,
                                                         position->board[move_from(move)],
                                                         move_from(move), move_to(move)));
}

INLINE Move take_best(Picker *picker)
{
    uint32_t *item = picker->next++, best = *item;
    for (item++; item < picker->end; item++) {
        uint32_t other = *item;
        *item = other < best ? other : best;
        best = other < best ? best : other;
    }
    return best & MOVE_MASK;
}

OUT_OF_LINE void list_noisy(Picker *picker)
{
    Node *node = picker->node;
    node->list_end = picker->end += list_moves(&node->position, &node->guard, NOISY, picker->next);
    for (uint32_t *item = picker->next; item < picker->end; item++)
        *item |= noisy_rank(&node->position, *item) << MOVE_BITS;
}

OUT_OF_LINE void list_quiet(Picker *picker)
{
    Node *node = picker->node;
    node->list_end = picker->end += list_moves(&node->position, &node->guard, QUIET, picker->next);
    for (uint32_t *item = picker->next; item < picker->end; item++)
        *item |= quiet_rank(picker->worker, node, *item) << MOVE_BITS;
}

INLINE bool is_promising(const Picker *picker, Move move)
{
    if (is_promotion(move) ? promotion_type(move) != QUEEN : !has(picker->prey, victim_cell(move)))
        return false;
    if (!USE_SEE)
        return true;
    return exchange_reaches(&picker->node->position, move,
                            picker->node->position.turn == picker->worker->root_player ? ROOT_SEE
                                                                                       : OPP_SEE);
}

INLINE Move next_promising(Picker *picker)
{
    while (picker->next < picker->end) {
        Move move = take_best(picker);
        if (move == picker->hint)
            continue;
        if (is_promising(picker, move))
            return move;
        *picker->losing_end++ = move;
    }
    return NO_MOVE;
}

INLINE Move usable_killer(const Picker *picker)
{
    const Node *node = picker->node;
    Move move = node->killer;
    bool usable = USE_KILLERS && picker->wants_quiet && move && move != picker->hint &&
                  is_legal(&node->position, &node->guard, move) && !is_noisy(&node->position, move);
    return usable ? move : NO_MOVE;
}

INLINE Move next_quiet(Picker *picker)
{
    while (picker->wants_quiet && picker->next < picker->end) {
        Move move = take_best(picker);
        if (move != picker->hint && move != picker->killer)
            return move;
    }
    return NO_MOVE;
}

OUT_OF_LINE Move next_move(Picker *picker)
{
    Move move;
    switch (picker->stage) {
    case TRY_HINT:
        picker->stage = LIST_NOISY;
        if (is_legal(&picker->node->position, &picker->node->guard, picker->hint))
            return picker->hint;
        /* fall through */
    case LIST_NOISY:
        list_noisy(picker);
        picker->stage = TRY_NOISY;
        /* fall through */
    case TRY_NOISY:
        if ((move = next_promising(picker)))
            return move;
        picker->stage = LIST_QUIET;
        if ((picker->killer = usable_killer(picker)))
            return picker->killer;
        /* fall through */
    case LIST_QUIET:
        if (picker->wants_quiet)
            list_quiet(picker);
        picker->stage = TRY_QUIET;
        /* fall through */
    case TRY_QUIET:
        if ((move = next_quiet(picker)))
            return move;
        picker->stage = TRY_LOSING;
        /* fall through */
    default:
        return picker->losing < picker->losing_end ? *picker->losing++ : NO_MOVE;
    }
}

#endif
