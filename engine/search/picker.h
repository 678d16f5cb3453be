/* Move order. Moves are generated in stages, since the first often ends the node. */
#ifndef SEARCH_PICKER_H
#define SEARCH_PICKER_H

#include "search/tree.h"

typedef enum Stage { TRY_HINT, LIST_NOISY, TRY_NOISY, LIST_QUIET, TRY_QUIET, EXHAUSTED } Stage;

/* A listed move carries its rank in the bits above it, so that the greatest number is the best. */
enum { MOVE_MASK = (1 << MOVE_BITS) - 1 };

typedef struct Picker {
    Node *node;
    Stage stage;
    bool wants_quiet;
    Move hint;
    uint32_t *next, *end;
} Picker;

INLINE Picker picker_for(Node *node, Move hint, bool wants_quiet)
{
    return (Picker){node, TRY_HINT, wants_quiet, hint, node->list_end, node->list_end};
}

INLINE bool is_noisy(const Position *position, Move move)
{
    return is_capture(position, move) || is_promotion(move);
}

/* The most valuable victim first, by the least valuable attacker. */
INLINE uint32_t noisy_rank(const Position *position, Move move)
{
    int victim = is_capture(position, move) ? type_of(position->board[victim_cell(move)]) + 1 : 0;
    int promotion = is_promotion(move) ? promotion_type(move) : 0;
    return (uint32_t)(8 * (victim + promotion) + KING - type_of(position->board[move_from(move)]));
}

INLINE Move take_best(Picker *picker)
{
    uint32_t *best = picker->next;
    for (uint32_t *item = best + 1; item < picker->end; item++)
        best = *item > *best ? item : best;
    Move move = *best & MOVE_MASK;
    *best = *picker->next++;
    return move;
}

INLINE void list_stage(Picker *picker, MoveClass wanted)
{
    Node *node = picker->node;
    picker->next = picker->end;
    picker->end += list_moves(&node->position, &node->guard, wanted, picker->next);
    node->list_end = picker->end;
    picker->stage++;
}

OUT_OF_LINE Move next_move(Picker *picker)
{
    const Position *position = &picker->node->position;
    if (picker->stage == TRY_HINT) {
        picker->stage++;
        if (picker->hint && is_legal(position, &picker->node->guard, picker->hint))
            return picker->hint;
    }
    if (picker->stage == LIST_NOISY) {
        list_stage(picker, NOISY);
        for (uint32_t *item = picker->next; item < picker->end; item++)
            *item |= noisy_rank(position, *item) << MOVE_BITS;
    }
    while (picker->stage == TRY_NOISY && picker->next < picker->end) {
        Move move = take_best(picker);
        if (move != picker->hint)
            return move;
    }
    if (picker->stage == TRY_NOISY && picker->wants_quiet) {
        picker->stage++;
        list_stage(picker, QUIET);
    }
    while (picker->next < picker->end)
        if (*picker->next++ != picker->hint)
            return picker->next[-1];
    return NO_MOVE;
}

#endif
