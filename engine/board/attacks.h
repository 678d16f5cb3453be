/* What a piece attacks on an occupied board. Sliders look it up by their blockers. */
#ifndef BOARD_ATTACKS_H
#define BOARD_ATTACKS_H

#include "board/geometry.h"

enum { LINE_RANK, LINE_FILE, LINE_RISING, LINE_FALLING, LINES };

/* The portable index: a multiplication gathers the blockers of one line into the top bits. */
typedef struct MagicLine {
    uint64_t mask[2], multiplier[2];
    const Bitboard *attacks;
    int shift;
} MagicLine;

/* The BMI2 index. The high mask starts with as many idle bits as the low mask has, which puts the
 * two extracts side by side without a shift. */
typedef struct PextLine {
    uint64_t mask[2];
    const Bitboard *attacks;
} PextLine;

typedef struct PextCell {
    PextLine bishop, rook;
} PextCell;

extern INTERNAL MagicLine magic_lines[CELLS][LINES];
extern INTERNAL PextCell pext_cells[CELLS];

void magic_tables_fill(void);
void pext_tables_fill(void); /* after the magic tables */

INLINE size_t magic_index(const MagicLine *line, Bitboard occupied)
{
    return (size_t)(((occupied[0] & line->mask[0]) * line->multiplier[0] +
                     (occupied[1] & line->mask[1]) * line->multiplier[1]) >>
                    line->shift);
}

INLINE Bitboard line_attacks(Cell from, int direction, Bitboard occupied)
{
    const MagicLine *line = &magic_lines[from][direction];
    return line->attacks[magic_index(line, occupied)];
}

INLINE Bitboard bishop_attacks_portable(Cell from, Bitboard occupied)
{
    return line_attacks(from, LINE_RISING, occupied) | line_attacks(from, LINE_FALLING, occupied);
}

INLINE Bitboard rook_attacks_portable(Cell from, Bitboard occupied)
{
    return line_attacks(from, LINE_RANK, occupied) | line_attacks(from, LINE_FILE, occupied);
}

#ifdef __BMI2__
INLINE Bitboard pext_attacks(const PextLine *line, Bitboard occupied)
{
    return line->attacks[_pext_u64(occupied[0], line->mask[0]) |
                         _pext_u64(occupied[1] << 32, line->mask[1])];
}
#endif

INLINE Bitboard bishop_attacks(Cell from, Bitboard occupied)
{
#ifdef __BMI2__
    return pext_attacks(&pext_cells[from].bishop, occupied);
#else
    return bishop_attacks_portable(from, occupied);
#endif
}

INLINE Bitboard rook_attacks(Cell from, Bitboard occupied)
{
#ifdef __BMI2__
    return pext_attacks(&pext_cells[from].rook, occupied);
#else
    return rook_attacks_portable(from, occupied);
#endif
}

/* For any piece but a pawn. */
INLINE Bitboard officer_attacks(PieceType type, Cell from, Bitboard occupied)
{
    switch (type) {
    case BISHOP:
        return bishop_attacks(from, occupied);
    case ROOK:
        return rook_attacks(from, occupied);
    case QUEEN:
        return bishop_attacks(from, occupied) | rook_attacks(from, occupied);
    default:
        return geometry.reach[type][from];
    }
}

INLINE Bitboard piece_attacks(Piece piece, Cell from, Bitboard occupied)
{
    if (type_of(piece) == PAWN)
        return geometry.pawn_attacks[colour_of(piece)][from];
    return officer_attacks(type_of(piece), from, occupied);
}

#endif
