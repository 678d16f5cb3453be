/* Lists of moves that are taken best first. A listed move carries its rank in the bits above it, so
 * that the greatest number is the best. */
#ifndef SEARCH_RANKING_H
#define SEARCH_RANKING_H

#include "rules/move.h"

enum { MOVE_MASK = (1 << MOVE_BITS) - 1, RANKS = 1 << (32 - MOVE_BITS), SCAN_BLOCK = 16 };

/* Takes the greatest item off a short list that is not empty, which then starts one later. */
INLINE uint32_t take_greatest(uint32_t *item, const uint32_t *end)
{
    uint32_t best = *item;
    for (item++; item < end; item++) {
        uint32_t other = *item;
        *item = other < best ? other : best;
        best = other < best ? best : other;
    }
    return best;
}

/* A long list stays as it is, and each turn finds the greatest item below the last, or 0. It is
 * padded with zeros to whole blocks, which lets the compiler vectorise the scan. */
INLINE uint32_t greatest_below(const uint32_t *items, const uint32_t *end, uint32_t limit)
{
    size_t blocks = (size_t)(end - items + SCAN_BLOCK - 1) / SCAN_BLOCK;
    uint32_t least_gap = limit - 1;
    for (size_t i = 0; i < blocks * SCAN_BLOCK; i++) {
        uint32_t gap = limit - 1 - items[i];
        least_gap = gap < least_gap ? gap : least_gap;
    }
    return limit - 1 - least_gap;
}

#endif
