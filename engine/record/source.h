/* The reader's input: bytes from a file or from memory, with lines counted, UTF-16 turned into
 * UTF-8, and every line ending given as '\n'. */
#ifndef TERTIUS_RECORD_SOURCE_H
#define TERTIUS_RECORD_SOURCE_H

#include "support/bom.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { SOURCE_END = -1, SOURCE_BUFFER = 16384 };

/* Start with all 0 but for `file`, or `memory` and `memory_left`. */
typedef struct Source {
    FILE *file;
    const char *memory;
    size_t memory_left;
    Bom encoding; /* UTF-16, or none for bytes */
    bool begun, ended;
    int read_errno;
    uint64_t lines_passed, buffer_offset;
    bool inside_line; /* something other than white space has been taken from this line */
    size_t at, end;
    char buffer[SOURCE_BUFFER];
} Source;

/* Reads on until `count` bytes are at hand, a few hundred at most. False if the input ends first.
 */
bool source_fill(Source *source, size_t count);

static inline int source_peek(Source *source, size_t ahead)
{
    if (source->at + ahead >= source->end && !source_fill(source, ahead + 1))
        return SOURCE_END;
    unsigned char c = (unsigned char)source->buffer[source->at + ahead];
    return c == '\r' ? '\n' : c;
}

int source_take(Source *source);
bool source_starts_with(Source *source, const char *text);

/* The length of the white space character that comes next, or 0. */
size_t source_space_length(Source *source);

/* Returns the number of line endings that it passed. */
uint64_t source_skip_space(Source *source);

uint64_t source_line(const Source *source);
uint64_t source_offset(const Source *source);

#endif
