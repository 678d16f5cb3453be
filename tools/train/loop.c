#include "loop.h"

#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cluster.h"
#include "files.h"
#include "folder.h"
#include "materialist.h"
#include "model.h"
#include "network/file.h"
#include "progress.h"
#include "sidelines.h"
#include "stop.h"

enum {
    GROWTH = 48, /* games for each generation so far: a young network changes fast */
    WINDOW_SAMPLES = 1500000,
    DRAWS_PER_SAMPLE = 10, /* for each new one of the games; half of them are from side lines */
    SAMPLES_PER_SIDELINE = 3,
    MOST_SIDELINES = 200000, /* they are played here, even if a cluster plays the games */
};

static int thread_count(const Plan *plan)
{
    if (plan->threads)
        return (int)plan->threads;
#ifdef CPU_COUNT
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) == 0)
        return CPU_COUNT(&cores);
#endif
    return clamp_int((int)sysconf(_SC_NPROCESSORS_ONLN), 1, MAX_THREADS);
}

static Network *load_candidate(const Plan *plan, int generation, tertius_error *error)
{
    return network_load(candidate_path(plan->folder, generation).text, error);
}

static Pool *start_threads(const Plan *plan, tertius_error *error)
{
    Pool *pool = pool_new(sizeof(Thread));
    if (pool && pool_resize(pool, thread_count(plan)))
        return pool;
    pool_free(pool);
    fail(error, TERTIUS_ERROR_MEMORY, "cannot start %d threads", thread_count(plan));
    return NULL;
}

static uint64_t seed_of(const Plan *plan, int generation)
{
    return scramble(scramble((uint64_t)plan->seed) + (uint64_t)generation);
}

/* Plays games of a generation in this process, and saves those that it finishes. */
static bool play_here(const Plan *plan, int generation, uint32_t first, uint32_t count,
                      tertius_error *error)
{
    Network *best = network_load(best_path(plan->folder).text, error);
    Network *earlier = best ? load_candidate(plan, (generation + 1) / 2, error) : NULL;
    Network *candidate = earlier ? load_candidate(plan, generation, error) : NULL;
    Network *materialist = candidate ? materialist_new(error) : NULL;
    Pool *pool = materialist ? start_threads(plan, error) : NULL;
    Field field = {.best = best,
                   .earlier = earlier,
                   .anchor = built_in_network(plan->rules),
                   .materialist = materialist,
                   .nodes = (int)plan->nodes,
                   .mixed_percent = (int)plan->mixed_percent,
                   .rival = plan->rival,
                   .rival_nodes = (int)plan->rival_nodes};
    Pairing pairing = {plan->rules, candidate, field, seed_of(plan, generation)};
    Samples samples = {0};
    bool is_fine = pool && play_games(pool, &pairing, first, count, &samples, error) &&
                   (samples.count == 0 ||
                    save_samples(samples_path(plan->folder, generation, first), &samples, error));
    free(samples.of);
    pool_free(pool);
    network_free(materialist);
    network_free(candidate);
    network_free(earlier);
    network_free(best);
    return is_fine;
}

bool run_task(const Plan *plan, tertius_error *error)
{
    if (plan->task >= plan->slurm_tasks)
        return fail(error, TERTIUS_ERROR_INVALID, "--task is for the jobs that --slurm submits");
    int64_t first = plan->games * plan->task / plan->slurm_tasks;
    int64_t end = plan->games * (plan->task + 1) / plan->slurm_tasks;
    return play_here(plan, (int)plan->task_generation, (uint32_t)(plan->task_first_game + first),
                     (uint32_t)(end - first), error);
}

/* Reads the generation's samples, and plays until they are of enough games or it should stop. */
static bool gather(const Plan *plan, Generation *generation, Samples *samples, bool *is_complete,
                   tertius_error *error)
{
    int number = generation->number;
    uint32_t wanted = (uint32_t)min_int(GROWTH * number, (int)plan->games);
    for (int64_t before = -1;; before = generation->score.games) {
        samples->count = 0;
        if (!load_generation(plan->folder, number, samples, error))
            return false;
        generation->score = score_of(samples->of, samples->count);
        generation->samples = samples->count;
        *is_complete = generation->score.games >= wanted;
        if (*is_complete || should_stop())
            return true;
        if (plan->slurm_tasks && generation->score.games == before)
            return fail(error, TERTIUS_ERROR_IO,
                        "the Slurm tasks played no game: see %s, and whether their nodes see it",
                        path_in(plan->folder, "tasks.log").text);
        if (!(plan->slurm_tasks ? cluster_play
                                : play_here)(plan, number, generation->score.next_number,
                                             wanted - generation->score.games, error))
            return false;
    }
}

/* Adds earlier generations, as far back as the later half of them and as the window allows. */
static bool widen_window(const Plan *plan, int newest, Samples *samples, tertius_error *error)
{
    for (int number = newest - 1; number > newest / 2 && samples->count < WINDOW_SAMPLES; number--)
        if (!load_generation(plan->folder, number, samples, error))
            return false;
    return true;
}

static bool promote(const Plan *plan, int number, tertius_error *error)
{
    Network *candidate = load_candidate(plan, number, error);
    bool is_saved = candidate && save_network(best_path(plan->folder), candidate, error);
    network_free(candidate);
    return is_saved;
}

/* `network` is the candidate before, and the next one after. */
static bool learn(const Plan *plan, Fit *fit, Network *network, const Generation *generation,
                  const Samples *games, tertius_error *error)
{
    Branching branching = {plan->rules, network, games, ~seed_of(plan, generation->number)};
    size_t lines = generation->samples / SAMPLES_PER_SIDELINE;
    Samples sidelines = {0};
    Pool *pool = start_threads(plan, error);
    bool is_fine =
        pool && play_sidelines(pool, &branching, lines < MOST_SIDELINES ? lines : MOST_SIDELINES,
                               &sidelines, error);
    pool_free(pool);
    if (is_fine) {
        fit_learn(fit, games, &sidelines, DRAWS_PER_SAMPLE * generation->samples);
        fit_export(fit, network);
        /* No game has taught the roles that Ambition plays by. */
        if (plan->mixed_percent == 0)
            forget_the_favourite(network);
    }
    free(sidelines.of);
    return is_fine;
}

/* Each step may be done again after a crash, until the table has the generation's row. */
static bool finish(const Plan *plan, Fit *fit, Network *next, Generation *generation,
                   Samples *samples, tertius_error *error)
{
    generation->is_promoted = generation->number > 1 && generation->score.gain >= 0;
    generation->losses = fit_measure(fit, samples);
    return (!generation->is_promoted || promote(plan, generation->number, error)) &&
           widen_window(plan, generation->number, samples, error) &&
           learn(plan, fit, next, generation, samples, error) &&
           save_network(candidate_path(plan->folder, generation->number + 1), next, error) &&
           table_add(plan->folder, generation, error);
}

static bool run_generations(const Plan *plan, int number, Fit *fit, Network *next,
                            tertius_error *error)
{
    Samples samples = {0};
    bool is_fine = true, is_complete = true;
    fputs(TABLE_HEADING, stdout);
    fflush(stdout);
    for (; is_fine && !should_stop() && (!plan->generations || number <= plan->generations);
         number++) {
        Generation generation = {.number = number, .nodes = (int)plan->nodes};
        is_fine = gather(plan, &generation, &samples, &is_complete, error) &&
                  (!is_complete || finish(plan, fit, next, &generation, &samples, error));
    }
    erase_progress();
    free(samples.of);
    return is_fine;
}

bool train(const Plan *plan, tertius_error *error)
{
    if (!folder_open(plan, error) || (plan->slurm_tasks && !cluster_cancel(plan, error)))
        return false;
    int number = table_length(plan->folder, error) + 1;
    Network *network = number > 0 ? load_candidate(plan, number, error) : NULL;
    Network *first = network ? load_candidate(plan, 1, error) : NULL;
    uint64_t seed = scramble((uint64_t)plan->seed) - (uint64_t)number;
    Fit *fit = first ? fit_new(plan->rules, network, first, thread_count(plan), seed, error) : NULL;
    bool is_fine = fit && run_generations(plan, number, fit, network, error);
    fit_free(fit);
    network_free(first);
    network_free(network);
    return is_fine;
}
