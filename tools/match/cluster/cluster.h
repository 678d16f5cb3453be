/* Plays a tournament's missing games as a Slurm job array. Calls that fail say why on stderr. */
#ifndef TERTIUS_MATCH_CLUSTER_H
#define TERTIUS_MATCH_CLUSTER_H

#include "match/tournament/tournament.h"

/* Cancels the job that an earlier run on this record file left behind, and waits for its end. */
bool cluster_cancel_earlier_job(Tournament *tournament);

/* Submits, merges games as they come, and returns when the job has ended. If the run is to end
 * first, it cancels the job. */
bool cluster_run(Tournament *tournament);

#endif
