/* An engine under test, with the lines of the current exchange. Calls that fail set `error`. */
#ifndef TERTIUS_MATCH_PROBE_H
#define TERTIUS_MATCH_PROBE_H

#include "common/client.h"

#include <stdio.h>
#include <tertius/position.h>

enum { PROBE_PATIENCE_MS = 10000, PROBE_KEPT_LINES = 24, PROBE_LINE_SIZE = 400 };

typedef struct Probe {
    Client *client;
    tertius_error error;
    tertius_position *position; /* the last that was sent */
    tertius_move main_move;     /* the first of the last main line, or TERTIUS_NO_MOVE */
    size_t line_count;
    char lines[PROBE_KEPT_LINES][PROBE_LINE_SIZE]; /* the first half, and a ring of the last */
} Probe;

typedef struct ProbePosition {
    const char *variant; /* NULL for "classic" */
    bool chess960;
    const char *fen, *moves; /* either may be NULL */
} ProbePosition;

bool probe_start(Probe *probe, const char *const *argv);
void probe_free(Probe *probe);

void probe_begin_exchange(Probe *probe);
void probe_print_exchange(const Probe *probe, FILE *out);

bool probe_send(Probe *probe, const char *line);
bool probe_send_position(Probe *probe, ProbePosition position);

/* These read lines, and fail on an illegal pv, a reported error or a bestmove out of place. */
bool probe_await_bestmove(Probe *probe);
bool probe_synchronise(Probe *probe);
bool probe_expect_no_bestmove(Probe *probe, int milliseconds);

#endif
