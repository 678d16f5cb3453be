#include <math.h>
#include <stdlib.h>

#include "api/game.h"
#include "eval/eval.h"
#include "eval/points.h"
#include "forecast.h"
#include "kernel/kernel.h"
#include "rules/play.h"
#include "rules/setup.h"
#undef COUNT_OF
#include "harness.h"

static Colour turned(Colour player)
{
    return player == NOBODY ? NOBODY : next_of(player);
}

/* Everything moved on by one seat. */
static Position rotated(const Position *position)
{
    Setup setup = setup_empty(position->rules, false);
    FOR_EACH_CELL (cell, occupied_cells(position)) {
        Piece piece = position->board[cell];
        setup.board[(cell + THIRD_CELLS) % CELLS] =
            (uint8_t)(make_piece(turned(colour_of(piece)), type_of(piece)) |
                      (piece & PROMOTED_MARK));
    }
    FOR_EACH_PLAYER (player)
        for (PieceType type = PAWN; type < KING; type++)
            setup.hand[turned(player)][type] = position->hand[player][type];
    setup.turn = turned(position->turn);
    setup.fall_count = position->fall_count;
    setup.falls[0] = (Fall){(uint8_t)turned(position->falls[0].player),
                            (uint8_t)turned(position->falls[0].captor)};
    Position result;
    REQUIRE(position_from_setup(&result, &setup, NULL), "the rotation is refused");
    return result;
}

static void check_rotation(const tertius_position *game)
{
    const Position *position = current(game);
    Position other = rotated(position);
    Strengths before = kernel_for(position)->strengths(position),
              after = kernel_for(&other)->strengths(&other);
    int sum = 0;
    FOR_EACH_PLAYER (player) {
        int value = value_for(position, before, player);
        REQUIRE(value == value_for(&other, after, turned(player)), "a seat matters at ply %d",
                position->ply);
        sum += value;
    }
    REQUIRE(sum == 0, "the values add up to %d", sum);
}

/* The tuner works from the trace, in floating point. */
static void check_trace(const tertius_position *game)
{
    const Position *position = current(game);
    Samples samples = {0};
    REQUIRE(samples_add(&samples, position, (Sample){0}), "no memory");
    Fit fit = fit_from_engine(position->rules->weights);
    float chance[PLAYERS];
    forecast(&fit, &samples, samples.items, chance);
    Strengths strengths = kernel_for(position)->strengths(position);
    FOR_EACH_PLAYER (player) {
        if (is_out(position, player) || is_out(position, next_of(player)))
            continue;
        float odds = 2 * chance[player] - 1, traced = fit.scale * odds / (1 - fabsf(odds));
        int lead = 2 * (strengths.half[player] - strengths.half[next_of(player)]);
        REQUIRE(fabsf(traced - (float)lead) < 4.5F, "a lead of %d is traced as %f at ply %d", lead,
                traced, position->ply);
    }
    samples_free(&samples);
}

static void check_accumulator(const tertius_position *game)
{
    const GameStep *step = &game->steps[game->count - 1];
    Accumulator followed = accumulate(&step[-1].position), fresh = accumulate(&step->position);
    Position after;
    play_move((Edit){&after, true, eval_note_piece, &followed}, &step[-1].position, step->move);
    REQUIRE(followed.pawn_key == fresh.pawn_key, "the pawn key drifts");
    FOR_EACH_PLAYER (colour)
        REQUIRE(followed.placement[colour] == fresh.placement[colour] &&
                    followed.force[colour] == fresh.force[colour],
                "the accumulator drifts");
}

START_TEST(holds_through_random_games)
{
    uint64_t seed = (uint64_t)_i;
    tertius_position *game = position_of(tertius_variant_name((size_t)_i % VARIANT_COUNT), NULL);
    for (int ply = 0; ply < 300; ply++) {
        wander(game, 1, &seed);
        check_rotation(game);
        check_trace(game);
        check_accumulator(game);
    }
    tertius_position_free(game);
}
END_TEST

static int white_value(const char *rules, const char *fen)
{
    int values[TERTIUS_PLAYERS];
    tertius_position *position = position_of(rules, fen);
    tertius_evaluate(position, values);
    tertius_position_free(position);
    return values[WHITE];
}

START_TEST(values_hands_and_commanded_armies)
{
#define BOARD "wK7/8/8/8/rQ7/8/8/8/bK7/8/8/8"
    ck_assert_int_gt(white_value("reale", BOARD "[wR] w - - 0 9 rw"),
                     white_value("reale", BOARD " w - - 0 9 rw") + 100);
    ck_assert_int_gt(white_value("takeover", BOARD " w - - 0 9 rw"), EVEN_DUEL + 200);
    ck_assert_int_lt(white_value("takeover", BOARD " w - - 0 9 rb"), EVEN_DUEL - 200);
    ck_assert_int_lt(abs(white_value("takeover", BOARD " w - - 0 9 r-") - EVEN_DUEL), 200);
}
END_TEST

/* The sums are kept in 16 bits. */
START_TEST(the_largest_army_does_not_wrap_around)
{
#define QUEENS "wQwQwQwQwQwQwQwQ/"
    const char *rules = tertius_variant_name((size_t)_i);
    ck_assert_int_gt(white_value(rules, "wKwQwQwQwQwQwQwQ/" QUEENS QUEENS QUEENS
                                        "rK7/rPrP6/8/8/bK7/bPbP6/8/wQwQwQwQwQwQwQwQ w"),
                     10000);
}
END_TEST

START_TEST(expected_points_follow_the_curve)
{
    tertius_position *game = position_of("classic", NULL);
    for (int score = -10000; score <= 10000; score += 250) {
        int points[PLAYERS];
        expected_points(current(game), (Strengths){{0}}, score, points);
        double wanted = 1000 + 1000.0 * score / (POINTS_SCALE[FIT_CLASSIC] + abs(score));
        REQUIRE(fabs(points[WHITE] - wanted) < 4, "%d points for %d", points[WHITE], score);
        REQUIRE(points[RED] == points[BLACK] && points[WHITE] + 2 * points[RED] == 3000,
                "unfair shares");
    }
    tertius_position_free(game);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("evaluation");
    TCase *eval = add_case(suite, "eval");
    tcase_add_loop_test(eval, holds_through_random_games, 0, 3 * VARIANT_COUNT);
    tcase_add_test(eval, values_hands_and_commanded_armies);
    tcase_add_loop_test(eval, the_largest_army_does_not_wrap_around, 0, VARIANT_COUNT);
    tcase_add_test(eval, expected_points_follow_the_curve);
    return suite;
}
