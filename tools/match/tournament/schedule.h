/* Who sits where in each game of a round. */
#ifndef TERTIUS_MATCH_SCHEDULE_H
#define TERTIUS_MATCH_SCHEDULE_H

#include <tertius/board.h>

typedef struct Seating {
    uint8_t entrants[TERTIUS_PLAYERS];
} Seating;

typedef struct Schedule {
    Seating *seatings; /* the caller's to free */
    size_t count;
} Schedule;

Schedule schedule_new(size_t entrants, bool gauntlet);

#endif
