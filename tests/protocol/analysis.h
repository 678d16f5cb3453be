#ifndef TESTS_PROTOCOL_ANALYSIS_H
#define TESTS_PROTOCOL_ANALYSIS_H

#include "program.h"

typedef struct Analysis {
    char main_line[2048]; /* the last `info` line with `multipv 1` */
    char best[TERTIUS_MOVE_TEXT_SIZE];
    char ponder[2 * TERTIUS_MOVE_TEXT_SIZE]; /* the moves after `ponder`, or empty */
    int most_lines;                          /* the highest `multipv` */
} Analysis;

/* Reads one search of `game` from `engine`. Every `info` line must have its fields and a legal
 * `pv`, and the `bestmove` must start the last main line. */
Analysis read_analysis(void);

#endif
