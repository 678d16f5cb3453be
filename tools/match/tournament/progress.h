/* Shows how a run goes: in place on a terminal, and as plain lines elsewhere and in the log. Only
 * progress_trace is thread safe. */
#ifndef TERTIUS_MATCH_PROGRESS_H
#define TERTIUS_MATCH_PROGRESS_H

#include "common/process.h"
#include "match/stats/standings.h"
#include "match/tournament/config.h"

typedef struct Progress {
    const OutputConfig *config;
    FILE *log;     /* or NULL */
    bool terminal; /* on which the standings are redrawn */
    int lines_drawn;
    int64_t total, done, done_at_start, done_when_shown;
    Deadline started, shown;
} Progress;

/* Says on stderr why it fails. */
bool progress_open(Progress *progress, const OutputConfig *config);
void progress_close(Progress *progress);

/* Call it when the games that were already done are counted. */
void progress_start(Progress *progress);

/* A line that stays on the screen. */
void progress_note(Progress *progress, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

void progress_game(Progress *progress, const tertius_record *record);

/* Update when they are, and on a terminal about once a second. */
bool progress_standings_are_due(const Progress *progress);
void progress_update(Progress *progress, const Standings *standings);

void progress_finish(Progress *progress, const Standings *standings);

/* Logs a line of an engine's. */
void progress_trace(Progress *progress, const char *engine, ProcessStream stream, const char *line);

#endif
