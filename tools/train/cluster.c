#include "cluster.h"

#include <inttypes.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/slurm.h"
#include "files.h"
#include "platform/platform.h"
#include "progress.h"
#include "stop.h"

enum { LEAST_PAUSE_MS = 500, MOST_PAUSE_MS = 30000, MOST_SILENCE_MS = 300000 };

/* The user's text reaches the script only as arguments, and so is never read as code. */
static const char TASK_SCRIPT[] = "#!/bin/sh\n"
                                  "log=$1\n"
                                  "shift\n"
                                  "exec \"$@\" --task \"$SLURM_ARRAY_TASK_ID\" >>\"$log\" 2>&1\n";

/* It follows from the folder, so that a later run finds the job. */
static void job_name(const char *folder, char name[SLURM_TEXT_SIZE])
{
    char *path = realpath(folder, NULL);
    uint64_t hash = 0;
    for (const char *letter = path ? path : folder; *letter; letter++)
        hash = scramble(hash + (uint8_t)*letter);
    snprintf(name, SLURM_TEXT_SIZE, "tertius-train-%016" PRIx64, hash);
    free(path);
}

/* A job can wait for ever, as when no node has enough CPUs, so each new reason is shown. */
static void show_state(const char *state, char shown[SLURM_TEXT_SIZE])
{
    if (strncmp(state, "PENDING ", strlen("PENDING ")) != 0 || strcmp(state, "PENDING None") == 0 ||
        strcmp(state, shown) == 0)
        return;
    erase_progress();
    fprintf(stderr, "Slurm: %s\n", state);
    snprintf(shown, SLURM_TEXT_SIZE, "%s", state);
}

/* The controller is asked less often as time goes on. */
static bool await_end(const char *name, bool is_cancelled, tertius_error *error)
{
    char state[SLURM_TEXT_SIZE], shown[SLURM_TEXT_SIZE] = "";
    int64_t started = clock_now_ms(), answered = started;
    for (;;) {
        if (!is_cancelled && should_stop())
            is_cancelled = slurm_cancel(name, error);
        int64_t now = clock_now_ms(), pause = (now - started) / 10;
        if (slurm_state(name, state, error)) {
            if (!*state)
                return true;
            answered = now;
            show_state(state, shown);
        } else if (should_stop() || now - answered > MOST_SILENCE_MS) {
            return false;
        }
        do
            poll(NULL, 0, LEAST_PAUSE_MS);
        while (!should_stop() &&
               clock_now_ms() - now < (pause < MOST_PAUSE_MS ? pause : MOST_PAUSE_MS));
    }
}

bool cluster_cancel(const Plan *plan, tertius_error *error)
{
    char name[SLURM_TEXT_SIZE];
    job_name(plan->folder, name);
    return slurm_cancel(name, error) && await_end(name, true, error);
}

typedef struct Flag {
    char text[64];
} Flag;

static Flag flag(const char *name, int64_t value)
{
    Flag made;
    snprintf(made.text, sizeof made.text, "--%s=%" PRId64, name, value);
    return made;
}

bool cluster_play(const Plan *plan, int generation, uint32_t first_game, uint32_t games,
                  tertius_error *error)
{
    int64_t tasks = plan->slurm_tasks < games ? plan->slurm_tasks : games;
    int64_t threads = plan->threads ? plan->threads : 1;
    Path script = path_in(plan->folder, "task.sh"), log = path_in(plan->folder, "tasks.log");
    const Flag flags[] = {flag("games", games),
                          flag("nodes", plan->nodes),
                          flag("rival-nodes", plan->rival_nodes),
                          flag("seed", plan->seed),
                          flag("threads", threads),
                          flag("slurm", tasks),
                          flag("task-generation", generation),
                          flag("task-first-game", first_game)};
    enum { WORDS = 6, RIVAL_WORDS = 2 };
    const char *arguments[WORDS + COUNT_OF(flags) + RIVAL_WORDS + 1] = {
        log.text, plan->program, "--variant", plan->rules->name, "--out", plan->folder};
    for (size_t i = 0; i < COUNT_OF(flags); i++)
        arguments[WORDS + i] = flags[i].text;
    arguments[WORDS + COUNT_OF(flags)] = plan->rival ? "--rival" : NULL;
    arguments[WORDS + COUNT_OF(flags) + 1] = plan->rival;
    char name[SLURM_TEXT_SIZE], id[SLURM_TEXT_SIZE];
    job_name(plan->folder, name);
    return save_text(script, TASK_SCRIPT, error) &&
           slurm_submit(&(SlurmArray){name, tasks, threads, script.text, arguments}, id, error) &&
           await_end(name, false, error);
}
