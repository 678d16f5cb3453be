/* Slurm's own commands, on the jobs of one name.
 *
 * The user's SBATCH_ variables choose the partition, the time limit and so on. Those that would
 * make sbatch wait or strip the tasks' environment are overruled, and the SQUEUE_ and SCANCEL_
 * variables, which would hide the job or keep a finished one in view, are left out. */
#ifndef TERTIUS_TOOLS_SLURM_H
#define TERTIUS_TOOLS_SLURM_H

#include "common/deadline.h"

#include <tertius/base.h>

enum { SLURM_TEXT_SIZE = 64 };

/* It follows from the file or folder that the job works on, so that a later run finds the job. */
void slurm_job_name(const char *prefix, const char *path, char name[SLURM_TEXT_SIZE]);

typedef struct SlurmArray {
    const char *name;
    int64_t tasks, cpus_a_task;
    const char *script;
    const char *const *arguments; /* for the script; ends in NULL */
} SlurmArray;

/* A failure leaves no job of that name behind, unless Slurm cannot be reached to cancel it. */
bool slurm_submit(const SlurmArray *array, char id[SLURM_TEXT_SIZE], tertius_error *error);

/* Such as "PENDING Resources" or "RUNNING None", of one that waits if any does. Empty when none is
 * waiting, running or being cleaned up. */
bool slurm_state(const char *name, char state[SLURM_TEXT_SIZE], tertius_error *error);

bool slurm_cancel(const char *name, tertius_error *error);

/* Follows a job, and asks the controller less often as time goes on. */
typedef struct SlurmWatch {
    const char *name;
    Deadline start, answered, next_question;
    char state[SLURM_TEXT_SIZE]; /* the last that Slurm gave */
} SlurmWatch;

typedef enum SlurmNews {
    SLURM_NO_NEWS,
    SLURM_WAITING, /* for a new reason, which is worth showing: a job can wait for ever */
    SLURM_ENDED,
    SLURM_SILENT /* for too long; the error says why */
} SlurmNews;

SlurmWatch slurm_watch(const char *name);

/* Unless it is urgent, this may be too soon to ask, which is no news. */
SlurmNews slurm_news(SlurmWatch *watch, bool is_urgent, tertius_error *error);

/* After SLURM_WAITING. */
const char *slurm_reason(const SlurmWatch *watch);

#endif
