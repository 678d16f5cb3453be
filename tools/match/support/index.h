/* Numbers 64-bit hashes 0, 1, 2, ... in the order in which they are first seen. Start with all 0.
 */
#ifndef TERTIUS_MATCH_INDEX_H
#define TERTIUS_MATCH_INDEX_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Index {
    uint64_t *keys;  /* by number */
    uint32_t *slots; /* a number plus one, or 0 */
    size_t count, slot_count;
} Index;

/* True if the key is new. `number` may be NULL. */
bool index_add(Index *index, uint64_t key, uint32_t *number);
bool index_find(const Index *index, uint64_t key, uint32_t *number);
void index_free(Index *index);

#endif
