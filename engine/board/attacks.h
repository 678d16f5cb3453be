/* What a piece attacks on an occupied board. Sliders look it up by their blockers. */
#ifndef BOARD_ATTACKS_H
#define BOARD_ATTACKS_H

#include "board/geometry.h"

typedef enum Slide { DIAGONAL, STRAIGHT, SLIDES } Slide;
enum { LINE_RISING, LINE_FALLING, LINE_RANK, LINE_FILE, LINES }; /* two for each slide */

/* The portable index: a multiplication gathers the blockers of one line into the top bits. Many
 * blockers give the same attacks, so a byte picks among the few that differ, which spares the
 * cache. */
typedef struct MagicLine {
    _Alignas(CACHE_LINE) uint64_t mask[2];
    uint64_t multiplier[2];
    const uint8_t *picks;
    const Bitboard *attacks;
    int shift;
} MagicLine;

/* The BMI2 index. The high mask starts with as many idle bits as the low mask has, which puts the
 * two extracts side by side without a shift. */
typedef struct PextLine {
    uint64_t mask[2];
    const Bitboard *attacks;
} PextLine;

extern INTERNAL MagicLine magic_lines[CELLS][LINES];
extern INTERNAL PextLine pext_lines[CELLS][SLIDES];

void magic_tables_fill(void);
void pext_tables_fill(void); /* after the magic tables */

INLINE size_t magic_index(const MagicLine *line, Bitboard occupied)
{
    return (size_t)(((occupied[0] & line->mask[0]) * line->multiplier[0] +
                     (occupied[1] & line->mask[1]) * line->multiplier[1]) >>
                    line->shift);
}

INLINE Bitboard line_attacks(const MagicLine *line, Bitboard occupied)
{
    return line->attacks[line->picks[magic_index(line, occupied)]];
}

INLINE Bitboard slider_attacks_portable(Slide slide, Cell from, Bitboard occupied)
{
    const MagicLine *lines = &magic_lines[from][2 * slide];
    return line_attacks(&lines[0], occupied) | line_attacks(&lines[1], occupied);
}

INLINE Bitboard slider_attacks(Slide slide, Cell from, Bitboard occupied)
{
#if defined(__BMI2__) && !defined(SLOW_PEXT)
    const PextLine *line = &pext_lines[from][slide];
    return line->attacks[_pext_u64(occupied[0], line->mask[0]) |
                         _pext_u64(occupied[1] << 32, line->mask[1])];
#else
    return slider_attacks_portable(slide, from, occupied);
#endif
}

INLINE Bitboard bishop_attacks(Cell from, Bitboard occupied)
{
    return slider_attacks(DIAGONAL, from, occupied);
}

INLINE Bitboard rook_attacks(Cell from, Bitboard occupied)
{
    return slider_attacks(STRAIGHT, from, occupied);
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
