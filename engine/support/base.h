/* Small things that every layer uses. */
#ifndef SUPPORT_BASE_H
#define SUPPORT_BASE_H

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* For hot functions whose constant arguments choose what they do. Unoptimised builds call them. */
#ifdef __OPTIMIZE__
#define INLINE static inline __attribute__((always_inline))
#else
#define INLINE static inline
#endif
#define OUT_OF_LINE static __attribute__((noinline, unused))
#define RARELY(condition) __builtin_expect(!!(condition), 0)
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Lets hot code reach a table directly, in the shared library too. */
#ifdef _WIN32
#define INTERNAL
#else
#define INTERNAL __attribute__((visibility("hidden")))
#endif

enum { CACHE_LINE = 64 };

INLINE int min_int(int a, int b)
{
    return a < b ? a : b;
}

INLINE int max_int(int a, int b)
{
    return a > b ? a : b;
}

INLINE int clamp_int(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

/* SplitMix64's output function (Steele, Lea and Flood): one to one, and well mixed. */
INLINE uint64_t scramble(uint64_t x)
{
    x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9U;
    x = (x ^ (x >> 27)) * 0x94D049BB133111EBU;
    return x ^ (x >> 31);
}

INLINE uint64_t random_next(uint64_t *state)
{
    return scramble(*state += 0x9E3779B97F4A7C15U);
}

#endif
