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
    Bundle placement[PLAYERS]; /* by colour */
    int16_t force[PLAYERS];
} Accumulator;

enum { PAWN_ENTRIES = 4096, FULL_PHASE = 36 };

/* One thread's scratch memory. All zero is empty. */
typedef struct EvalCache {
    PawnEntry pawns[PAWN_ENTRIES];
} EvalCache;

/* A PieceListener whose context is an Accumulator. */
INLINE void eval_note_piece(void *context, Piece piece, Cell cell, int sign)
{
    static const int8_t FORCE_OF[PIECE_TYPES] = {
        [KNIGHT] = 1, [BISHOP] = 1, [ROOK] = 2, [QUEEN] = 4};
    Accumulator *accumulator = context;
    piece &= ~PROMOTED_MARK;
    accumulator->placement[colour_of(piece)] +=
        (Bundle)sign * accumulator->model->placement[piece][cell];
    accumulator->force[colour_of(piece)] =
        (int16_t)(accumulator->force[colour_of(piece)] + sign * FORCE_OF[type_of(piece)]);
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
    const int16_t *merit = accumulator->model->merit[piece & ~PROMOTED_MARK];
    return merit[to] - merit[from];
}

/* From FULL_PHASE at the start down to 0, when no officer is left on the board. */
INLINE int phase_of(const Accumulator *accumulator)
{
    return min_int(accumulator->force[WHITE] + accumulator->force[RED] + accumulator->force[BLACK],
                   FULL_PHASE);
}

INLINE void start_survey(Survey *survey, const Position *position, const AttackMap *map,
                         const Accumulator *accumulator)
{
    survey->position = position;
    survey->map = map;
    survey->ledger.weight = accumulator->model->weight;
#pragma GCC unroll 3
    FOR_EACH_PLAYER (player) {
        survey->force[player] = 0;
        survey->ledger.earned[player] = 0;
#pragma GCC unroll 3
        FOR_EACH_PLAYER (colour)
            if (commander_of(position, colour) == player) {
                survey->force[player] += accumulator->force[colour];
                survey->ledger.earned[player] += accumulator->placement[colour];
            }
    }
}

/* Called as soon as an accumulator is up to date. */
INLINE void eval_prefetch(const Accumulator *accumulator, const EvalCache *cache)
{
    const PawnEntry *entry = &cache->pawns[accumulator->pawn_key % PAWN_ENTRIES];
    __builtin_prefetch(entry);
    __builtin_prefetch(&entry->files[BLACK]);
}

INLINE const PawnEntry *pawn_entry(const Survey *survey, uint64_t key, EvalCache *cache,
                                   PawnEntry *spare)
{
    const Position *position = survey->position;
    if (plays_past_a_fall(position))
        key ^= keys.fall[0][position->falls[0].player][position->falls[0].captor];
    PawnEntry *entry = cache ? &cache->pawns[key % PAWN_ENTRIES] : spare;
    if (!cache || entry->key != key)
        survey_pawns(position, survey->map, survey->ledger, key, entry);
    return entry;
}

INLINE int blended(uint32_t share, int phase)
{
    return value_in(share, MIDDLEGAME) * phase + value_in(share, ENDGAME) * (FULL_PHASE - phase);
}

/* Between the last two, the rival is as much the previous player as the next, so it gets half. */
INLINE int strength_of(const Position *position, const Bundle earned[PLAYERS], Colour player,
                       int phase)
{
    uint32_t own = share_of(earned[player], FOR_SELF);
    int blend =
        plays_past_a_fall(position)
            ? blended(own, phase) - blended(share_of(earned[player], FOR_PREVIOUS), phase) / 2
            : blended(own + share_of(earned[next_of(player)], FOR_PREVIOUS), phase);
    return clamp_int(blend / FULL_PHASE, MIN_HALF_STRENGTH, MAX_HALF_STRENGTH);
}

/* For a game that has not seen its last fall. The cache may be NULL. */
OUT_OF_LINE Strengths eval_strengths(const Position *position, const AttackMap *map,
                                     const Accumulator *accumulator, EvalCache *cache)
{
    Survey survey;
    PawnEntry spare;
    start_survey(&survey, position, map, accumulator);
    add_terms(&survey, pawn_entry(&survey, accumulator->pawn_key, cache, &spare));
    Strengths strengths;
#pragma GCC unroll 3
    FOR_EACH_PLAYER (player)
        strengths.half[player] =
            strength_of(position, survey.ledger.earned, player, phase_of(accumulator));
    return strengths;
}

#endif
