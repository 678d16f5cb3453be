#include "search/hash.h"

#include <string.h>

#include "platform/platform.h"

bool hash_resize(Hash *hash, uint64_t mebibytes)
{
    void *bytes = mebibytes <= SIZE_MAX / MIB / 2 ? pages_allocate((size_t)mebibytes * MIB) : NULL;
    if (!bytes)
        return false;
    hash_free(hash);
    *hash = (Hash){bytes, mebibytes};
    return true;
}

void hash_free(Hash *hash)
{
    pages_free(hash->bytes, (size_t)hash->mebibytes * MIB);
}

typedef struct Clearing {
    Hash hash;
    uint64_t parts;
} Clearing;

static void clear_part(Thread *thread, void *context)
{
    const Clearing *clearing = context;
    uint64_t mebibytes = clearing->hash.mebibytes, part = (uint64_t)thread->index;
    size_t from = (size_t)(mebibytes * part / clearing->parts);
    size_t to = (size_t)(mebibytes * (part + 1) / clearing->parts);
    memset((char *)clearing->hash.bytes + from * MIB, 0, (to - from) * MIB);
}

void hash_clear(Hash *hash, Pool *pool)
{
    pool_run(pool, clear_part, &(Clearing){*hash, (uint64_t)pool_size(pool)});
}
