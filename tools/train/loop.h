/* The loop of generations: play, test and learn. */
#ifndef TRAIN_LOOP_H
#define TRAIN_LOOP_H

#include "plan.h"

bool train(const Plan *plan, tertius_error *error);

/* Plays one Slurm task's share of a generation. */
bool run_task(const Plan *plan, tertius_error *error);

#endif
