/* Builds lines and hands each to the host whole. */
#ifndef PROTOCOL_OUTPUT_H
#define PROTOCOL_OUTPUT_H

#include "session.h"

#include <tertius/position.h>

#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(index) __attribute__((format(gnu_printf, index, (index) + 1)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(index) __attribute__((format(printf, index, (index) + 1)))
#else
#define PRINTF_LIKE(index)
#endif

typedef struct Output {
    const SessionHost *host;
    SessionResult worst;
    size_t length;
    char line[TERTIUS_MAX_PLIES * TERTIUS_MOVE_TEXT_SIZE]; /* the longest answers `san` */
} Output;

PRINTF_LIKE(2) void output_add(Output *out, const char *format, ...);

/* Adds a space and the move. False, adding nothing, if it cannot be played there. */
bool output_add_move(Output *out, const tertius_position *position, tertius_move move);

void output_end_line(Output *out);

/* Adds to the line and ends it. */
PRINTF_LIKE(2) void output_line(Output *out, const char *format, ...);

/* Writes `info string error: ...` in place of any line that was begun, and returns false. */
PRINTF_LIKE(3) bool output_error(Output *out, SessionResult kind, const char *format, ...);

#endif
