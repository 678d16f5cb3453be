/* Slurm's own commands, on the jobs of one name. */
#ifndef TERTIUS_MATCH_SLURM_H
#define TERTIUS_MATCH_SLURM_H

#include <tertius/base.h>

enum { SLURM_TEXT_SIZE = 64 };

typedef struct SlurmArray {
    const char *name;
    int64_t tasks, cpus_a_task;
    const char *script;
    const char *const *arguments; /* for the script; ends in NULL */
} SlurmArray;

bool slurm_submit(const SlurmArray *array, char id[SLURM_TEXT_SIZE], tertius_error *error);

/* Such as "PENDING Resources" or "RUNNING None", of one that waits if any does. Empty when none is
 * waiting, running or being cleaned up. */
bool slurm_state(const char *name, char state[SLURM_TEXT_SIZE], tertius_error *error);

bool slurm_cancel(const char *name, tertius_error *error);

#endif
