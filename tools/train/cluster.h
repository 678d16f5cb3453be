/* Playing a generation's games in a Slurm job array. Each task runs this program again, and leaves
 * its samples in the folder. */
#ifndef TRAIN_CLUSTER_H
#define TRAIN_CLUSTER_H

#include "plan.h"

/* Also one that an earlier run left behind. */
bool cluster_cancel(const Plan *plan, tertius_error *error);

/* Returns once the job has ended, or has been cancelled because training should stop. */
bool cluster_play(const Plan *plan, int generation, uint32_t first_game, uint32_t games,
                  tertius_error *error);

#endif
