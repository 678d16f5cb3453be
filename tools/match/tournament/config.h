/* A tournament's command line. Texts point into that command line. */
#ifndef TERTIUS_MATCH_CONFIG_H
#define TERTIUS_MATCH_CONFIG_H

#include "match/game/entrant.h"
#include "match/stats/sprt.h"

#define FLAG_ALLOW_CHANGES "-allow-changed-engines"

enum { MAX_ENTRANTS = 32 };

typedef struct OpeningsConfig {
    const char *path; /* NULL for random openings */
    int64_t plies;    /* how many random plies, or the most to take from a record */
    bool shuffle;
    int64_t seed;
} OpeningsConfig;

typedef struct Config {
    const char *const *argv; /* all of it, with the program's name */
    Entrant entrants[MAX_ENTRANTS];
    size_t entrant_count;
    bool gauntlet;
    const char *variant;
    bool chess960;
    OpeningsConfig openings;
    int64_t rounds, max_moves, concurrency;
    int64_t shard, shard_count;
    int64_t slurm_shards; /* 0 without Slurm */
    int64_t slurm_task;   /* the shard that this process plays for a Slurm run, or -1 */
    const char *event, *site, *record_path, *log_path;
    bool resume, allow_changes, log_engines, has_sprt;
    SprtBounds sprt;
} Config;

/* Call config_free whether it succeeds or not. */
bool config_read(Config *config, const char *const *argv, tertius_error *error);
void config_free(Config *config);

#endif
