/* One game, played on the library and on the reference at once. */
#ifndef TESTS_RULES_DUEL_H
#define TESTS_RULES_DUEL_H

#include "reference.h"

#include <tertius/engine.h>

enum { DUEL_MAX_PLIES = 400 };

typedef struct Duel {
    const char *rules;
    tertius_position *position;
    RefPosition reference;
    RefMove moves[REF_MAX_MOVES]; /* legal now */
    int move_count;
    int plies;
    char seen[DUEL_MAX_PLIES + 1][REF_TEXT_SIZE]; /* each FEN3 so far, less its counters */
    uint64_t keys[DUEL_MAX_PLIES + 1];
} Duel;

/* These two fail the test unless both sides agree on all that can be asked of the new position. */
Duel *duel_start(const char *rules, const char *fen);
void duel_play(Duel *self, const RefMove *move); /* NULL resigns */

/* Perft counts its last ply without listing it, so it is checked apart. */
void duel_check_counting(Duel *self, tertius_engine *engine);

/* Takes every move back, checking the keys on the way, and frees the duel. */
void duel_end(Duel *self);

#endif
