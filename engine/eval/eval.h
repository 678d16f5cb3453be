/* All that the search knows of the evaluation. Another one, such as a neural network, would
 * replace the two types and five functions: accumulate, and those that start with eval_. */
#ifndef EVAL_EVAL_H
#define EVAL_EVAL_H

#include "eval/terms.h"
#include "eval/values.h"
#include "rules/keys.h"

/* Follows a position from move to move. */
typedef struct Accumulator {
    const Model *model;
    uint64_t pawn_key;
    Pair placement[PLAYERS]; /* by colour */
    int16_t force[PLAYERS];
} Accumulator;

enum { PAWN_ENTRIES = 2048, FULL_PHASE = 36 };

/* One thread's scratch memory. All zero is empty. */
typedef struct EvalCache {
    PawnEntry pawns[PAWN_ENTRIES];
} EvalCache;

/* A PieceListener whose context is an Accumulator. */
INLINE void eval_note_piece(void *context, Piece piece, Cell cell, int sign)
{
    static const int8_t FORCE[PIECE_TYPES] = {[KNIGHT] = 1, [BISHOP] = 1, [ROOK] = 2, [QUEEN] = 4};
    Accumulator *accumulator = context;
    piece &= ~PROMOTED_MARK;
    accumulator->placement[colour_of(piece)] += sign * accumulator->model->placement[piece][cell];
    accumulator->force[colour_of(piece)] =
        (int16_t)(accumulator->force[colour_of(piece)] + sign * FORCE[type_of(piece)]);
    accumulator->pawn_key ^= type_of(piece) == PAWN ? keys.piece[piece][cell] : 0;
}

INLINE Accumulator accumulate(const Position *position)
{
    Accumulator accumulator = {.model = &models[rules_of(position)->weights]};
    /* The same pawns are worth something else under other weights. */
    accumulator.pawn_key = scramble(rules_of(position)->weights + 1U);
    FOR_EACH_CELL (cell, occupied_cells(position))
        eval_note_piece(&accumulator, position->board[cell], cell, +1);
    return accumulator;
}

/* A rough, cheap guess at what a quiet move gains, to order moves by. */
INLINE int eval_move_hint(const Accumulator *accumulator, Piece piece, Cell from, Cell to)
{
    const Pair *placement = accumulator->model->placement[piece & ~PROMOTED_MARK];
    return middlegame_of(placement[to] - placement[from]);
}

/* From FULL_PHASE at the start down to 0, when no officer is left on the board. */
INLINE int phase_of(const Accumulator *accumulator)
{
    return min_int(accumulator->force[WHITE] + accumulator->force[RED] + accumulator->force[BLACK],
                   FULL_PHASE);
}

INLINE void start_survey(Survey *survey, const Position *position, const Accumulator *accumulator)
{
    survey->position = position;
    survey->ledger.weight = accumulator->model->weight;
    survey->occupied = occupied_cells(position);
    FOR_EACH_PLAYER (player) {
        survey->force[player] = 0;
        survey->ledger.strength[player] = 0;
    }
    FOR_EACH_PLAYER (colour) {
        Colour commander = commander_of(position, colour);
        if (commander != NOBODY) {
            survey->force[commander] += accumulator->force[colour];
            survey->ledger.strength[commander] += accumulator->placement[colour];
        }
    }
}

/* Called as soon as an accumulator is up to date. */
INLINE void eval_prefetch(const Accumulator *accumulator, const EvalCache *cache)
{
    const PawnEntry *entry = &cache->pawns[accumulator->pawn_key % PAWN_ENTRIES];
    __builtin_prefetch(&entry->attacks);
    __builtin_prefetch(&entry->files);
    __builtin_prefetch(&entry->key);
}

INLINE const PawnEntry *pawn_entry(const Survey *survey, uint64_t key, EvalCache *cache,
                                   PawnEntry *spare)
{
    const Position *position = survey->position;
    if (plays_past_a_fall(position))
        key ^= keys.fall[0][position->falls[0].player][position->falls[0].captor];
    PawnEntry *entry = cache ? &cache->pawns[key % PAWN_ENTRIES] : spare;
    if (!cache || entry->key != key)
        survey_pawns(position, survey->ledger, key, entry);
    return entry;
}

/* For a game that has not seen its last fall. The cache may be NULL. */
OUT_OF_LINE Strengths eval_strengths(const Position *position, const Accumulator *accumulator,
                                     EvalCache *cache)
{
    Survey survey;
    PawnEntry spare;
    start_survey(&survey, position, accumulator);
    add_terms(&survey, pawn_entry(&survey, accumulator->pawn_key, cache, &spare));
    const Pair *strength = survey.ledger.strength;
    int phase = phase_of(accumulator);
    Strengths strengths;
    FOR_EACH_PLAYER (player) {
        int blend = middlegame_of(strength[player]) * phase +
                    endgame_of(strength[player]) * (FULL_PHASE - phase);
        strengths.half[player] =
            clamp_int(blend / (2 * FULL_PHASE), MIN_HALF_STRENGTH, MAX_HALF_STRENGTH);
    }
    return strengths;
}

#endif
