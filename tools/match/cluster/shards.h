/* The folder FILE.shards, in which the tasks of a Slurm run write their games. Calls that fail say
 * why on stderr. */
#ifndef TERTIUS_MATCH_SHARDS_H
#define TERTIUS_MATCH_SHARDS_H

#include "match/tournament/tournament.h"

/* These give text that the caller frees. `ending` is "pgn" or "log". */
char *shards_folder(const Config *config);
char *shards_path(const Config *config, int64_t shard, const char *ending);

bool shards_exist(const Config *config);

/* Merges every game in the folder, and then removes it. Refuses while a task still writes there. */
bool shards_absorb(Tournament *tournament);

#endif
