#include "search/alphabeta/table.h"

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
