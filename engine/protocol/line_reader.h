/* Cuts a stream of bytes into clean lines: no line end or byte order mark, single spaces between
 * words, and none at either end. Blank lines are skipped. The inside of an option's value, which
 * may be a path, stays as it was typed. */
#ifndef PROTOCOL_LINE_READER_H
#define PROTOCOL_LINE_READER_H

#include <stdbool.h>
#include <stddef.h>

enum { MAX_LINE_BYTES = 1 << 20 };

/* A line that is `too_long` is reported as soon as it passes the limit, and its rest is skipped. */
typedef void LineHandler(void *user, const char *line, bool too_long);

typedef struct LineReader {
    LineHandler *on_line;
    void *user;
    size_t bytes_seen; /* of this line, before cleaning */
    size_t length;
    char text[MAX_LINE_BYTES + 1];
} LineReader;

void line_reader_feed(LineReader *reader, const char *bytes, size_t count);

#endif
