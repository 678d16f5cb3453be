/* Seeded simulations of whole tournaments. In each round the opening favours some seats, and some
 * engines, so that its games depend on each other as real ones do. */
#include "common/hash.h"
#include "match/stats/standings.h"
#include "match/tournament/schedule.h"
#include "support/random.h"
#include "support/suite.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_ROUNDS = 20000, ROUND_GAMES = 6 };

typedef struct World {
    uint64_t seed;
    size_t engines;
    double strength[3];
    double draw_rate;
} World;

static double uniform(World *world)
{
    return ((double)random_below(&world->seed, 1U << 30) + 0.5) / (1U << 30);
}

static void play_round(World *world, const Schedule *schedule, GameResult games[ROUND_GAMES])
{
    double seat_luck[3], engine_luck[3];
    for (int i = 0; i < 3; i++) {
        seat_luck[i] = 2 * uniform(world);
        engine_luck[i] = 2 * uniform(world);
    }
    for (int g = 0; g < ROUND_GAMES; g++) {
        double form[3];
        bool drawn = uniform(world) < world->draw_rate;
        for (int seat = 0; seat < 3; seat++) {
            int engine = games[g].players[seat] = schedule->seatings[g].entrants[seat];
            form[seat] = world->strength[engine] + seat_luck[seat] + engine_luck[engine] -
                         log(-log(uniform(world)));
        }
        for (int seat = 0; seat < 3; seat++) {
            int beaten = (form[seat] > form[(seat + 1) % 3]) + (form[seat] > form[(seat + 2) % 3]);
            games[g].half_points[seat] = (uint8_t)(drawn ? 2 : 2 * beaten);
        }
    }
}

/* Each opening's games are played `repeats` times. The players come out in the order of their
 * numbers. */
static void simulate_repeats(World *world, size_t openings, size_t repeats, Standing players[3])
{
    static const char *const names[] = {"0", "1", "2"};
    Schedule schedule = schedule_new(world->engines, false);
    Results results = {0};
    for (size_t i = 0; i < world->engines && i < COUNT_OF(names); i++)
        results_add_player(&results, names[i]);
    for (size_t opening = 0; opening < openings; opening++) {
        GameResult games[ROUND_GAMES];
        play_round(world, &schedule, games);
        for (size_t i = 0; i < repeats * ROUND_GAMES; i++) {
            uint64_t key = hash_number(0, opening);
            GameKeys keys = {.game = hash_number(key, i),
                             .round = hash_number(key, i / ROUND_GAMES),
                             .opening = key};
            results_add_game(&results, keys, games[i % ROUND_GAMES], ROUND_GAMES);
        }
    }
    Standings standings = standings_of(&results, names[0], NULL);
    for (size_t i = 0; i < world->engines; i++)
        players[standings.players[i].name[0] - '0'] = standings.players[i];
    standings_free(&standings);
    results_free(&results);
    free(schedule.seatings);
}

static void simulate(World *world, size_t rounds, Standing players[3])
{
    simulate_repeats(world, rounds, 1, players);
}

static const struct {
    World world;
    size_t rounds;
} COVERAGE[] = {
    {{1, 2, {0, 0}, 0.2}, 10},        {{2, 2, {0.6, 0}, 0.2}, 60},    {{3, 3, {0, 0, 0}, 0.6}, 40},
    {{4, 3, {1.0, 0.3, 0}, 0.1}, 20}, {{5, 3, {2.5, 0, 0}, 0.0}, 40},
};

static bool covers(Estimate estimate, Estimate truth)
{
    return fabs(estimate.value - truth.value) <= estimate.error;
}

START_TEST(error_bars_cover_the_truth_95_times_in_100)
{
    enum { TRIALS = 1000 };
    World world = COVERAGE[_i].world;
    Standing truth[3], seen[3];
    simulate(&world, MOST_ROUNDS, truth);
    int elo = 0, points = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        simulate(&world, COVERAGE[_i].rounds, seen);
        elo += covers(seen[0].elo, truth[0].elo);
        points += covers(seen[0].per_game, truth[0].per_game);
    }
    printf("%zu engines, %zu rounds: of %d bars, %d cover the Elo and %d the points\n",
           world.engines, COVERAGE[_i].rounds, TRIALS, elo, points);
    ck_assert(elo >= 925 && elo <= 975);
    ck_assert(points >= 925 && points <= 975);
}
END_TEST

START_TEST(repeated_rounds_do_not_narrow_the_error)
{
    World first = COVERAGE[_i].world, second = first;
    Standing once[3], often[3];
    simulate_repeats(&first, 30, 1, once);
    simulate_repeats(&second, 30, 6, often);
    ck_assert_uint_eq(often[0].games, 6 * once[0].games);
    ck_assert_double_eq_tol(often[0].elo.error, once[0].elo.error, 1e-6);
    ck_assert_double_eq_tol(often[0].per_game.error, once[0].per_game.error, 1e-9);
}
END_TEST

static SprtUnit play_unit(World *world, const Schedule *schedule)
{
    GameResult games[ROUND_GAMES];
    Tally score = {0};
    play_round(world, schedule, games);
    for (int i = 0; i < ROUND_GAMES * 9; i++)
        if (games[i / 9].players[i % 3] == 0 && games[i / 9].players[i / 3 % 3] != 0)
            tally_add(&score, pair_score(&games[i / 9], i % 3, i / 3 % 3));
    return (SprtUnit){score.sum / score.count, 1, ROUND_GAMES};
}

static SprtVerdict run_sprt(World *world, const Schedule *schedule, SprtBounds bounds)
{
    Sprt sprt = sprt_new(bounds);
    while (sprt.verdict == SPRT_UNDECIDED)
        sprt_add_unit(&sprt, play_unit(world, schedule));
    return sprt.verdict;
}

enum { SPRT_TRIALS = 1000 };

static int count_passes(World world, SprtBounds bounds)
{
    Schedule schedule = schedule_new(2, false);
    int passes = 0;
    for (int trial = 0; trial < SPRT_TRIALS; trial++)
        passes += run_sprt(&world, &schedule, bounds) == SPRT_H1;
    free(schedule.seatings);
    printf("SPRT [%.0f, %.0f]%s, alpha %g: %d of %d pass\n", bounds.elo0, bounds.elo1,
           bounds.normalized ? " nElo" : "", bounds.alpha, passes, SPRT_TRIALS);
    return passes;
}

START_TEST(equal_engines_pass_at_the_rate_alpha)
{
    const SprtBounds bounds[] = {{0, 20, 0.05, 0.05, false},
                                 {0, 50, 0.05, 0.05, false},
                                 {0, 30, 0.2, 0.05, false},
                                 {0, 20, 0.05, 0.05, true}};
    double rate = count_passes((World){6, 2, {0, 0}, 0.2}, bounds[_i]) / (double)SPRT_TRIALS;
    ck_assert_double_eq_tol(rate, bounds[_i].alpha, 0.4 * bounds[_i].alpha);
}
END_TEST

START_TEST(a_gain_of_elo1_fails_at_the_rate_beta)
{
    World world = {7, 2, {0.3, 0}, 0.2};
    Standing truth[3];
    simulate(&world, MOST_ROUNDS, truth);
    SprtBounds bounds = {0, truth[0].elo.value - truth[1].elo.value, 0.05, 0.05, false};
    ck_assert_double_eq_tol(1 - count_passes(world, bounds) / (double)SPRT_TRIALS, 0.05, 0.025);
}
END_TEST

START_TEST(a_gain_of_elo1_in_normalised_elo_fails_at_the_rate_beta)
{
    World world = {9, 2, {0.2, 0}, 0.2};
    Schedule schedule = schedule_new(2, false);
    double sum = 0, squares = 0;
    for (int round = 0; round < MOST_ROUNDS; round++) {
        double lead = play_unit(&world, &schedule).score - 0.5;
        sum += lead / MOST_ROUNDS;
        squares += lead * lead / MOST_ROUNDS;
    }
    free(schedule.seatings);
    double elo = 800 / M_LN10 * sum / sqrt(ROUND_GAMES * (squares - sum * sum));
    int passes = count_passes(world, (SprtBounds){0, elo, 0.05, 0.05, true});
    ck_assert_double_eq_tol(1 - passes / (double)SPRT_TRIALS, 0.05, 0.025);
}
END_TEST

START_TEST(like_rounds_give_a_late_verdict_and_no_nan)
{
    const struct {
        double score;
        size_t rounds;
        SprtVerdict verdict;
    } cases[] = {{0.5, 120, SPRT_H0}, {1, 15, SPRT_H1}, {0, 15, SPRT_H0}};
    Sprt sprt = sprt_new((SprtBounds){0, 10, 0.05, 0.05, false});
    for (int round = 0; round < 1000 && sprt.verdict == SPRT_UNDECIDED; round++) {
        sprt_add_unit(&sprt, (SprtUnit){cases[_i].score, 1, ROUND_GAMES});
        REQUIRE(isfinite(sprt.llr), "no number after %d rounds", round);
    }
    ck_assert_int_eq(sprt.verdict, cases[_i].verdict);
    ck_assert_uint_eq(sprt.rounds, cases[_i].rounds);
}
END_TEST

START_TEST(like_rounds_leave_a_finite_rating_and_some_error)
{
    World worlds[] = {{8, 2, {0, 0}, 1}, {8, 3, {0, 0, 0}, 1}, {8, 3, {200, 100, 0}, 0}};
    for (size_t rounds = 1; rounds <= 100; rounds *= 10) {
        Standing seen[3];
        simulate(&worlds[_i], rounds, seen);
        ck_assert(isfinite(seen[0].elo.value) && isfinite(seen[0].elo.error));
        ck_assert(seen[0].elo.error > 1 && seen[0].per_game.error > 0.01);
        ck_assert(seen[0].elo.value >= seen[1].elo.value);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("statistics");
    TCase *ratings = add_case(suite, "ratings"), *sprt = add_case(suite, "sprt");
    tcase_add_loop_test(ratings, error_bars_cover_the_truth_95_times_in_100, 0, COUNT_OF(COVERAGE));
    tcase_add_loop_test(ratings, like_rounds_leave_a_finite_rating_and_some_error, 0, 3);
    tcase_add_loop_test(ratings, repeated_rounds_do_not_narrow_the_error, 0, COUNT_OF(COVERAGE));
    tcase_add_loop_test(sprt, equal_engines_pass_at_the_rate_alpha, 0, 4);
    tcase_add_test(sprt, a_gain_of_elo1_in_normalised_elo_fails_at_the_rate_beta);
    tcase_add_test(sprt, a_gain_of_elo1_fails_at_the_rate_beta);
    tcase_add_loop_test(sprt, like_rounds_give_a_late_verdict_and_no_nan, 0, 3);
    return suite;
}
