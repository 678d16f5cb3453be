#include "cluster.h"

#include <inttypes.h>
#include <poll.h>
#include <stdio.h>

#include "common/slurm.h"
#include "files.h"
#include "progress.h"
#include "stop.h"

enum { PAUSE_MS = 500 };

/* The user's text reaches the script only as arguments, and so is never read as code. */
static const char TASK_SCRIPT[] = "#!/bin/sh\n"
                                  "log=$1\n"
                                  "shift\n"
                                  "exec \"$@\" --task \"$SLURM_ARRAY_TASK_ID\" >>\"$log\" 2>&1\n";

static void job_name(const char *folder, char name[SLURM_TEXT_SIZE])
{
    slurm_job_name("tertius-train", folder, name);
}

static bool await_end(const char *name, bool is_cancelled, tertius_error *error)
{
    for (SlurmWatch watch = slurm_watch(name);; poll(NULL, 0, PAUSE_MS)) {
        if (!is_cancelled && should_stop() && !(is_cancelled = slurm_cancel(name, error)))
            return false;
        SlurmNews news = slurm_news(&watch, is_cancelled, error);
        if (news == SLURM_ENDED || news == SLURM_SILENT)
            return news == SLURM_ENDED;
        if (news == SLURM_WAITING) {
            erase_progress();
            fprintf(stderr, "Tasks are waiting; Slurm gives the reason %s\n", slurm_reason(&watch));
        }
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
                          flag("mixed", plan->mixed_percent),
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
