/* One position of a training game, with what the search made of it and how the game ended.
 * docs/training.md describes the fields. */
#ifndef TRAIN_SAMPLE_H
#define TRAIN_SAMPLE_H

#include "network/features.h"
#include "rules/position.h"

enum { SAMPLE_MOVES = 24 };

typedef struct Sample {
    uint32_t game;
    uint32_t castling, passed;
    uint32_t moves[SAMPLE_MOVES]; /* the most visited first, then NO_MOVE */
    uint16_t visits[SAMPLE_MOVES];
    uint16_t search[PLAYERS], target[PLAYERS], result[PLAYERS]; /* points, in thousandths */
    uint16_t quiet_count, ply;
    uint8_t board[CELLS];
    uint8_t hand[PLAYERS][KING];
    uint8_t turn, out, captor;
    uint8_t learner;   /* the player whose points count in the test */
    uint8_t strays;    /* 1 if the move that followed was drawn by lot, and was not the best */
    uint8_t favourite; /* the learner in a mixed game, else NOBODY or EVERYBODY */
    uint8_t rivals;    /* how many of its opponents are the --rival */
} Sample;

/* True if the learner's opponents search and learn as it does. */
static inline bool is_among_equals(const Sample *sample)
{
    return sample->favourite >= NOBODY;
}

static inline bool is_searched(const Sample *sample)
{
    return is_among_equals(sample) || sample->turn == sample->learner;
}

/* With the game's number and the players of `seating`. */
Sample sample_seated_as(const Position *position, const Sample *seating);

/* False if it is no position of these rules, as in a damaged file. */
bool sample_position(const Sample *sample, const RuleSet *rules, Position *position);

/* A growing list. */
typedef struct Samples {
    Sample *of;
    size_t count, capacity;
} Samples;

/* Where so many more may be put, or NULL if there is no memory. The count is left to the caller. */
Sample *samples_reserve(Samples *samples, size_t more);

#endif
