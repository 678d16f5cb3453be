/* Positions from game records, each reduced to how often every player earns every weight. */
#ifndef TUNE_SAMPLES_H
#define TUNE_SAMPLES_H

#include "eval/weights.h"
#include "rules/position.h"
#include "tertius/base.h"

typedef struct Term {
    uint16_t weight;
    int8_t times[PLAYERS];
} Term;

typedef struct Sample {
    size_t first_term;
    uint16_t term_count;
    uint8_t out;           /* the player who is out, or NOBODY */
    bool ends_game;        /* the last sample of its game */
    bool is_cut_short;     /* by adjudication, which says nothing of who stood better */
    bool held_out;         /* never fitted to, only measured on */
    float middlegame;      /* the phase, from 1 down to 0 */
    float result[PLAYERS]; /* 1 if the player finished ahead of the next one, 0 if behind, or 0.5 */
    float target[PLAYERS]; /* what the fit aims at in its place */
} Sample;

typedef struct Samples {
    const RuleSet *rules;
    Sample *items;
    size_t count, capacity;
    Term *terms;
    size_t term_count, term_capacity;
    size_t games, held_out_games;
} Samples;

/* Adds one, of which `sample` gives all but the terms. False if there is no memory. */
bool samples_add(Samples *samples, const Position *position, Sample sample);

/* Adds the quiet positions of the file's games under `rules`, and passes over other games. */
bool samples_read(Samples *samples, const char *path, tertius_error *error);
void samples_free(Samples *samples);

#endif
