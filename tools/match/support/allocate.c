#include "match/support/allocate.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *must_have(void *pointer)
{
    if (!pointer) {
        fputs("tertius-match: out of memory\n", stderr);
        _Exit(EXIT_FAILURE);
    }
    return pointer;
}

void must_play(tertius_position *position, tertius_move move)
{
    must_have(tertius_position_play(position, move, NULL) ? position : NULL);
}

void *allocate(size_t count, size_t size)
{
    return must_have(calloc(count > 0 ? count : 1, size));
}

void *extend(void *array, size_t count, size_t size)
{
    if ((count & (count - 1)) == 0) /* the capacity is always a power of two */
        array = must_have(realloc(array, (count > 0 ? 2 * count : 1) * size));
    memset((char *)array + count * size, 0, size);
    return array;
}

char *format_text(const char *format, ...)
{
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return must_have(length < 0 ? NULL : text);
}
