/* Pawn structure. It changes seldom, so it is cached by the pawns' key. */
#ifndef EVAL_PAWNS_H
#define EVAL_PAWNS_H

#include "eval/survey.h"

typedef struct PawnEntry {
    uint64_t key;
    Pair value[PLAYERS];
    Bitboard attacks[PLAYERS];
    Bitboard passed;
    uint16_t files[PLAYERS]; /* a bit for each file that holds one of the player's pawns */
} PawnEntry;

INLINE void survey_pawns_of(const Survey *survey, Colour player, PawnEntry *entry)
{
    const Position *position = survey->position;
    Bitboard pawns = position->by_type[PAWN], own = pawns & army_of(position, player);
    Bitboard attacks = NO_CELLS;
    unsigned files = 0;
    FOR_EACH_CELL (cell, own) {
        Colour colour = colour_of(position->board[cell]);
        attacks |= geometry.pawn_attacks[colour][cell];
        files |= geometry.file_flag[cell];
        entry->passed |=
            overlap(geometry.pawn_front[colour][cell], pawns ^ own) ? NO_CELLS : bit(cell);
    }
    entry->attacks[player] = attacks;
    entry->files[player] = (uint16_t)files;
    entry->value[player] =
        earn(survey, player, DOUBLED_PAWN, count(own) - __builtin_popcount(files)) +
        earn(survey, player, DEFENDED_PAWN, count(own & attacks));
}

OUT_OF_LINE void survey_pawns(const Survey *survey, uint64_t key, PawnEntry *entry)
{
    entry->key = key;
    entry->passed = NO_CELLS;
    FOR_EACH_PLAYER (player)
        survey_pawns_of(survey, player, entry);
}

INLINE Pair passed_pawn_terms(const Survey *survey, Colour player, Bitboard passed, Bitboard barred)
{
    Pair value = 0;
    FOR_EACH_CELL (cell, passed & survey->army[player].pieces) {
        Colour colour = colour_of(survey->position->board[cell]);
        int advance = advance_of(colour, cell);
        value += earn(survey, player, PASSED_PAWN + advance, 1) +
                 earn(survey, player, PASSED_PAWN_FREE + advance,
                      !overlap(geometry.pawn_step[colour][cell], barred));
    }
    return value;
}

#endif
