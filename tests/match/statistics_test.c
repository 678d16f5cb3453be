/* Seeded simulations of whole tournaments. In each round the opening favours some seats, and some
 * engines, so that its games depend on each other as real ones do. */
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

/* The players come out in the order of their numbers. */
static void simulate(World *world, size_t rounds, Standing players[3])
{
    static Counted names[] = {{"0", 0}, {"1", 0}, {"2", 0}};
    Schedule schedule = schedule_new(world->engines, false);
    Results results = {.games = calloc(rounds * ROUND_GAMES, sizeof(GameResult)),
                       .rounds = calloc(rounds, sizeof(RoundResult)),
                       .players = names,
                       .game_index.count = rounds * ROUND_GAMES,
                       .round_index.count = rounds,
                       .player_index.count = world->engines};
    for (uint32_t round = 0; round < rounds; round++) {
        play_round(world, &schedule, results.games + round * ROUND_GAMES);
        for (uint32_t game = round * ROUND_GAMES; game < (round + 1) * ROUND_GAMES; game++) {
            results.games[game].earlier = results.rounds[round].latest;
            results.rounds[round].latest = game + 1;
        }
    }
    Standings standings = standings_of(&results);
    for (size_t i = 0; i < world->engines; i++)
        players[standings.players[i].name[0] - '0'] = standings.players[i];
    standings_free(&standings);
    free(results.games);
    free(results.rounds);
    free(schedule.seatings);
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

static SprtVerdict run_sprt(World *world, const Schedule *schedule, SprtBounds bounds)
{
    Sprt sprt = sprt_new(bounds);
    while (sprt.verdict == SPRT_UNDECIDED) {
        GameResult games[ROUND_GAMES];
        Tally score = {0};
        play_round(world, schedule, games);
        for (int i = 0; i < ROUND_GAMES * 9; i++)
            if (games[i / 9].players[i % 3] == 0 && games[i / 9].players[i / 3 % 3] != 0)
                tally_add(&score, pair_score(&games[i / 9], i % 3, i / 3 % 3));
        sprt_add_round(&sprt, score.sum / score.count);
    }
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
    printf("SPRT [%.0f, %.0f], alpha %g: %d of %d pass\n", bounds.elo0, bounds.elo1, bounds.alpha,
           passes, SPRT_TRIALS);
    return passes;
}

START_TEST(equal_engines_pass_at_the_rate_alpha)
{
    const SprtBounds bounds[] = {{0, 20, 0.05, 0.05}, {0, 50, 0.05, 0.05}, {0, 30, 0.2, 0.05}};
    double rate = count_passes((World){6, 2, {0, 0}, 0.2}, bounds[_i]) / (double)SPRT_TRIALS;
    ck_assert_double_eq_tol(rate, bounds[_i].alpha, 0.4 * bounds[_i].alpha);
}
END_TEST

START_TEST(a_gain_of_elo1_fails_at_the_rate_beta)
{
    World world = {7, 2, {0.3, 0}, 0.2};
    Standing truth[3];
    simulate(&world, MOST_ROUNDS, truth);
    SprtBounds bounds = {0, truth[0].elo.value - truth[1].elo.value, 0.05, 0.05};
    ck_assert_double_eq_tol(1 - count_passes(world, bounds) / (double)SPRT_TRIALS, 0.05, 0.025);
}
END_TEST

START_TEST(like_rounds_give_a_late_verdict_and_no_nan)
{
    const struct {
        double score;
        size_t rounds;
        SprtVerdict verdict;
    } cases[] = {{0.5, 120, SPRT_H0}, {1, 15, SPRT_H1}, {0, 15, SPRT_H0}};
    Sprt sprt = sprt_new((SprtBounds){0, 10, 0.05, 0.05});
    for (int round = 0; round < 1000; round++) {
        sprt_add_round(&sprt, cases[_i].score);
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
    tcase_add_loop_test(sprt, equal_engines_pass_at_the_rate_alpha, 0, 3);
    tcase_add_test(sprt, a_gain_of_elo1_fails_at_the_rate_beta);
    tcase_add_loop_test(sprt, like_rounds_give_a_late_verdict_and_no_nan, 0, 3);
    return suite;
}
