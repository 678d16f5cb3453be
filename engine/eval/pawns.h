/* Pawn structure. It changes seldom, so it is cached by the pawns' key. */
#ifndef EVAL_PAWNS_H
#define EVAL_PAWNS_H

#include "eval/survey.h"

typedef struct PawnEntry {
    Bitboard runners; /* passed pawns in another third */
    uint64_t key;
    Bundle earned[PLAYERS];
    Bitboard files[PLAYERS]; /* those that hold one of the player's pawns */
} PawnEntry;

INLINE void survey_pawns_of(const Position *position, const AttackMap *map, Ledger *ledger,
                            Colour player, PawnEntry *entry)
{
    Bitboard pawns = position->by_type[PAWN], own = pawns & army_of(position, player);
    Bitboard files = NO_CELLS;
    FOR_EACH_CELL (cell, own) {
        Colour colour = plays_past_a_fall(position) ? colour_of(position->board[cell]) : player;
        files |= geometry.file[cell];
        if (overlap(geometry.pawn_front[colour][cell], pawns ^ own))
            continue;
        earn(ledger, player, PASSED_PAWN + advance_of(colour, cell), 1);
        entry->runners |= bit(cell) & ~third_cells(colour);
    }
    entry->files[player] = files;
    earn(ledger, player, DOUBLED_PAWN, count(own) - count(files) / (2 * ROWS));
    earn(ledger, player, DEFENDED_PAWN, count(own & attacks_by_type(map, player, PAWN)));
}

/* The ledger is a copy, of which only the weights matter. */
OUT_OF_LINE void survey_pawns(const Position *position, const AttackMap *map, Ledger ledger,
                              uint64_t key, PawnEntry *entry)
{
    entry->key = key;
    entry->runners = NO_CELLS;
    FOR_EACH_PLAYER (player) {
        ledger.earned[player] = 0;
        survey_pawns_of(position, map, &ledger, player, entry);
        entry->earned[player] = ledger.earned[player];
    }
}

INLINE void runner_terms(Survey *survey, Colour player, Bitboard runners)
{
    const Position *position = survey->position;
    Bitboard barred = occupied_cells(position) | survey->map->by_foes[player];
    FOR_EACH_CELL (cell, runners & army_of(position, player))
        earn(&survey->ledger, player, FREE_RUNNER + FRONT_ROW - row_of(cell),
             !has(barred, cell - COLUMNS));
}

#endif
