#include "sidelines.h"

#include <string.h>

#include "api/game.h"
#include "api/training.h"
#include "label.h"
#include "opening.h"
#include "partner.h"
#include "progress.h"
#include "support/error.h"
#include "targets.h"

/* So few nodes see what hangs and the shortest mates, which is about all that a value can learn. */
enum { SIDELINE_PLIES = 6, SIDELINE_NODES = 64 };

typedef struct Lines {
    const Branching *branching;
    size_t count, thread_count;
    Sample *samples; /* SIDELINE_PLIES for each line; those that it has filled have a visit */
    atomic_bool has_failed;
    tertius_error *error;
} Lines;

static bool play_line(tertius_engine *engine, const Branching *branching, uint64_t lot,
                      Sample line[SIDELINE_PLIES], tertius_error *error)
{
    const Sample *start = &branching->games->of[random_next(&lot) % branching->games->count];
    Position position;
    if (!sample_position(start, branching->rules, &position))
        return true;
    engine_assume_favourite(engine, start->favourite);
    tertius_position *game = game_from(&position, error);
    bool is_fine = game;
    tertius_result result = {0};
    for (Sample *sample = line; is_fine && sample < line + SIDELINE_PLIES && !result.mate &&
                                has_more_to_teach(game, start);
         sample++) {
        *sample = sample_seated_as(current(game), start);
        is_fine = label_sample(sample, engine, game, SIDELINE_NODES, &result, error) &&
                  tertius_position_play(game, move_by_lot(sample, 1, result.best, &lot), error);
        /* The search finds a win in one move without the value. */
        sample->visits[0] = result.mate != 1;
    }
    tertius_position_free(game);
    return is_fine;
}

static void play_on_thread(Thread *thread, void *context)
{
    Lines *lines = context;
    const Branching *branching = lines->branching;
    tertius_error error;
    tertius_engine *engine = training_engine_new(&error);
    bool is_fine = engine && set_as_learner(engine, branching->network, true, &error);
    for (size_t i = (size_t)thread->index; is_fine && i < lines->count; i += lines->thread_count) {
        is_fine = play_line(engine, branching, scramble(branching->seed + i),
                            &lines->samples[SIDELINE_PLIES * i], &error);
        if (i % (1000 * lines->thread_count) == 0)
            show_progress("side lines", i, lines->count);
    }
    if (!is_fine && !atomic_exchange(&lines->has_failed, true))
        *lines->error = error;
    tertius_engine_free(engine);
}

bool play_sidelines(Pool *pool, const Branching *branching, size_t line_count, Samples *samples,
                    tertius_error *error)
{
    size_t most = SIDELINE_PLIES * line_count;
    Sample *room = samples_reserve(samples, most);
    if (!room)
        return fail(error, TERTIUS_ERROR_MEMORY, "no memory for more samples");
    memset(room, 0, most * sizeof *room);
    Lines lines = {branching, line_count, (size_t)pool_size(pool), room, .error = error};
    pool_run(pool, play_on_thread, &lines);
    for (Sample *sample = room; sample < room + most; sample++)
        if (sample->visits[0]) {
            sample->visits[0] = 0;
            set_target_by_search(sample);
            samples->of[samples->count++] = *sample;
        }
    return !lines.has_failed;
}
