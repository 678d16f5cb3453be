/* The transposition table, shared by all threads without locks. A slot holds its data and the data
 * xor the key (Hyatt and Mann), so a slot that two threads have torn matches no key. */
#ifndef ALPHABETA_TABLE_H
#define ALPHABETA_TABLE_H

#include <stdatomic.h>

#include "rules/move.h"
#include "search/hash.h"

typedef enum Bound { NO_BOUND, UPPER_BOUND, LOWER_BOUND, EXACT_BOUND } Bound;

typedef struct Entry {
    Move move; /* may be illegal: keys can collide */
    int score;
    int extra; /* max-n's second value */
    int depth;
    Bound bound;
} Entry;

typedef struct Slot {
    _Atomic uint64_t check, data;
} Slot;

enum { BUCKET_SLOTS = CACHE_LINE / sizeof(Slot), BUCKETS_PER_MIB = MIB / CACHE_LINE };

typedef struct Bucket {
    Slot slots[BUCKET_SLOTS];
} Bucket;

typedef struct Table {
    Bucket *buckets;
    uint64_t mebibytes;
    unsigned age; /* counts searches */
} Table;

/* The table lives in the hash memory, whatever that holds. */
INLINE void table_attach(Table *table, Hash hash)
{
    table->buckets = hash.bytes;
    table->mebibytes = hash.mebibytes;
}

/* A slot's data from bit 0: move 18, bound 2, depth 7, age 5, score 16, extra 16. */
enum {
    BOUND_SHIFT = MOVE_BITS,
    DEPTH_SHIFT = 20,
    AGE_SHIFT = 27,
    SCORE_SHIFT = 32,
    EXTRA_SHIFT = 48
};
enum { DEPTH_MASK = 127, AGE_MASK = 31, PLIES_PER_AGE = 4, DEPTH_SLACK = 4 };

int table_permille_full(const Table *table);

INLINE Bucket *bucket_of(const Table *table, uint64_t key)
{
    uint64_t mebibyte = (key >> 32) * table->mebibytes >> 32;
    return &table->buckets[mebibyte * BUCKETS_PER_MIB + key % BUCKETS_PER_MIB];
}

/* A narrowed node has another value than the same position searched wide. Both share a bucket. */
INLINE uint64_t key_for_width(uint64_t key, int width)
{
    return key ^ (uint64_t)(MAX_MOVES ^ width) * BUCKETS_PER_MIB;
}

/* Reads a slot's data, and tells whether it belongs to the key. */
INLINE bool slot_read(const Slot *slot, uint64_t key, uint64_t *data)
{
    *data = atomic_load_explicit(&slot->data, memory_order_relaxed);
    return (atomic_load_explicit(&slot->check, memory_order_relaxed) ^ *data) == key;
}

INLINE void slot_write(Slot *slot, uint64_t key, uint64_t data)
{
    atomic_store_explicit(&slot->data, data, memory_order_relaxed);
    atomic_store_explicit(&slot->check, key ^ data, memory_order_relaxed);
}

INLINE Entry unpack_entry(uint64_t data)
{
    return (Entry){.move = (Move)data & ((1U << MOVE_BITS) - 1),
                   .score = (int16_t)(data >> SCORE_SHIFT),
                   .extra = (int16_t)(data >> EXTRA_SHIFT),
                   .depth = (int)(data >> DEPTH_SHIFT & DEPTH_MASK),
                   .bound = (Bound)(data >> BOUND_SHIFT & EXACT_BOUND)};
}

INLINE uint64_t pack_entry(Entry entry, unsigned age)
{
    return entry.move | (uint64_t)entry.bound << BOUND_SHIFT |
           (uint64_t)entry.depth << DEPTH_SHIFT | (uint64_t)(age & AGE_MASK) << AGE_SHIFT |
           (uint64_t)(uint16_t)entry.score << SCORE_SHIFT |
           (uint64_t)(uint16_t)entry.extra << EXTRA_SHIFT;
}

INLINE int searches_since(const Table *table, uint64_t data)
{
    return (int)((table->age - (data >> AGE_SHIFT)) & AGE_MASK);
}

INLINE bool table_find(const Table *table, uint64_t key, Entry *entry)
{
    const Bucket *bucket = bucket_of(table, key);
    for (int i = 0; i < BUCKET_SLOTS; i++) {
        uint64_t data;
        if (slot_read(&bucket->slots[i], key, &data)) {
            *entry = unpack_entry(data);
            return true;
        }
    }
    return false;
}

/* Overwrites the key's own slot unless that is much deeper, or else the shallowest and oldest. */
INLINE void table_store(const Table *table, uint64_t key, Entry entry)
{
    Slot *slots = bucket_of(table, key)->slots, *chosen = slots;
    int least_worth = INT32_MAX;
    for (Slot *slot = slots; slot < slots + BUCKET_SLOTS; slot++) {
        uint64_t data;
        bool same = slot_read(slot, key, &data);
        Entry old = unpack_entry(data);
        int worth = data ? old.depth - PLIES_PER_AGE * searches_since(table, data) : INT32_MIN;
        if (same) {
            if (entry.bound != EXACT_BOUND && entry.depth + DEPTH_SLACK < worth)
                return;
            entry.move = entry.move ? entry.move : old.move;
            chosen = slot;
            break;
        }
        chosen = worth < least_worth ? slot : chosen;
        least_worth = min_int(worth, least_worth);
    }
    slot_write(chosen, key, pack_entry(entry, table->age));
}

#endif
