/* Pawn structure. It changes seldom, so it is cached by the pawns' key. */
#ifndef EVAL_PAWNS_H
#define EVAL_PAWNS_H

#include "eval/survey.h"

typedef struct PawnEntry {
    PerPlayer attacks;
    PerPlayer files; /* those that hold one of the player's pawns */
    Bitboard passed;
    uint64_t key;
    Pair strength[PLAYERS];
} PawnEntry;

INLINE void survey_pawns_of(const Position *position, Ledger *ledger, Colour player,
                            PawnEntry *entry)
{
    Bitboard pawns = position->by_type[PAWN], own = pawns & army_of(position, player);
    Bitboard attacks = NO_CELLS, files = NO_CELLS;
    FOR_EACH_CELL (cell, own) {
        Colour colour = plays_past_a_fall(position) ? colour_of(position->board[cell]) : player;
        attacks |= geometry.pawn_attacks[colour][cell];
        files |= geometry.file[cell];
        entry->passed |=
            overlap(geometry.pawn_front[colour][cell], pawns ^ own) ? NO_CELLS : bit(cell);
    }
    entry->attacks.of[player] = attacks;
    entry->files.of[player] = files;
    earn(ledger, player, DOUBLED_PAWN, count(own) - count(files) / (2 * ROWS));
    earn(ledger, player, DEFENDED_PAWN, count(own & attacks));
}

/* The ledger is a copy, of which only the weights matter. */
OUT_OF_LINE void survey_pawns(const Position *position, Ledger ledger, uint64_t key,
                              PawnEntry *entry)
{
    entry->key = key;
    entry->passed = entry->attacks.of[PLAYERS] = entry->files.of[PLAYERS] = NO_CELLS;
    FOR_EACH_PLAYER (player) {
        ledger.strength[player] = 0;
        survey_pawns_of(position, &ledger, player, entry);
        entry->strength[player] = ledger.strength[player];
    }
}

INLINE void passed_pawn_terms(Survey *survey, Bitboard passed)
{
    FOR_EACH_CELL (cell, passed) {
        Colour colour = colour_of(survey->position->board[cell]);
        Colour player = commander_of(survey->position, colour);
        Bitboard barred = survey->occupied | survey->attacks.of[next_of(player)] |
                          survey->attacks.of[previous_of(player)];
        int advance = advance_of(colour, cell);
        earn(&survey->ledger, player, PASSED_PAWN + advance, 1);
        earn(&survey->ledger, player, PASSED_PAWN_FREE + advance,
             !overlap(geometry.pawn_step[colour][cell], barred));
    }
}

#endif
