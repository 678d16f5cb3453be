/* A set of cells in one vector register, so that & | ^ ~ are one instruction each. A shift moves
 * each 64-bit half by itself, which is enough for steps within a third.
 *
 * Each intrinsic stands beside its portable twin; tests/board compares them. */
#ifndef BOARD_BITBOARD_H
#define BOARD_BITBOARD_H

#include "board/cells.h"

#ifdef __SSE4_1__
#include <immintrin.h>
#endif

typedef uint64_t Bitboard __attribute__((vector_size(16)));

#define NO_CELLS ((Bitboard){0, 0})
#define ALL_CELLS ((Bitboard){UINT64_MAX, UINT32_MAX})

/* The same 32 cells in every third. */
#define IN_EACH_THIRD(lane) ((Bitboard){(uint64_t)(lane)*0x100000001U, (lane)})
#define ROW_CELLS(row) IN_EACH_THIRD(0xFFU << (COLUMNS * (row)))
#define COLUMN_CELLS(column) IN_EACH_THIRD(0x01010101U << (column))

/* Entry NO_CELL is empty. */
extern INTERNAL Bitboard cell_bits[CELLS + 1];

INLINE Bitboard bit(Cell cell)
{
    return cell_bits[cell];
}

INLINE Bitboard third_cells(Colour third)
{
    static const Bitboard THIRDS[PLAYERS] = {
        {UINT32_MAX, 0}, {(uint64_t)UINT32_MAX << 32, 0}, {0, UINT32_MAX}};
    return THIRDS[third];
}

/* Each cell moves one column along its row, or off the board. */
INLINE Bitboard shifted_left(Bitboard cells)
{
    return (cells & ~COLUMN_CELLS(0)) >> 1;
}

INLINE Bitboard shifted_right(Bitboard cells)
{
    return (cells & ~COLUMN_CELLS(COLUMNS - 1)) << 1;
}

INLINE uint32_t lane_of(Bitboard cells, Colour third)
{
    return (uint32_t)((third == BLACK ? cells[1] : cells[0]) >> (THIRD_CELLS * (third & 1)));
}

INLINE bool overlap_portable(Bitboard a, Bitboard b)
{
    Bitboard both = a & b;
    return (both[0] | both[1]) != 0;
}

INLINE bool overlap(Bitboard a, Bitboard b)
{
#ifdef __SSE4_1__
    return !_mm_testz_si128((__m128i)a, (__m128i)b);
#else
    return overlap_portable(a, b);
#endif
}

INLINE bool any(Bitboard cells)
{
    return overlap(cells, cells);
}

/* True only if the compiler can tell, which it cannot through an intrinsic. */
INLINE bool is_known_empty(Bitboard cells)
{
    return __builtin_constant_p(cells[0] | cells[1]) && !(cells[0] | cells[1]);
}

INLINE bool has(Bitboard cells, Cell cell)
{
    return overlap(cells, bit(cell));
}

INLINE int count_portable(Bitboard cells)
{
    cells -= (cells >> 1) & 0x5555555555555555U;
    cells = (cells & 0x3333333333333333U) + ((cells >> 2) & 0x3333333333333333U);
    cells = (cells + (cells >> 4)) & 0x0F0F0F0F0F0F0F0FU;
    return (int)(((cells[0] + cells[1]) * 0x0101010101010101U) >> 56);
}

INLINE int count(Bitboard cells)
{
#if defined(__x86_64__) && !defined(__POPCNT__)
    return count_portable(cells);
#else
    return __builtin_popcountll(cells[0]) + __builtin_popcountll(cells[1]);
#endif
}

/* A running count of cells, kept where it is cheapest to add to. */
#ifdef __AVX512VPOPCNTDQ__
typedef Bitboard Tally;

INLINE Tally tally_of(Bitboard cells)
{
    return (Tally)_mm_popcnt_epi64((__m128i)cells);
}

INLINE int tally_total(Tally tally)
{
    return (int)(tally[0] + tally[1]);
}
#else
typedef int Tally;

INLINE Tally tally_of(Bitboard cells)
{
    return count(cells);
}

INLINE int tally_total(Tally tally)
{
    return tally;
}
#endif

/* A set in ordinary registers, where its cells can be taken off one by one. */
typedef struct CellWalk {
    uint64_t low, high;
} CellWalk;

INLINE CellWalk walk_of(Bitboard cells)
{
    return (CellWalk){cells[0], cells[1]};
}

INLINE bool walk_next(CellWalk *walk, Cell *cell)
{
    if (walk->low) {
        *cell = __builtin_ctzll(walk->low);
        walk->low &= walk->low - 1;
        return true;
    }
    if (walk->high) {
        *cell = 64 + __builtin_ctzll(walk->high);
        walk->high &= walk->high - 1;
        return true;
    }
    return false;
}

/* In index order. The outer loop only declares the walk: `break` ends both. */
#define FOR_EACH_CELL(cell, cells)                                                                 \
    for (CellWalk cell##_walk = walk_of(cells), *cell##_once = &cell##_walk; cell##_once;          \
         cell##_once = NULL)                                                                       \
        for (Cell cell = 0; walk_next(&cell##_walk, &(cell));)

/* Of a set that is not empty. */
INLINE Cell first_cell(Bitboard cells)
{
    return cells[0] ? __builtin_ctzll(cells[0]) : 64 + __builtin_ctzll(cells[1]);
}

#endif
