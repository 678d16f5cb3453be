#include "training.h"

#include <stdatomic.h>

#include "fit.h"
#include "greedy.h"
#include "platform/platform.h"
#include "selfplay.h"
#include "support/error.h"

enum {
    GAMES_IN_ROUND = 256,
    STUDIES_OF_A_GAME = 16,
    STUDIES_OF_A_GIVEN_GAME = 5,
    /* With fewer, the network learns the games by heart. */
    ENOUGH_GAMES = 5000,
};

/* The networks that stay the same throughout. */
typedef struct Guests {
    Network first, greedy;
} Guests;

typedef struct Round {
    Rehearsal rehearsal;
    size_t game_count;
    uint64_t seed;
    atomic_size_t next_game;
    tertius_record *records[GAMES_IN_ROUND];
} Round;

static void *play_share(void *context)
{
    Round *round = context;
    tertius_engine *engine = self_player_new(NULL);
    for (size_t game;
         engine && (game = atomic_fetch_add(&round->next_game, 1)) < round->game_count;)
        round->records[game] =
            self_play(engine, &round->rehearsal, scramble(round->seed + game), NULL);
    tertius_engine_free(engine);
    return NULL;
}

/* A thread that does not start leaves its share to the others. */
static void play_round(Round *round, int thread_count)
{
    pthread_t threads[MOST_TRAINING_THREADS];
    int started = 0;
    while (started < thread_count - 1 && thread_start(&threads[started], play_share, round))
        started++;
    play_share(round);
    while (started > 0)
        pthread_join(threads[--started], NULL);
}

static bool keep_game(const tertius_record *record, Course *course, FILE *file,
                      tertius_error *error)
{
    if (!record || !course_add(course, lesson_of(record)))
        return fail(error, TERTIUS_ERROR_MEMORY, "no memory for more games");
    return !file || tertius_record_write(record, file, error);
}

static bool keep_games(Round *round, Course *course, FILE *file, tertius_error *error)
{
    bool fine = true;
    for (size_t game = 0; game < round->game_count; game++) {
        fine = fine && keep_game(round->records[game], course, file, error);
        tertius_record_free(round->records[game]);
    }
    return fine;
}

static float pace_at(const Plan *plan, const Course *course, size_t done, size_t total)
{
    float caution = course->count < ENOUGH_GAMES ? (float)course->count / ENOUGH_GAMES : 1;
    return plan->pace * caution * (float)(total - done) / (float)total;
}

static void study_given_games(Fit *fit, const Course *course, const Plan *plan)
{
    size_t steps = (course->count * STUDIES_OF_A_GIVEN_GAME + GAMES_IN_STEP - 1) / GAMES_IN_STEP;
    for (size_t step = 0; step < steps; step++)
        fit_step(fit, course, pace_at(plan, course, step, steps));
}

static bool play_and_study(Fit *fit, Network *network, const Guests *guests, Course *course,
                           const Plan *plan, tertius_error *error)
{
    for (size_t played = 0; played < plan->games; played += GAMES_IN_ROUND) {
        size_t left = plan->games - played;
        Round round = {.rehearsal = {course->rules, network, &guests->first, &guests->greedy},
                       .game_count = left < GAMES_IN_ROUND ? left : GAMES_IN_ROUND,
                       .seed = scramble(plan->seed) + played};
        model_to_network(fitted_model(fit), network);
        play_round(&round, plan->threads);
        if (!keep_games(&round, course, plan->records, error))
            return false;
        for (size_t studied = 0; course->count && studied < round.game_count * STUDIES_OF_A_GAME;
             studied += GAMES_IN_STEP)
            fit_step(fit, course, pace_at(plan, course, played, plan->games));
    }
    return true;
}

bool train(Network *network, Course *course, const Plan *plan, tertius_error *error)
{
    Fit *fit = fit_new(plan->is_fresh ? NULL : network, plan->seed);
    Guests *guests = pages_allocate(sizeof *guests);
    bool fine = fit && guests;
    if (fine) {
        guests->first = *network;
        make_greedy(&guests->greedy);
        study_given_games(fit, course, plan);
        fine = play_and_study(fit, network, guests, course, plan, error);
        model_to_network(fitted_model(fit), network);
    } else {
        fail(error, TERTIUS_ERROR_MEMORY, "no memory for the fit");
    }
    if (guests)
        pages_free(guests, sizeof *guests);
    fit_free(fit);
    return fine;
}
