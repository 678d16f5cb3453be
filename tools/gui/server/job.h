/* A search that the page has asked for, checked and put into the protocol's words. Nothing that
 * the page wrote reaches an engine as it was written, except a style that the engine offers. */
#ifndef TERTIUS_GUI_JOB_H
#define TERTIUS_GUI_JOB_H

#include "report.h"
#include "roster.h"

#include <tertius/position.h>

enum { NO_LEVEL = INT32_MIN };

/* What is set before a search, and need not be set again while it stays the same. */
typedef struct Settings {
    const char *variant;
    bool chess960, is_analysis;
    int64_t level, lines;
    char style[64];
    char start[TERTIUS_FEN_SIZE]; /* another start is another game */
} Settings;

typedef struct Job {
    size_t engine;
    Settings settings;
    tertius_position *position;
    char *position_command;
    char go_command[320];
    int64_t allowed_ms; /* negative if no time limits the search */
} Job;

/* From a SearchRequest of page/types.d.ts. */
Job *job_new(const json_t *fields, const Roster *roster, tertius_error *error);
void job_free(Job *job);

bool settings_equal(const Settings *a, const Settings *b);

/* Sets those that the engine announces, and begins a new game. */
bool settings_apply(const Settings *settings, Client *client, tertius_error *error);

#endif
