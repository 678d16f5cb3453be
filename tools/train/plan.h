/* What the command line asks for. */
#ifndef TRAIN_PLAN_H
#define TRAIN_PLAN_H

#include "rules/rule_set.h"
#include "tertius/base.h"

enum { NO_TASK = -1, MOST_START_FILES = 8 };

typedef struct Plan {
    const char *program;
    const RuleSet *rules;
    const char *folder;
    const char *start_files[MOST_START_FILES];
    int start_file_count;
    bool is_fresh;
    double minutes;      /* 0 for no limit */
    int64_t generations; /* the last to play, or 0 for no limit */
    int64_t threads;     /* 0 if none were asked for */
    int64_t games, nodes, mixed_percent, seed;
    const char *rival; /* a program, or NULL */
    int64_t rival_nodes;
    int64_t slurm_tasks; /* 0 to play here */
    bool wants_help, wants_version;
    /* For one task of a Slurm job: its index, and the job's generation and games. */
    int64_t task, task_generation, task_first_game;
} Plan;

extern const char USAGE[];

bool plan_read(Plan *plan, int argc, char **argv, tertius_error *error);

#endif
