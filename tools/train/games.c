#include "games.h"

#include <math.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "progress.h"
#include "stop.h"
#include "support/error.h"

typedef struct Schedule {
    const Pairing *pairing;
    uint32_t first, count;
    atomic_uint started;
    atomic_bool has_failed;
    pthread_mutex_t lock; /* for the rest */
    uint32_t finished;
    Samples *samples;
    tertius_error *error;
} Schedule;

static bool hand_in(Schedule *schedule, Samples *game, tertius_error *error)
{
    pthread_mutex_lock(&schedule->lock);
    Sample *room = samples_reserve(schedule->samples, game->count);
    if (room) {
        memcpy(room, game->of, game->count * sizeof *room);
        schedule->samples->count += game->count;
        show_progress("playing", ++schedule->finished, schedule->count);
    }
    pthread_mutex_unlock(&schedule->lock);
    game->count = 0;
    return room || fail(error, TERTIUS_ERROR_MEMORY, "no memory for more samples");
}

static void play_on_thread(Thread *thread, void *context)
{
    (void)thread;
    Schedule *schedule = context;
    Players players;
    Samples game = {0};
    tertius_error error;
    bool is_fine = players_open(&players, schedule->pairing, &error);
    for (uint32_t index; is_fine && !should_stop() && !schedule->has_failed &&
                         (index = schedule->started++) < schedule->count;)
        is_fine = play_game(&players, schedule->pairing, schedule->first + index, &game, &error) &&
                  hand_in(schedule, &game, &error);
    if (!is_fine && !atomic_exchange(&schedule->has_failed, true))
        *schedule->error = error;
    players_close(&players);
    free(game.of);
}

bool play_games(Pool *pool, const Pairing *pairing, uint32_t first, uint32_t count,
                Samples *samples, tertius_error *error)
{
    Schedule schedule = {.pairing = pairing,
                         .first = first,
                         .count = count,
                         .lock = PTHREAD_MUTEX_INITIALIZER,
                         .samples = samples,
                         .error = error};
    pool_run(pool, play_on_thread, &schedule);
    return !schedule.has_failed;
}

typedef struct Sums {
    double count, sum, squares;
} Sums;

static double mean_of(Sums sums)
{
    return sums.sum / fmax(1, sums.count);
}

static double variance_of_mean(Sums sums)
{
    return fmax(0, sums.squares / fmax(1, sums.count) - mean_of(sums) * mean_of(sums)) /
           fmax(1, sums.count - 1);
}

Score score_of(const Sample *samples, size_t count)
{
    Score score = {0};
    Sums candidate = {0}, best = {0};
    for (const Sample *sample = samples; sample < samples + count; sample++) {
        if (sample > samples && sample->game == sample[-1].game)
            continue;
        double points = sample->result[sample->learner % PLAYERS] / 1000.0;
        Sums *sums = is_candidates_game(sample->game) ? &candidate : &best;
        *sums = (Sums){sums->count + 1, sums->sum + points, sums->squares + points * points};
        score.games++;
        score.next_number = sample->game < score.next_number ? score.next_number : sample->game + 1;
    }
    score.points = mean_of(candidate);
    score.gain = score.points - mean_of(best);
    score.error = 1.96 * sqrt(variance_of_mean(candidate) + variance_of_mean(best));
    return score;
}
