/* The evaluation, run so that it tells which weights it uses. */
#ifndef TUNE_TRACE_H
#define TUNE_TRACE_H

#include "eval/weights.h"
#include "rules/position.h"

typedef struct Trace {
    int times[PLAYERS][WEIGHT_COUNT];
    float middlegame; /* the phase, from 1 down to 0 */
} Trace;

void trace_position(const Position *position, Trace *trace);

#endif
