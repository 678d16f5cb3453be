/* Hashes and random numbers. Records store the tournament's hash and depend on its openings, so
 * these must give the same values on every platform and in every release. */
#ifndef TERTIUS_TOOLS_HASH_H
#define TERTIUS_TOOLS_HASH_H

#include <stddef.h>
#include <stdint.h>

static inline uint64_t hash_number(uint64_t hash, uint64_t number)
{
    uint64_t mixed = (hash ^ number * 0xD1342543DE82EF95U) + 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBU;
    return mixed ^ mixed >> 31;
}

/* NULL hashes like the empty text. */
static inline uint64_t hash_text(uint64_t hash, const char *text)
{
    for (; text && *text; text++)
        hash = hash_number(hash, (unsigned char)*text);
    return hash_number(hash, 0);
}

static inline uint64_t hash_bytes(uint64_t hash, const unsigned char *bytes, size_t count)
{
    for (size_t at = 0; at < count; at += sizeof hash) {
        uint64_t word = 0;
        for (size_t i = at; i < at + sizeof word && i < count; i++)
            word = word << 8 | bytes[i];
        hash = hash_number(hash, word);
    }
    return hash_number(hash, count);
}

static inline uint64_t draw_below(uint64_t *state, uint64_t bound)
{
    *state = hash_number(*state, 1);
    return *state % bound;
}

#endif
