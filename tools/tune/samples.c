#include "samples.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "api/game.h"
#include "support/error.h"
#include "tertius/record.h"
#include "trace.h"

enum {
    OPENING_PLIES = 9, /* mostly random */
    HELD_OUT_ONE_IN = 8,
};

static bool reserve(void **items, size_t *capacity, size_t needed, size_t item_size)
{
    if (needed <= *capacity)
        return true;
    void *grown = realloc(*items, 2 * needed * item_size);
    if (grown) {
        *items = grown;
        *capacity = 2 * needed;
    }
    return grown != NULL;
}

static void add_terms(Samples *samples, Sample *sample, const Trace *trace)
{
    for (int weight = 0; weight < WEIGHT_COUNT; weight++) {
        Term term = {.weight = (uint16_t)weight};
        FOR_EACH_PLAYER (player)
            term.times[player] =
                (int8_t)clamp_int(trace->times[player][weight], INT8_MIN, INT8_MAX);
        if (term.times[WHITE] || term.times[RED] || term.times[BLACK]) {
            samples->terms[samples->term_count++] = term;
            sample->term_count++;
        }
    }
}

bool samples_add(Samples *samples, const Position *position, Sample sample)
{
    if (!reserve((void **)&samples->items, &samples->capacity, samples->count + 1,
                 sizeof(Sample)) ||
        !reserve((void **)&samples->terms, &samples->term_capacity,
                 samples->term_count + WEIGHT_COUNT, sizeof(Term)))
        return false;
    Trace trace;
    trace_position(position, &trace);
    sample.first_term = samples->term_count;
    sample.middlegame = trace.middlegame;
    sample.out = position->fall_count ? position->falls[0].player : NOBODY;
    add_terms(samples, &sample, &trace);
    samples->items[samples->count++] = sample;
    return true;
}

/* The search evaluates positions where the mover is not in check and has nothing to take. */
static bool is_quiet(const Position *position, Move played)
{
    if (any(checkers_of(position, position->turn)))
        return false;
    return played != RESIGN && !is_capture(position, played) && !is_promotion(played);
}

static bool add_game(Samples *samples, const tertius_position *game, const int half_points[PLAYERS])
{
    /* By opening, so that the games of one round are held out together. */
    size_t opening = game->count > OPENING_PLIES ? OPENING_PLIES / 2 : 0, first = samples->count;
    Sample sample = {.held_out = game->steps[opening].position.key % HELD_OUT_ONE_IN == 0,
                     .is_cut_short = tertius_position_outcome(game).ending == TERTIUS_ONGOING};
    FOR_EACH_PLAYER (player) {
        int lead = half_points[player] - half_points[next_of(player)];
        sample.result[player] = lead > 0 ? 1.0F : lead < 0 ? 0.0F : 0.5F;
    }
    for (size_t i = OPENING_PLIES; i + 1 < game->count; i++)
        if (is_quiet(&game->steps[i].position, game->steps[i + 1].move) &&
            !samples_add(samples, &game->steps[i].position, sample))
            return false;
    if (samples->count > first) {
        samples->items[samples->count - 1].ends_game = true;
        samples->games++;
        samples->held_out_games += sample.held_out;
    }
    return true;
}

/* A forfeit or a resignation says nothing of the position. */
static bool is_usable(const Samples *samples, const tertius_record *record,
                      int half_points[PLAYERS])
{
    const char *ending = tertius_record_tag(record, "Termination");
    const tertius_position *game = tertius_record_position(record);
    tertius_ending on_board = tertius_position_outcome(game).ending;
    bool played_out = (on_board != TERTIUS_ONGOING && on_board != TERTIUS_RESIGNATION) ||
                      (ending && strcmp(ending, "adjudication") == 0);
    return current(game)->rules == samples->rules && played_out &&
           tertius_record_result(record, half_points);
}

static bool read_games(Samples *samples, tertius_reader *reader, const char *path,
                       tertius_error *error)
{
    tertius_record *record;
    tertius_error cause;
    tertius_read_status status;
    while ((status = tertius_reader_next(reader, &record, &cause)) == TERTIUS_READ_GAME) {
        int half_points[PLAYERS];
        bool added = !is_usable(samples, record, half_points) ||
                     add_game(samples, tertius_record_position(record), half_points);
        tertius_record_free(record);
        if (!added)
            return fail(error, TERTIUS_ERROR_MEMORY, "%s: no memory for more positions", path);
    }
    return status == TERTIUS_READ_END ||
           fail(error, cause.code, "%s:%llu: %s", path,
                (unsigned long long)tertius_reader_line(reader), cause.message);
}

bool samples_read(Samples *samples, const char *path, tertius_error *error)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return fail(error, TERTIUS_ERROR_IO, "%s: %s", path, strerror(errno));
    tertius_reader *reader = tertius_reader_from_file(file, error);
    bool read = reader && read_games(samples, reader, path, error);
    tertius_reader_free(reader);
    fclose(file);
    return read;
}

void samples_free(Samples *samples)
{
    free(samples->items);
    free(samples->terms);
}
