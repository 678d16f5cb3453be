/* The same work for each player. With AVX-512 the three are lanes of one register and the work is
 * done once; in the portable twin a lane is a plain value and the work is done three times:
 *
 *     for (Colour first = WHITE; first < PLAYERS; first += LANES)
 *         ... lanes_of(&attacks, first, NEXT) & lanes_of(&pieces, first, SELF) ...
 */
#ifndef EVAL_LANES_H
#define EVAL_LANES_H

#include "board/bitboard.h"
#include "eval/model.h"

/* Seats, counted from a lane's own player. */
enum { SELF, NEXT, PREVIOUS };

typedef struct PerPlayer {
    _Alignas(CACHE_LINE) Bitboard of[PLAYERS + 1]; /* the last is padding, and may hold anything */
} PerPlayer;

enum { LANE_TABLE_SIZE = 8 };

#if defined(__AVX512VPOPCNTDQ__) && !defined(EVAL_TRACE)

enum { LANES = PLAYERS };
typedef uint64_t CellLanes __attribute__((vector_size(64), may_alias));
typedef int64_t NumberLanes __attribute__((vector_size(64))); /* each number twice over */

INLINE CellLanes lanes_of(const PerPlayer *sets, Colour first, int seat)
{
    (void)first;
    __m512i all = _mm512_load_si512(sets);
    return (CellLanes)(seat == SELF ? all
                       : seat == NEXT
                           ? _mm512_shuffle_i64x2(all, all, _MM_SHUFFLE(3, WHITE, BLACK, RED))
                           : _mm512_shuffle_i64x2(all, all, _MM_SHUFFLE(3, RED, WHITE, BLACK)));
}

INLINE void store_lanes(PerPlayer *sets, Colour first, CellLanes lanes)
{
    (void)first;
    *(CellLanes *)sets = lanes;
}

INLINE void store_each(PerPlayer *sets, Bitboard white, Bitboard red, Bitboard black)
{
    __m512i two = _mm512_zextsi256_si512(_mm256_set_m128i((__m128i)red, (__m128i)white));
    _mm512_store_si512(sets, _mm512_inserti64x2(two, (__m128i)black, BLACK));
}

INLINE CellLanes in_all_lanes(Bitboard cells)
{
    return (CellLanes)_mm512_broadcast_i64x2((__m128i)cells);
}

INLINE NumberLanes count_lanes(CellLanes cells)
{
    __m512i halves = _mm512_popcnt_epi64((__m512i)cells);
    return (NumberLanes)halves + (NumberLanes)_mm512_shuffle_epi32(halves, _MM_PERM_BADC);
}

INLINE NumberLanes at_most(NumberLanes numbers, int most)
{
    return (NumberLanes)_mm512_min_epi64((__m512i)numbers, _mm512_set1_epi64(most));
}

INLINE NumberLanes look_up_lanes(const Pair table[LANE_TABLE_SIZE], NumberLanes index)
{
    return (NumberLanes)_mm512_permutexvar_epi64((__m512i)index, _mm512_loadu_si512(table));
}

INLINE int64_t number_in_lane(NumberLanes numbers, int lane)
{
    return numbers[2 * lane];
}

#else

enum { LANES = 1 };
typedef Bitboard CellLanes;
typedef int64_t NumberLanes;

INLINE CellLanes lanes_of(const PerPlayer *sets, Colour first, int seat)
{
    return sets->of[(first + seat) % PLAYERS];
}

INLINE void store_lanes(PerPlayer *sets, Colour first, CellLanes lanes)
{
    sets->of[first] = lanes;
}

INLINE void store_each(PerPlayer *sets, Bitboard white, Bitboard red, Bitboard black)
{
    sets->of[WHITE] = white;
    sets->of[RED] = red;
    sets->of[BLACK] = black;
}

INLINE CellLanes in_all_lanes(Bitboard cells)
{
    return cells;
}

INLINE NumberLanes count_lanes(CellLanes cells)
{
    return count(cells);
}

INLINE NumberLanes at_most(NumberLanes numbers, int most)
{
    return numbers < most ? numbers : most;
}

INLINE NumberLanes look_up_lanes(const Pair table[LANE_TABLE_SIZE], NumberLanes index)
{
    return table[index];
}

INLINE int64_t number_in_lane(NumberLanes numbers, int lane)
{
    (void)lane;
    return numbers;
}

#endif

#endif
