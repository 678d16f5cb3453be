/* Ends a game early where every seat's own scores agree on how it stands. */
#ifndef TERTIUS_MATCH_ADJUDICATION_H
#define TERTIUS_MATCH_ADJUDICATION_H

#include "match/game/turn.h"

#include <tertius/record.h>

/* Off while `move_count` is 0. */
typedef struct ScoreRule {
    int64_t move_number, move_count, score;
} ScoreRule;

typedef struct Adjudication {
    int64_t max_moves; /* 0 for no limit */
    ScoreRule draw, resign;
} Adjudication;

/* A seat's moves so far, and how many of its latest in a row had each kind of score. */
typedef struct Streaks {
    int64_t moves, level, winning, losing;
} Streaks;

typedef struct Adjudicator {
    const Adjudication *rules;
    Streaks seats[TERTIUS_PLAYERS];
    int players; /* that were in the game when the streaks began */
} Adjudicator;

typedef enum Ruling {
    RULING_PLAY_ON,
    RULING_MOVER_RESIGNS,
    RULING_GAME_OVER /* with the points given */
} Ruling;

/* `position` is the one in which the turn was taken. */
void adjudicator_note(Adjudicator *adjudicator, const tertius_position *position, const Turn *turn);

Ruling adjudicator_rule(const Adjudicator *adjudicator, const tertius_record *record,
                        int half_points[TERTIUS_PLAYERS]);

#endif
