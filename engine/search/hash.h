/* The memory that the option Hash grants. Each search lays it out in its own way, and copes with
 * whatever another has left there. */
#ifndef SEARCH_HASH_H
#define SEARCH_HASH_H

#include "search/pool.h"

enum { MIB = 1 << 20 };

typedef struct Hash {
    void *bytes;
    uint64_t mebibytes;
} Hash;

/* False, with the old memory kept, if the new cannot be had. */
bool hash_resize(Hash *hash, uint64_t mebibytes);
void hash_free(Hash *hash);
void hash_clear(Hash *hash, Pool *pool);

#endif
