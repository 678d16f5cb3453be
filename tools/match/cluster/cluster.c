#include "match/cluster/cluster.h"

#include "common/slurm.h"
#include "match/cluster/shards.h"
#include "match/support/allocate.h"
#include "match/support/output.h"
#include "support/integer.h"

#include <errno.h>
#include <inttypes.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MERGE_MS = 1000, CANCEL_MS = 60000 };

/* The user's text reaches the script only as arguments, and so is never read as code. */
static const char TASK_SCRIPT[] = "#!/bin/sh\n"
                                  "folder=$1\n"
                                  "shift\n"
                                  "exec \"$@\" -slurm-task \"$SLURM_ARRAY_TASK_ID\" "
                                  ">>\"$folder/$SLURM_ARRAY_TASK_ID.log\" 2>&1\n";

static void job_name(const Config *config, char name[SLURM_TEXT_SIZE])
{
    slurm_job_name("tertius", config->record_path, name);
}

static bool cancel_and_wait(const char *name)
{
    tertius_error error = {.message = "it is still running"};
    char state[SLURM_TEXT_SIZE];
    Deadline deadline = deadline_in_ms(CANCEL_MS);
    bool asked = slurm_cancel(name, &error);
    while (asked && slurm_state(name, state, &error) && deadline_now() < deadline) {
        if (!*state)
            return true;
        poll(NULL, 0, MERGE_MS);
    }
    complain("cannot cancel the Slurm job %s: %s", name, error.message);
    return false;
}

bool cluster_cancel_earlier_job(Tournament *tournament)
{
    char name[SLURM_TEXT_SIZE];
    job_name(tournament->config, name);
    return cancel_and_wait(name);
}

static bool write_script(const char *folder, const char *path)
{
    FILE *file = mkdir(folder, 0777) == 0 || errno == EEXIST ? fopen(path, "w") : NULL;
    bool written = file && fputs(TASK_SCRIPT, file) >= 0;
    if (file && fclose(file) != 0)
        written = false;
    if (!written)
        complain("cannot write %s: %s", path, strerror(errno));
    return written;
}

static int64_t cpus_a_task(const Config *config)
{
    int64_t most = 1, thinking = 1;
    for (size_t i = 0; i < config->entrant_count; i++) {
        const char *value = entrant_option(&config->entrants[i], "Threads");
        if (value)
            parse_integer(value, most, INT32_MAX, &most);
        if (config->entrants[i].ponders)
            thinking = TERTIUS_PLAYERS;
    }
    return most * thinking * config->concurrency;
}

static int64_t task_count(const Config *config)
{
    return config->slurm_shards < config->rounds ? config->slurm_shards : config->rounds;
}

static bool submit(Tournament *tournament, const char *name)
{
    const Config *config = tournament->config;
    size_t count = 0;
    while (config->argv[count])
        count++;
    char *folder = shards_folder(config), *script = format_text("%s/task.sh", folder);
    const char **arguments = allocate(count + 2, sizeof *arguments);
    arguments[0] = folder;
    memcpy(arguments + 1, config->argv, count * sizeof *arguments);

    char id[SLURM_TEXT_SIZE];
    tertius_error error;
    SlurmArray array = {name, task_count(config), cpus_a_task(config), script, arguments};
    bool written = write_script(folder, script),
         submitted = written && slurm_submit(&array, id, &error);
    if (submitted)
        progress_note(&tournament->progress, "Submitted Slurm job %s with %" PRId64 " shards", id,
                      array.tasks);
    else if (written)
        complain("%s", error.message);
    free(arguments);
    free(script);
    free(folder);
    return submitted;
}

static bool merge_new_games(Tournament *tournament, uint64_t *offsets)
{
    Visitor merge = tournament_merge(tournament);
    bool merged = true;
    for (int64_t shard = 0; shard < task_count(tournament->config) && merged; shard++) {
        char *path = shards_path(tournament->config, shard, "pgn");
        merged = store_follow(path, &offsets[shard], &merge);
        free(path);
    }
    tournament_refresh(tournament);
    return merged;
}

static bool job_has_ended(Tournament *tournament, SlurmWatch *watch)
{
    tertius_error error;
    SlurmNews news = slurm_news(watch, tournament_is_complete(tournament), &error);
    if (news == SLURM_SILENT)
        tournament_abort(tournament, error.message);
    else if (news == SLURM_WAITING)
        progress_note(&tournament->progress, "Shards are waiting; Slurm gives the reason %s",
                      slurm_reason(watch));
    return news == SLURM_ENDED;
}

/* Returns whether the job ended by itself. */
static bool follow(Tournament *tournament, const char *name, uint64_t *offsets)
{
    SlurmWatch watch = slurm_watch(name);
    while (!stop_wait(tournament->stop, MERGE_MS) && merge_new_games(tournament, offsets))
        if (job_has_ended(tournament, &watch))
            return true;
    return false;
}

/* A task's complaints are the only word on why its games are missing. */
static void relay_complaints(const Config *config, int64_t shard)
{
    static const char prefix[] = "tertius-match: ";
    char *path = shards_path(config, shard, "log"), line[1024];
    FILE *log = fopen(path, "r");
    if (!log)
        complain("shard %" PRId64 " left no log: it never ran, or its node does not see %s", shard,
                 path);
    while (log && fgets(line, sizeof line, log)) {
        line[strcspn(line, "\n")] = '\0';
        if (strncmp(line, prefix, strlen(prefix)) == 0)
            complain("shard %" PRId64 ": %s", shard, line + strlen(prefix));
    }
    if (log)
        fclose(log);
    free(path);
}

bool cluster_run(Tournament *tournament)
{
    const Config *config = tournament->config;
    char name[SLURM_TEXT_SIZE];
    job_name(config, name);
    if (!submit(tournament, name)) {
        shards_absorb(tournament);
        return false;
    }
    uint64_t *offsets = allocate((size_t)task_count(config), sizeof *offsets);
    bool by_itself = follow(tournament, name, offsets);
    bool merged = (by_itself || cancel_and_wait(name)) && merge_new_games(tournament, offsets);
    if (merged && !tournament_is_complete(tournament)) { /* an editor may have dropped some */
        memset(offsets, 0, (size_t)task_count(config) * sizeof *offsets);
        merged = merge_new_games(tournament, offsets);
    }
    free(offsets);
    if (merged && tournament_is_complete(tournament))
        return shards_absorb(tournament);
    tournament->progress.lines_drawn = 0; /* complaints must not be erased */
    for (int64_t shard = 0; by_itself && shard < task_count(config); shard++)
        relay_complaints(config, shard);
    return merged;
}
