/* Seeded random numbers that are the same on every platform. */
#ifndef TESTS_SUPPORT_RANDOM_H
#define TESTS_SUPPORT_RANDOM_H

#include <stddef.h>
#include <stdint.h>

/* A number below `bound`. Any value of `state` is a good seed. */
static inline size_t random_below(uint64_t *state, size_t bound)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(((*state >> 32) * bound) >> 32);
}

#endif
