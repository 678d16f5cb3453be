/* Whole numbers in decimal, for the engine and the tools. */
#ifndef SUPPORT_INTEGER_H
#define SUPPORT_INTEGER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* Whether these bytes are digits, with or without a sign, for a number from `min` to `max`. If not,
 * `*value` stays as it was. Unlike strtoll, it needs no NUL and lets no space through. */
static inline bool parse_integer_span(const char *text, size_t length, int64_t min, int64_t max,
                                      int64_t *value)
{
    size_t first = length > 0 && (text[0] == '-' || text[0] == '+');
    int sign = first && text[0] == '-' ? -1 : 1;
    int64_t number = 0;
    for (size_t i = first; i < length; i++)
        if (text[i] < '0' || text[i] > '9' || __builtin_mul_overflow(number, 10, &number) ||
            __builtin_add_overflow(number, sign * (text[i] - '0'), &number))
            return false;
    if (length == first || number < min || number > max)
        return false;
    *value = number;
    return true;
}

static inline bool parse_integer(const char *text, int64_t min, int64_t max, int64_t *value)
{
    return parse_integer_span(text, strlen(text), min, max, value);
}

#endif
