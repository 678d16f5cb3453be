#include "report.h"

#include <math.h>

#include "api/game.h"
#include "fit.h"
#include "kernel/kernel.h"
#include "network/values.h"
#include "platform/platform.h"
#include "rules/play.h"
#include "selfplay.h"
#include "support/error.h"

enum { BRACKETS = 5 }; /* of expected points, from 0 to 2 */

typedef struct Accuracy {
    size_t games;
    double count, squared_error, points, squared_points;
    double seats[BRACKETS], expected[BRACKETS], scored[BRACKETS];
} Accuracy;

static void note_forecasts(Accuracy *accuracy, const Model *model, const Lesson *lesson,
                           Colour viewer)
{
    for (const Sample *sample = lesson->samples; sample < lesson->samples + lesson->count;
         sample++) {
        if (!is_seen_by(sample, viewer))
            continue;
        Forecast made;
        forecast(model, sample, viewer, &made);
        double expected = forecast_points(sample, made.output, odds_in(lesson)),
               scored = lesson->points[viewer];
        int bracket = min_int((int)(expected * BRACKETS / 2), BRACKETS - 1);
        accuracy->count++;
        accuracy->squared_error += (expected - scored) * (expected - scored);
        accuracy->points += scored;
        accuracy->squared_points += scored * scored;
        accuracy->seats[bracket]++;
        accuracy->expected[bracket] += expected;
        accuracy->scored[bracket] += scored;
    }
}

static Accuracy held_out_accuracy(Model *room, const Network *network, const Course *course)
{
    model_from_network(room, network);
    Accuracy accuracy = {0};
    for (size_t i = 0; i < course->count; i++) {
        const Lesson *lesson = course->lessons[i];
        accuracy.games += lesson->held_out;
        FOR_EACH_PLAYER (viewer)
            if (lesson->held_out && is_taught(lesson, viewer))
                note_forecasts(&accuracy, room, lesson, viewer);
    }
    return accuracy;
}

static void print_accuracy(Model *room, const Network *before, const Network *after,
                           const Course *course)
{
    Accuracy old = held_out_accuracy(room, before, course),
             new = held_out_accuracy(room, after, course);
    printf("%s: %zu games, %zu of them held out\n", course->rules->name, course->count, new.games);
    if (new.count == 0)
        return;
    double mean = new.points / new.count;
    printf("  root mean square error in points: %.4f guessing the mean, %.4f before, %.4f after\n",
           sqrt(fmax(0, new.squared_points / new.count - mean *mean)),
           sqrt(old.squared_error / old.count), sqrt(new.squared_error / new.count));
    printf("  points expected and scored:");
    for (int bracket = 0; bracket < BRACKETS; bracket++)
        if (new.seats[bracket] > 0)
            printf("  %.2f %.2f", new.expected[bracket] / new.seats[bracket],
                   new.scored[bracket] / new.seats[bracket]);
    printf("\n");
}

static int value_to(Colour player, const Network *network, const Position *position)
{
    Features features;
    kernel_for(position)->list_features(position, &features);
    return values_of(network, position, &features).of[player];
}

typedef struct Worth {
    double sum[KING], pieces[KING];
} Worth;

static void weigh_pieces(Worth *worth, const Network *network, const Position *position)
{
    FOR_EACH_CELL (cell, occupied_cells(position) & ~position->by_type[KING]) {
        Piece piece = position->board[cell];
        Position without = *position;
        take_piece((Edit){.position = &without}, piece, cell);
        worth->sum[type_of(piece)] += value_to(colour_of(piece), network, position) -
                                      value_to(colour_of(piece), network, &without);
        worth->pieces[type_of(piece)]++;
    }
}

/* What its owner loses when a piece is lifted off the board, early in some new games. */
static bool print_piece_values(const Rehearsal *rehearsal, tertius_error *error)
{
    enum { GAMES = 60, FIRST_PLY = 20, LAST_PLY = 60 };
    Worth worth = {0};
    tertius_engine *engine = self_player_new(error);
    bool fine = engine != NULL;
    for (uint64_t seed = 0; fine && seed < GAMES; seed++) {
        tertius_record *record = self_play(engine, rehearsal, scramble(seed), error);
        fine = record != NULL;
        const tertius_position *game = fine ? tertius_record_position(record) : NULL;
        for (size_t ply = FIRST_PLY; fine && ply <= LAST_PLY && ply < game->count; ply++)
            if (!game->steps[ply].position.fall_count)
                weigh_pieces(&worth, rehearsal->learner, &game->steps[ply].position);
        tertius_record_free(record);
    }
    tertius_engine_free(engine);
    if (!fine)
        return false;
    printf("  piece values:");
    for (PieceType type = PAWN; type < KING; type++)
        printf(" %c %.0f", PIECE_LETTERS[type], worth.sum[type] / fmax(1, worth.pieces[type]));
    printf("\n");
    return true;
}

bool print_report(const Network *before, const Network *after, const Course *course,
                  tertius_error *error)
{
    Model *room = pages_allocate(sizeof *room);
    if (!room)
        return fail(error, TERTIUS_ERROR_MEMORY, "no memory for the report");
    print_accuracy(room, before, after, course);
    pages_free(room, sizeof *room);
    return print_piece_values(&(Rehearsal){course->rules, after, after, after}, error);
}
