#include "match/support/index.h"

#include "match/support/allocate.h"

#include <stdlib.h>

static uint32_t *slot_of(const Index *index, uint64_t key)
{
    size_t mask = index->slot_count - 1, at = (size_t)key & mask;
    while (index->slots[at] && index->keys[index->slots[at] - 1] != key)
        at = (at + 1) & mask;
    return &index->slots[at];
}

static void grow(Index *index)
{
    free(index->slots);
    index->slot_count = index->slot_count ? 2 * index->slot_count : 16;
    index->slots = allocate(index->slot_count, sizeof *index->slots);
    for (uint32_t number = 0; number < index->count; number++)
        *slot_of(index, index->keys[number]) = number + 1;
}

bool index_find(const Index *index, uint64_t key, uint32_t *number)
{
    uint32_t slot = index->count > 0 ? *slot_of(index, key) : 0;
    if (slot && number)
        *number = slot - 1;
    return slot != 0;
}

bool index_add(Index *index, uint64_t key, uint32_t *number)
{
    if (index_find(index, key, number))
        return false;
    if (2 * index->count >= index->slot_count)
        grow(index);
    if (number)
        *number = (uint32_t)index->count;
    index->keys = extend(index->keys, index->count, sizeof *index->keys);
    index->keys[index->count++] = key;
    *slot_of(index, key) = (uint32_t)index->count;
    return true;
}

void index_free(Index *index)
{
    free(index->keys);
    free(index->slots);
    *index = (Index){0};
}
