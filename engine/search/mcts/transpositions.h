/* What the tree has learnt of each position, for a node that reaches it by other moves. Such a node
 * starts from those points in place of the network's. */
#ifndef MCTS_TRANSPOSITIONS_H
#define MCTS_TRANSPOSITIONS_H

#include "search/mcts/node.h"

/* An entry from bit 0: white's and red's points, 16 bits each; the logarithm of the visits behind
 * them, 4 bits; the top of the key. */
typedef struct Transpositions {
    _Atomic uint64_t *entries;
    uint64_t count; /* at most 2^32 */
    uint64_t salt;
} Transpositions;

enum { RED_SHIFT = 16, WEIGHT_SHIFT = 32, CHECK_SHIFT = 36, MOST_WEIGHT = 15 };

/* A position is worth less as its quiet count grows. */
INLINE uint64_t transposition_key(const Transpositions *table, const Position *position)
{
    enum { QUIET_PLIES_ALIKE = 12 };
    uint64_t stage = (uint64_t)position->quiet_count / QUIET_PLIES_ALIKE;
    return position->key ^ table->salt ^ stage * 0x9E3779B97F4A7C15U;
}

INLINE _Atomic uint64_t *entry_for(const Transpositions *table, uint64_t key)
{
    return &table->entries[(key & UINT32_MAX) * table->count >> 32];
}

INLINE bool is_entry_of(uint64_t entry, uint64_t key)
{
    return (entry ^ key) >> CHECK_SHIFT == 0;
}

/* The points may be another position's, as keys can collide. */
INLINE bool recall_points(const Transpositions *table, uint64_t key, Points *points)
{
    uint64_t entry = PEEK(*entry_for(table, key));
    int white = (uint16_t)entry, red = (uint16_t)(entry >> RED_SHIFT);
    *points = (Points){{white, red, ALL_POINTS - white - red}};
    return is_entry_of(entry, key);
}

/* Keeps the position's own entry if that rests on more visits. */
INLINE void remember_points(const Transpositions *table, uint64_t key, Points points,
                            uint32_t visits)
{
    _Atomic uint64_t *entry = entry_for(table, key);
    uint64_t old = PEEK(*entry);
    uint64_t weight = (uint64_t)min_int(31 - __builtin_clz(visits), MOST_WEIGHT);
    if (!is_entry_of(old, key) || (old >> WEIGHT_SHIFT & MOST_WEIGHT) <= weight)
        POKE(*entry, key >> CHECK_SHIFT << CHECK_SHIFT | weight << WEIGHT_SHIFT |
                         (uint64_t)points.of[RED] << RED_SHIFT | (uint64_t)points.of[WHITE]);
}

#endif
