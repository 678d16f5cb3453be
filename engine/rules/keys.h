/* Zobrist keys. */
#ifndef RULES_KEYS_H
#define RULES_KEYS_H

#include "rules/position.h"

typedef struct Keys {
    uint64_t piece[PROMOTED_MARK + PIECE_CODES][CELLS];
    uint64_t hand[PLAYERS][KING][MAX_PIECES]; /* for the first piece of a type, the second... */
    uint64_t fall[PLAYERS - 1][PLAYERS][NOBODY + 1];
} Keys;

extern INTERNAL Keys keys;

void keys_fill(void);

/* The passed cells that a FEN3 shows: those that an opposing pawn attacks. */
INLINE RowFlags attacked_passed_cells(const Position *position)
{
    RowFlags attacked = 0;
    if (!overlap(pawns_abroad(position), ROW_CELLS(FRONT_ROW)))
        return 0;
    for (RowFlags flags = position->passed; flags; flags &= flags - 1) {
        Cell cell = first_flagged_cell(flags, PASSED_ROW);
        Colour stepper = commander_of(position, third_of(cell));
        if (overlap(pawn_attackers(position, cell), foes_of(position, stepper)))
            attacked |= row_flag(cell);
    }
    return attacked;
}

INLINE void finish_key(Position *position)
{
    uint64_t state = (uint64_t)position->turn << 48 |
                     (uint64_t)attacked_passed_cells(position) << 24 | position->castling;
    position->key = position->material_key ^ scramble(state);
}

#endif
