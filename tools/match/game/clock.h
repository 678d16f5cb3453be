/* What an engine may spend on a move, and its clock in a game. Times are in microseconds. */
#ifndef TERTIUS_MATCH_CLOCK_H
#define TERTIUS_MATCH_CLOCK_H

#include <tertius/board.h>

enum { MILLISECOND = 1000, SECOND = 1000000, GO_SIZE = 320, TIME_CONTROL_SIZE = 64 };

/* 0 where there is no such limit. */
typedef struct Limits {
    int64_t time, increment, moves; /* `time` comes again after each `moves` moves */
    int64_t move_time, nodes, depth;
    int64_t margin;  /* by which a clock or `move_time` may be overstepped; negative if not given */
    int64_t timeout; /* for any answer that no clock governs */
} Limits;

typedef struct Clock {
    const Limits *limits;
    int64_t left, moves_to_go;
} Clock;

/* Reads [MOVES/][MINUTES:]SECONDS[+INCREMENT], or "inf" for no clock. */
bool limits_read_time_control(Limits *limits, const char *text);

/* As PGN writes it: "40/60+0.5", "0.1/move", or "-" without a clock. */
void limits_time_control_text(const Limits *limits, char text[TIME_CONTROL_SIZE]);

int64_t limits_start_timeout(const Limits *limits);
int64_t limits_answer_timeout(const Limits *limits);

Clock clock_new(const Limits *limits);

/* The most that the next move may take. */
int64_t clock_allowance(const Clock *clock);
void clock_spend(Clock *clock, int64_t elapsed);

void clock_go_command(const Clock clocks[TERTIUS_PLAYERS], tertius_colour mover,
                      char text[GO_SIZE]);

#endif
