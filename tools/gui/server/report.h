/* What an engine has said in one search so far. */
#ifndef TERTIUS_GUI_REPORT_H
#define TERTIUS_GUI_REPORT_H

#include "common/uci.h"

#include <jansson.h>
#include <tertius/position.h>

enum { MAX_LINES = 5 };

/* Starts as all zeros. */
typedef struct Report {
    int64_t revision; /* goes up with each change */
    json_t *lines[MAX_LINES];
    int64_t nodes, nps, time_ms;
    bool done;
    char best[TERTIUS_MOVE_TEXT_SIZE];
    char failure[400];
} Report;

void report_clear(Report *report);

/* Keeps as much of the line's pv as is legal. The position is left as it was. */
void report_add(Report *report, const UciInfo *info, tertius_position *position);

/* SearchReport in page/types.d.ts, with revision, done and failure. */
json_t *report_json(const Report *report);

#endif
