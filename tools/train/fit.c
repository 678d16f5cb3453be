#include "fit.h"

#include <math.h>

#include "adam.h"
#include "loss.h"
#include "platform/platform.h"
#include "progress.h"
#include "search/pool.h"
#include "support/error.h"

/* With more threads, adding up their gradients would take longer than finding them. */
enum { BATCH_SIZE = 2048, MOST_FIT_THREADS = 8, MOST_MEASURED = 20000 };

typedef struct Fitter {
    Thread thread;
    Model gradient;
    Inputs inputs;
    Losses sums;
    size_t searched; /* samples that teach the policy */
} Fitter;

struct Fit {
    Model model;
    Adam adam;
    const RuleSet *rules;
    Pool *pool;
    uint64_t random;
};

Fit *fit_new(const RuleSet *rules, const Network *start, const Network *prior, int threads,
             uint64_t seed, tertius_error *error)
{
    Fit *fit = pages_allocate(sizeof *fit);
    if (!fit || !(fit->pool = pool_new(sizeof(Fitter))) ||
        !pool_resize(fit->pool, min_int(threads, MOST_FIT_THREADS))) {
        fit_free(fit);
        fail(error, TERTIUS_ERROR_MEMORY, "no memory or threads for fitting");
        return NULL;
    }
    fit->rules = rules;
    fit->random = seed;
    model_from_network(&fit->model, start);
    break_symmetry(&fit->model, random_next(&fit->random));
    adam_start(&fit->adam, prior);
    return fit;
}

void fit_free(Fit *fit)
{
    if (fit)
        pool_free(fit->pool);
    pages_free(fit, sizeof *fit);
}

typedef struct Batch {
    const Fit *fit;
    const Samples *sources[2]; /* each for half of it */
    size_t size;
    uint64_t seed;
    bool learns;
} Batch;

static void work_through(Thread *thread, void *context)
{
    const Batch *batch = context;
    const Fit *fit = batch->fit;
    Fitter *fitter = (Fitter *)thread;
    Model *gradient = batch->learns ? &fitter->gradient : NULL;
    fitter->sums = (Losses){0};
    fitter->searched = 0;
    for (size_t i = (size_t)thread->index; i < batch->size; i += (size_t)pool_size(fit->pool)) {
        const Samples *source = batch->sources[2 * i / batch->size];
        const Sample *sample = &source->of[scramble(batch->seed + i) % source->count];
        if (!inputs_for(&fitter->inputs, sample, fit->rules))
            continue;
        fitter->sums.value += value_loss(&fit->model, &fitter->inputs, gradient);
        fitter->sums.policy += policy_loss(&fit->model, &fitter->inputs, gradient);
        fitter->searched += sample->visits[0] > 0;
    }
}

static Fitter *fitter_at(const Fit *fit, int index)
{
    return (Fitter *)pool_thread(fit->pool, index);
}

Losses fit_measure(Fit *fit, const Samples *samples)
{
    size_t size = samples->count < MOST_MEASURED ? samples->count : MOST_MEASURED;
    Batch batch = {fit, {samples, samples}, size, 0, false};
    pool_run(fit->pool, work_through, &batch);
    Losses sums = {0};
    size_t searched = 0;
    for (int i = 0; i < pool_size(fit->pool); i++) {
        sums.value += fitter_at(fit, i)->sums.value;
        sums.policy += fitter_at(fit, i)->sums.policy;
        searched += fitter_at(fit, i)->searched;
    }
    return (Losses){sums.value / fmax(1, (double)batch.size),
                    sums.policy / fmax(1, (double)searched)};
}

static void move_gradient(Model *sum, Model *part)
{
    float *restrict to = (float *)sum, *restrict from = (float *)part;
    for (size_t i = 0; i < MODEL_WEIGHTS; i++) {
        to[i] += from[i];
        from[i] = 0;
    }
}

void fit_learn(Fit *fit, const Samples *games, const Samples *sidelines, size_t draws)
{
    Model *gradient = &fitter_at(fit, 0)->gradient;
    Batch batch = {fit, {games, sidelines->count ? sidelines : games}, BATCH_SIZE, 0, true};
    size_t steps = games->count ? draws / BATCH_SIZE + 1 : 0;
    for (size_t step = 0; step < steps; step++) {
        batch.seed = random_next(&fit->random);
        pool_run(fit->pool, work_through, &batch);
        for (int i = 1; i < pool_size(fit->pool); i++)
            move_gradient(gradient, &fitter_at(fit, i)->gradient);
        adam_step(&fit->adam, &fit->model, gradient, 1 - (float)step / (float)steps);
        show_progress("fitting", step + 1, steps);
    }
}

void fit_export(const Fit *fit, Network *network)
{
    model_to_network(&fit->model, network);
}
