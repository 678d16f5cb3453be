#include "search/table.h"

#include <string.h>

#include "platform/platform.h"

enum { MIB = 1 << 20 };

bool table_resize(Table *table, uint64_t mebibytes)
{
    Bucket *buckets =
        mebibytes <= SIZE_MAX / MIB / 2 ? pages_allocate((size_t)mebibytes * MIB) : NULL;
    if (!buckets)
        return false;
    table_free(table);
    *table = (Table){.buckets = buckets, .mebibytes = mebibytes};
    return true;
}

void table_free(Table *table)
{
    pages_free(table->buckets, (size_t)table->mebibytes * MIB);
}

void table_clear_part(Table *table, int part, int parts)
{
    size_t from = (size_t)(table->mebibytes * (uint64_t)part / (uint64_t)parts);
    size_t to = (size_t)(table->mebibytes * (uint64_t)(part + 1) / (uint64_t)parts);
    memset(table->buckets + from * BUCKETS_PER_MIB, 0, (to - from) * MIB);
}

int table_permille_full(const Table *table)
{
    int used = 0;
    for (int i = 0; i < 1000; i++) {
        uint64_t data;
        slot_read(&table->buckets[i / BUCKET_SLOTS].slots[i % BUCKET_SLOTS], 0, &data);
        used += data && searches_since(table, data) == 0;
    }
    return used;
}
