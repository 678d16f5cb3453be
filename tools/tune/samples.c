#include "samples.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "api/game.h"
#include "kernel/kernel.h"
#include "support/ascii.h"
#include "support/error.h"

enum { OPENING_PLIES = 4, HELD_OUT_ONE_IN = 32 };

/* The search never stops at a check or before a promotion. */
static bool is_sampled(const tertius_position *game, size_t ply)
{
    const Position *position = &game->steps[ply].position;
    Move played = game->steps[ply + 1].move;
    return played != RESIGN && !is_promotion(played) && !any(checkers_of(position, position->turn));
}

static bool is_random(const tertius_record *record, size_t ply)
{
    const char *comment = tertius_record_comment(record, ply);
    return comment && strcmp(comment, RANDOM_MARK) == 0;
}

static Colour victim_of(const Position *position, Move move)
{
    return is_capture(position, move) ? colour_of(position->board[victim_cell(move)]) : NOBODY;
}

/* Returns the number of features. They are written to `room`, unless that is NULL. */
static size_t take_sample(Sample *sample, const GameStep *step, uint16_t *room)
{
    const Position *position = &step->position;
    Features features;
    kernel_for(position)->list_features(position, &features);
    *sample = (Sample){.features = room,
                       .mover = position->turn,
                       .victim = (uint8_t)victim_of(position, step[1].move),
                       .out = position->fall_count ? position->falls[0].player : NOBODY};
    size_t total = 0;
    FOR_EACH_PLAYER (player) {
        sample->count[player] = (uint8_t)features.count[player];
        if (room)
            memcpy(room + total, features.of[player], sample->count[player] * sizeof *room);
        total += sample->count[player];
    }
    return total;
}

static void take_samples(Lesson *lesson, const tertius_record *record, uint16_t *room)
{
    const tertius_position *game = tertius_record_position(record);
    for (size_t ply = OPENING_PLIES; ply + 1 < game->count; ply++) {
        if (is_sampled(game, ply)) {
            room += take_sample(&lesson->samples[lesson->count++], &game->steps[ply], room);
        }
        if (lesson->count > 0 && is_random(record, ply))
            lesson->samples[lesson->count - 1].is_cut_off = true;
    }
    if (lesson->count > 0 && tertius_position_outcome(game).ending == TERTIUS_ONGOING)
        lesson->samples[lesson->count - 1].is_cut_off = true;
}

static Colour learner_in(const tertius_record *record)
{
    const char *name = tertius_record_tag(record, LEARNER_TAG);
    FOR_EACH_PLAYER (player)
        if (name && ascii_same(name, colour_name(player)))
            return player;
    return NOBODY;
}

Lesson *lesson_of(const tertius_record *record)
{
    const tertius_position *game = tertius_record_position(record);
    size_t samples = 0, features = 0;
    for (size_t ply = OPENING_PLIES; ply + 1 < game->count; ply++)
        if (is_sampled(game, ply)) {
            samples++;
            features += take_sample(&(Sample){0}, &game->steps[ply], NULL);
        }
    Lesson *lesson =
        malloc(sizeof *lesson + samples * sizeof(Sample) + features * sizeof(uint16_t));
    if (!lesson)
        return NULL;
    /* By opening, so that the games of a tournament's round are held out together. */
    uint64_t opening = game->steps[samples ? OPENING_PLIES : 0].position.key;
    *lesson = (Lesson){.learner = learner_in(record), .held_out = opening % HELD_OUT_ONE_IN == 0};
    int half_points[PLAYERS];
    tertius_record_result(record, half_points);
    FOR_EACH_PLAYER (player)
        lesson->points[player] = (float)half_points[player] / 2;
    take_samples(lesson, record, (uint16_t *)&lesson->samples[samples]);
    return lesson;
}

Course course_new(const RuleSet *rules, size_t capacity)
{
    return (Course){.rules = rules, .capacity = capacity};
}

bool course_add(Course *course, Lesson *lesson)
{
    if (!course->lessons)
        course->lessons = calloc(course->capacity, sizeof(Lesson *));
    if (!course->lessons || !lesson || lesson->count == 0) {
        bool is_fine = course->lessons && lesson;
        free(lesson);
        return is_fine;
    }
    Lesson **slot = &course->lessons[course->added++ % course->capacity];
    course->count += !*slot;
    free(*slot);
    *slot = lesson;
    return true;
}

/* A forfeit or a resignation says nothing of the position. */
static bool is_usable(const Course *course, const tertius_record *record)
{
    const char *ending = tertius_record_tag(record, "Termination");
    const tertius_position *game = tertius_record_position(record);
    tertius_ending on_board = tertius_position_outcome(game).ending;
    bool played_out = (on_board != TERTIUS_ONGOING && on_board != TERTIUS_RESIGNATION) ||
                      (ending && strcmp(ending, "adjudication") == 0);
    int half_points[PLAYERS];
    return current(game)->rules == course->rules && played_out &&
           tertius_record_result(record, half_points);
}

static bool read_games(Course *course, tertius_reader *reader, const char *path,
                       tertius_error *error)
{
    tertius_record *record;
    tertius_error cause;
    tertius_read_status status;
    while ((status = tertius_reader_next(reader, &record, &cause)) == TERTIUS_READ_GAME) {
        bool added = !is_usable(course, record) || course_add(course, lesson_of(record));
        tertius_record_free(record);
        if (!added)
            return fail(error, TERTIUS_ERROR_MEMORY, "%s: no memory for more positions", path);
    }
    return status == TERTIUS_READ_END ||
           fail(error, cause.code, "%s:%llu: %s", path,
                (unsigned long long)tertius_reader_line(reader), cause.message);
}

bool course_read(Course *course, const char *path, tertius_error *error)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return fail(error, TERTIUS_ERROR_IO, "%s: %s", path, strerror(errno));
    tertius_reader *reader = tertius_reader_from_file(file, error);
    bool read = reader && read_games(course, reader, path, error);
    tertius_reader_free(reader);
    fclose(file);
    return read;
}

void course_free(Course *course)
{
    for (size_t i = 0; i < course->count; i++)
        free(course->lessons[i]);
    free(course->lessons);
}
