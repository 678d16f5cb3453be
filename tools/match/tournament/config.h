/* A tournament's settings. Texts point into its command line. */
#ifndef TERTIUS_MATCH_CONFIG_H
#define TERTIUS_MATCH_CONFIG_H

#include "match/game/adjudication.h"
#include "match/game/entrant.h"
#include "match/stats/sprt.h"
#include "match/tournament/notation.h"

#define FLAG_ALLOW_CHANGES "-allow-changed-engines"

enum { MAX_ENTRANTS = 32 };

typedef struct OpeningsConfig {
    const char *path; /* NULL for random openings */
    int64_t plies;    /* how many random plies, or the most to take from a record */
    int64_t skipped;  /* before the first round's */
    bool shuffle;
    int64_t seed;
} OpeningsConfig;

typedef struct OutputConfig {
    const char *log_path;
    bool log_engines, log_games, quiet;
    int64_t rating_interval; /* in games; 0 for never, and negative to go by the time */
} OutputConfig;

typedef struct Config {
    const char *const *argv; /* all of it, with the program's name */
    Entrant entrants[MAX_ENTRANTS];
    size_t entrant_count;
    bool gauntlet;
    const char *variant;
    bool chess960;
    OpeningsConfig openings;
    int64_t rounds, concurrency;
    bool open_ended; /* only the SPRT is meant to end the run */
    Adjudication adjudication;
    int64_t shard, shard_count;
    int64_t slurm_shards; /* 0 without Slurm */
    int64_t slurm_task;   /* the shard that this process plays for a Slurm run, or -1 */
    const char *event, *site, *record_path;
    Notation notation;
    bool stores_settings;
    char *settings; /* as the records hold them, or NULL */
    OutputConfig output;
    bool resume, allow_changes, has_sprt;
    SprtBounds sprt;
} Config;

#endif
