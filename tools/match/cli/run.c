#include "match/cli/run.h"

#include "match/cluster/cluster.h"
#include "match/cluster/shards.h"
#include "match/support/allocate.h"
#include "match/support/files.h"
#include "match/support/output.h"
#include "match/tournament/pool.h"
#include "match/tournament/workers.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

static bool uses_slurm(const Config *config)
{
    return config->slurm_shards > 0 && config->slurm_task < 0;
}

static bool take_over_shards(Tournament *tournament)
{
    const Config *config = tournament->config;
    if (!shards_exist(config))
        return true;
    if (!config->resume) {
        complain("%s.shards is left from a Slurm run: add -resume to go on with it, or remove it",
                 config->record_path);
        return false;
    }
    return (!uses_slurm(config) || cluster_cancel_earlier_job(tournament)) &&
           shards_absorb(tournament);
}

/* A task of a Slurm run skips the games in the run's file, and writes to one of its own. */
static bool open_records(Tournament *tournament, const char *task_path)
{
    const Config *config = tournament->config;
    if (task_path) {
        uint64_t offset = 0;
        Visitor recall = tournament_recall(tournament);
        return store_follow(config->record_path, &offset, &recall) &&
               tournament_open_store(tournament, task_path, true);
    }
    return !config->record_path ||
           (tournament_open_store(tournament, config->record_path, config->resume) &&
            take_over_shards(tournament));
}

static void announce(Tournament *tournament)
{
    const Config *config = tournament->config;
    Progress *progress = &tournament->progress;
    size_t openings = tournament->plan.openings.distinct;
    if (openings > 0 && (int64_t)openings < config->rounds)
        progress_note(progress,
                      "Only %zu distinct opening%s for %" PRId64 " rounds. Rounds that share one "
                      "count as one in the errors and the SPRT.",
                      openings, plural(openings), config->rounds);
    if (progress->done > 0)
        progress_note(progress, "Resuming with %" PRId64 " of %" PRId64 " games done",
                      progress->done, progress->total);
    if (tournament->lacks_fingerprints)
        progress_note(progress, "The earlier games hold no fingerprints, so an engine that has "
                                "changed since then cannot be noticed.");
    tournament_begin_play(tournament);
}

static bool play_missing_games(Tournament *tournament)
{
    const Config *config = tournament->config;
    Progress *progress = &tournament->progress;
    bool sound = true;
    announce(tournament);
    if (!tournament_is_complete(tournament) && uses_slurm(config))
        sound = cluster_run(tournament);
    else if (!tournament_is_complete(tournament))
        workers_run(tournament);
    tournament_show_result(tournament);
    sound &= store_sync(&tournament->store) && !tournament->failed;
    if (tournament_is_complete(tournament))
        return sound;
    complain("%s with %" PRId64 " of %" PRId64 " games done%s",
             tournament->stop->by_signal ? "interrupted" : "stopped", progress->done,
             progress->total,
             config->record_path && !tournament->exhausted ? "; add -resume to play the rest" : "");
    return false;
}

/* Progress among the games would make them unreadable. */
static bool keeps_outputs_apart(const Tournament *tournament)
{
    const Config *config = tournament->config;
    int log = tournament->progress.log ? fileno(tournament->progress.log) : -1;
    const struct {
        int descriptor;
        const char *name;
    } outputs[] = {
        {log, "-log"}, {STDOUT_FILENO, "standard output"}, {STDERR_FILENO, "standard error"}};
    for (size_t i = 0; i < LENGTH_OF(outputs); i++) {
        bool on_book = file_is_open_as(config->openings.path, outputs[i].descriptor);
        if (on_book || file_is_open_as(config->record_path, outputs[i].descriptor)) {
            complain("%s and %s are the same file: give each its own", outputs[i].name,
                     on_book ? "-openings" : "-pgnout");
            return false;
        }
    }
    return true;
}

static bool can_reach_a_verdict(const Tournament *tournament)
{
    size_t openings = tournament->plan.openings.distinct;
    if (!tournament->config->open_ended || openings == 0 || openings >= SPRT_MIN_UNITS)
        return true;
    complain("an SPRT needs at least %d distinct openings, and here are only %zu", SPRT_MIN_UNITS,
             openings);
    return false;
}

static bool run(const Config *config, const char *task_path)
{
    Stop stop;
    if (!stop_open(&stop))
        return false;
    Tournament tournament;
    bool succeeded = tournament_open(&tournament, config, &stop) &&
                     keeps_outputs_apart(&tournament) && can_reach_a_verdict(&tournament) &&
                     (uses_slurm(config) || workers_reserve_descriptors(config->concurrency)) &&
                     pool_try_engines(&tournament) && open_records(&tournament, task_path) &&
                     play_missing_games(&tournament);
    tournament_close(&tournament);
    stop_close(&stop);
    return succeeded;
}

/* The run that submitted the task keeps the log and the SPRT. Returns the task's record file. */
static char *become_task(Config *config)
{
    config->shard = config->slurm_task;
    config->shard_count = config->slurm_shards;
    config->has_sprt = false;
    config->open_ended = false;
    config->output.log_path = NULL;
    config->output.log_engines = false;
    return shards_path(config, config->shard, "pgn");
}

bool run_tournament(Config *config)
{
    char *task_path = config->slurm_task >= 0 ? become_task(config) : NULL;
    bool succeeded = run(config, task_path);
    free(task_path);
    return succeeded;
}
