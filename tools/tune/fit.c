#include "fit.h"

#include <math.h>

#include "kinship.h"
#include "platform/platform.h"

/* Adam's steps at a pace of 1. */
static const float FAMILY_STEP = 0.001F, OWN_STEP = 0.0004F, HEAD_STEP = 0.001F;
static const float OWN_DECAY = 0.001F;   /* toward where the fit started */
static const float LEAST_SPREAD = 0.01F; /* of a gradient; it slows the rows of rare features */

/* For each position between a sample and the result. */
static const float RESULT_WEIGHT = 0.6F;
static const float PATIENCE = 0.998F; /* what is kept of a lead, so that an early win is better */

/* The learner is taken to have twice the odds of an equal player. So an even game is still worth 0,
 * and a single point is worth less: it plays to win. */
static const float LEARNER_ODDS = 2;

/* A row of parameters, with Adam's running averages of its gradient. */
typedef struct Learner {
    Row value, mean, square;
} Learner;

struct Fit {
    Model model, start, gradient;
    Rows family_gradient[FAMILY_COUNT];
    Learner own[FEATURE_COUNT][PLAYERS], families[FAMILY_COUNT][PLAYERS];
    Learner slopes[HEADS], bends[HEADS];
    Kinship kinships[FEATURE_COUNT];
    uint64_t random;
    int steps;
};

static Row random_row(uint64_t *random, float middle, float width)
{
    Row row;
    FOR_EACH_NEURON (neuron)
        row.of[neuron] = middle + width * ((float)(random_next(random) % 2001) / 1000 - 1);
    return row;
}

/* Only enough to make the neurons differ, and to put them where they bend. */
static void start_at_random(Model *model, uint64_t *random)
{
    FOR_EACH_PLAYER (place) {
        for (PieceType type = PAWN; type <= KING; type++) {
            Row row = random_row(random, type == KING ? 0.1F : 0, 0.03F);
            for (Cell cell = 0; cell < CELLS; cell++)
                model->features[PLACE + CELLS * type + cell].at[place] = row;
        }
    }
    Row bends = random_row(random, 0, 0.4F);
    for (int head = 0; head < HEADS; head++)
        model->bends[head] = bends;
}

Fit *fit_new(const Network *start, uint64_t seed)
{
    Fit *fit = pages_allocate(sizeof *fit);
    if (!fit)
        return NULL;
    fit->random = seed;
    if (start)
        model_from_network(&fit->start, start);
    else
        start_at_random(&fit->start, &fit->random);
    fit->model = fit->start;
    kinships_fill(fit->kinships);
    return fit;
}

void fit_free(Fit *fit)
{
    if (fit)
        pages_free(fit, sizeof *fit);
}

const Model *fitted_model(const Fit *fit)
{
    return &fit->model;
}

float odds_in(const Lesson *lesson)
{
    return lesson->learner == NOBODY ? 1 : LEARNER_ODDS;
}

/* A game's result is a noisy teacher, so each target blends it with the forecasts for the positions
 * that followed, the nearer the more: temporal-difference learning, TD(lambda). */
static void study(Fit *fit, const Lesson *lesson, Colour viewer)
{
    float target = lesson->points[viewer];
    for (size_t i = lesson->count; i-- > 0;) {
        const Sample *sample = &lesson->samples[i];
        if (sample->out == viewer || (!sample->is_cut_off && !is_seen_by(sample, viewer)))
            continue;
        Forecast made;
        forecast(&fit->model, sample, viewer, &made);
        float believed = forecast_points(sample, made.output, odds_in(lesson));
        if (sample->is_cut_off)
            target = believed;
        else
            add_gradient(&fit->model, sample, &made, believed - target, &fit->gradient);
        target = RESULT_WEIGHT * target + (1 - RESULT_WEIGHT) * believed;
        target = sample->out == NOBODY ? 1 + PATIENCE * (target - 1) : target;
    }
}

/* Uses the gradient up. */
static void learn(Learner *restrict learner, Row *restrict gradient, float step, float decay)
{
    FOR_EACH_NEURON (neuron) {
        float slope = gradient->of[neuron];
        float mean = learner->mean.of[neuron] += 0.1F * (slope - learner->mean.of[neuron]);
        float square = learner->square.of[neuron] +=
            0.01F * (slope * slope - learner->square.of[neuron]);
        learner->value.of[neuron] -=
            step * mean / (sqrtf(square) + LEAST_SPREAD) + decay * learner->value.of[neuron];
        gradient->of[neuron] = 0;
    }
}

static void add_scaled(Row *restrict sum, const Row *restrict row, float factor)
{
    FOR_EACH_NEURON (neuron)
        sum->of[neuron] += factor * row->of[neuron];
}

static void learn_features(Fit *fit, int place, float pace)
{
    for (int feature = 0; feature < FEATURE_COUNT; feature++) {
        const Kinship *kin = &fit->kinships[feature];
        Row *gradient = &fit->gradient.features[feature].at[place];
        for (int i = 0; i < kin->count; i++)
            add_scaled(&fit->family_gradient[kin->family[i]].at[place], gradient, kin->share[i]);
        learn(&fit->own[feature][place], gradient, pace * OWN_STEP, pace * OWN_DECAY);
    }
    for (int family = 0; family < FAMILY_COUNT; family++)
        learn(&fit->families[family][place], &fit->family_gradient[family].at[place],
              pace * FAMILY_STEP, 0);
    for (int feature = 0; feature < FEATURE_COUNT; feature++) {
        const Kinship *kin = &fit->kinships[feature];
        Row *row = &fit->model.features[feature].at[place];
        *row = fit->start.features[feature].at[place];
        add_scaled(row, &fit->own[feature][place].value, 1);
        for (int i = 0; i < kin->count; i++)
            add_scaled(row, &fit->families[kin->family[i]][place].value, kin->share[i]);
    }
}

static void learn_head(Fit *fit, int head, float pace)
{
    learn(&fit->slopes[head], &fit->gradient.slopes[head], pace * HEAD_STEP, 0);
    learn(&fit->bends[head], &fit->gradient.bends[head], pace * HEAD_STEP, 0);
    fit->model.slopes[head] = fit->start.slopes[head];
    fit->model.bends[head] = fit->start.bends[head];
    add_scaled(&fit->model.slopes[head], &fit->slopes[head].value, 1);
    add_scaled(&fit->model.bends[head], &fit->bends[head].value, 1);
}

void fit_step(Fit *fit, const Course *course, float pace)
{
    enum { WARM_UP_STEPS = 100 }; /* until Adam's averages mean something */
    for (int i = 0; i < GAMES_IN_STEP; i++) {
        const Lesson *lesson = course->lessons[random_next(&fit->random) % course->count];
        FOR_EACH_PLAYER (viewer)
            if (!lesson->held_out && is_taught(lesson, viewer))
                study(fit, lesson, viewer);
    }
    pace *= (float)min_int(++fit->steps, WARM_UP_STEPS) / WARM_UP_STEPS;
    FOR_EACH_PLAYER (place)
        learn_features(fit, place, pace);
    for (int head = 0; head < HEADS; head++)
        learn_head(fit, head, pace);
}
