#ifndef TERTIUS_RECORD_GROW_H
#define TERTIUS_RECORD_GROW_H

#include "support/error.h"

#include <stdlib.h>

/* The array with room for more than `count` items. If that is NULL, the old one stays as it was. */
static inline void *grow(void *items, size_t item_size, size_t count, size_t *capacity,
                         tertius_error *error)
{
    if (count < *capacity)
        return items;
    size_t larger = 2 * count + 128;
    void *grown = realloc(items, larger * item_size);
    if (grown)
        *capacity = larger;
    else
        fail(error, TERTIUS_ERROR_MEMORY, "out of memory");
    return grown;
}

#endif
