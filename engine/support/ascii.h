/* Letters and digits as ASCII has them, whatever the locale of the program that links us. */
#ifndef SUPPORT_ASCII_H
#define SUPPORT_ASCII_H

#include <stdbool.h>
#include <stddef.h>

static inline char ascii_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline bool ascii_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool ascii_is_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline bool ascii_same(const char *a, const char *b)
{
    for (; *a && ascii_lower(*a) == ascii_lower(*b); a++)
        b++;
    return !*a && !*b;
}

/* Where the letter stands among `letters` in either case, or -1. */
static inline int ascii_find(const char *letters, char letter)
{
    for (int i = 0; letters[i]; i++)
        if (ascii_lower(letters[i]) == ascii_lower(letter))
            return i;
    return -1;
}

#endif
