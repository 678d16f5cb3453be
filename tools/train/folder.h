/* Starting a training folder, or going on with one, and its table of generations. */
#ifndef TRAIN_FOLDER_H
#define TRAIN_FOLDER_H

#include "fit.h"
#include "games.h"
#include "plan.h"

/* Makes the folder if it is new, checks that it is the plan's if not, and locks it until the
 * process ends. */
bool folder_open(const Plan *plan, tertius_error *error);

/* A row of the table. */
typedef struct Generation {
    int number;
    int nodes;
    size_t samples;
    Score score;
    bool is_promoted;
    Losses losses;
} Generation;

extern const char TABLE_HEADING[];

/* The number of generations that are finished, or -1. */
int table_length(const char *folder, tertius_error *error);

/* Finishes a generation, and prints its row. */
bool table_add(const char *folder, const Generation *generation, tertius_error *error);

#endif
