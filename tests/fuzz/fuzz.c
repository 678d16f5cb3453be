#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

void broken(const char *condition, const char *file, int line)
{
    fprintf(stderr, "%s:%d: not true: %s\n", file, line, condition);
    abort();
}

char *text_of(const void *data, size_t size)
{
    char *text = strndup(size > 0 ? data : "", size);
    MUST(text);
    return text;
}

char *take_part(const uint8_t **data, size_t *size, char separator)
{
    const uint8_t *end = memchr(*data, separator, *size);
    size_t length = end ? (size_t)(end - *data) : *size;
    char *part = text_of(*data, length);
    *data += length + (end != NULL);
    *size -= length + (end != NULL);
    return part;
}

void check_refusal(const tertius_error *error)
{
    MUST(error->code != TERTIUS_OK && error->message[0]);
    MUST(!strpbrk(error->message, "\r\n"));
}

tertius_position *take_position(const uint8_t **data, size_t *size)
{
    char *rules = take_part(data, size, ';'), *fen = take_part(data, size, ';');
    char *chess960 = strchr(rules, '+');
    if (chess960)
        *chess960 = '\0';
    tertius_error error = {0};
    tertius_position *position = tertius_position_from_fen(rules, chess960 != NULL, fen, &error);
    if (!position)
        check_refusal(&error);
    free(rules);
    free(fen);
    return position;
}
