/* The opening of each round, which depends only on the settings and the round's number. */
#ifndef TERTIUS_MATCH_OPENINGS_H
#define TERTIUS_MATCH_OPENINGS_H

#include "match/support/index.h"
#include "match/tournament/config.h"

#include <tertius/record.h>

typedef struct Opening {
    char *fen; /* NULL for the standard position */
    tertius_move *moves;
    size_t length;
} Opening;

typedef struct Openings {
    const Config *config;
    Opening *list; /* empty for random openings */
    size_t count;
    size_t distinct; /* 0 if they are drawn from many */
    Index positions; /* while the book is read */
    uint64_t hash;   /* of all that decides them */
} Openings;

/* Says on stderr why it fails. Call openings_free either way. */
bool openings_load(Openings *openings, const Config *config);

/* A new record that holds the opening of a round, from 0. Its game is not over. `begun` is as for
 * random_opening. */
tertius_record *openings_start_game(const Openings *openings, int64_t round, uint64_t begun);

void openings_free(Openings *openings);

#endif
