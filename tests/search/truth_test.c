/* Under default settings, scores mean what the protocol says. */
#include <stdlib.h>

#include "harness.h"

static Analysis analysis_of(const tertius_position *position, const char *options, int depth)
{
    tertius_engine *engine = engine_with(options);
    tertius_limits limits = tertius_limits_none();
    limits.depth = depth;
    Analysis analysis = analyse(engine, position, limits);
    tertius_engine_free(engine);
    return analysis;
}

static int exact_mate(const tertius_position *position, int moves)
{
    tertius_engine *engine = engine_with("");
    tertius_limits limits = tertius_limits_none();
    limits.mate = moves;
    int mate = search_with(engine, position, limits).mate;
    tertius_engine_free(engine);
    return mate;
}

/* White wins only if each opponent looks after itself. */
START_TEST(a_win_that_an_opponent_could_spoil_is_no_mate)
{
    tertius_position *position = position_of(
        "classic", "4wR3/wR1wQ4wK/6wP1/rQrK1wP2bP1/3rBrN3/8/8/rPbNrP1rP3/8/bR3bQ2bK/8/bPbR3bP1bP w "
                   "- - 0 510");
    int mate = analysis_of(position, "", 8).result.mate;
    ck_assert_int_eq(exact_mate(position, 2), 0);
    ck_assert(mate == 0 || (mate > 2 && exact_mate(position, mate) > 0));
    tertius_position_free(position);
}
END_TEST

/* After each check White has one point whatever it does, and one of its moves stalemates Red. */
static const struct {
    const char *fen, *check;
} SPOILT_MATES[] = {
    {"4wK3/7wP/8/1wN3wP2/1bQ6/2bN1rP3/bN3wP1rKwB/rP1bR5/4bR3/4bK3/1bP1bPbP3/bP1bP4bP b", "Qb8"},
    {"8/wR5wBwK/3wQwP1wP1/wP4wP1wP/1bR1rB1rK2/bQ7/6wP1/3bQ2wPrP/3bN2bK1/7bR/1bP1wN4/bP1bP5 b",
     "Qlc7"}};

START_TEST(a_win_that_the_third_player_can_deny_for_free_is_a_draw)
{
    tertius_position *position = position_of("classic", SPOILT_MATES[_i].fen);
    tertius_move check = tertius_move_parse(position, SPOILT_MATES[_i].check, TERTIUS_SAN, NULL);
    tertius_engine *engine = engine_with("");
    tertius_limits limits = tertius_limits_none();
    limits.nodes = 3000;
    ck_assert_uint_ne(search_with(engine, position, limits).best, check);
    limits.search_moves = &check;
    limits.search_move_count = 1;
    ck_assert_int_lt(analyse(engine, position, limits).lines[0].expected_points[TERTIUS_BLACK],
                     1500);
    tertius_engine_free(engine);
    tertius_position_free(position);
}
END_TEST

/* Against two who move at random. */
START_TEST(every_mate_in_random_games_is_borne_out)
{
    uint64_t seed = (uint64_t)_i;
    tertius_position *position = position_of(tertius_variant_name((size_t)_i), NULL);
    int mates = 0;
    for (int round = 0; round < 400 && mates < 4; round++) {
        tertius_result result = analysis_of(position, "", 3).result;
        if (result.mate > 0 && result.mate <= 2) {
            mates++;
            REQUIRE(exact_mate(position, result.mate) > 0, "no mate in %s", fen_of(position).text);
        } else if (result.mate < 0 && result.mate >= -1) {
            tertius_result exact = analysis_of(position, "Selective=false", 3).result;
            REQUIRE(exact.mate < 0, "no loss in %s", fen_of(position).text);
        }
        tertius_position_play(position, result.best, NULL);
        if (tertius_position_outcome(position).ending != TERTIUS_ONGOING)
            while (tertius_position_undo(position))
                continue;
        wander(position, 2, &seed);
    }
    ck_assert_int_gt(mates, 0);
    tertius_position_free(position);
}
END_TEST

static const struct {
    const char *rules, *fen;
    int mate;
} OTHER_GOALS[] = {
    {"atomic", "wK7/8/2wB5/8/8/8/8/3rNrK3/8/8/8/4bK3 w", 1},
    /* Red's pawn has to take the knight. */
    {"antichess", "6wN1/8/8/6rP1/8/8/8/8/bK7/8/8/8 w", 1},
    /* White's pawn is blocked after its last step. */
    {"antichess", "8/8/wP7/8/rK7/8/8/7rP/bK7/8/8/8 w", 1},
    {"extinction", "wRwNwBwQwK3/8/8/8/1rNrBrQrK2rR/rP5wP1/8/8/bRbNbBbQbK3/bP7/8/8 w", 1},
    /* Promoting the last pawn ends the game too, but as a loss. */
    {"extinction",
     "wKwRwNwBwQ3/8/8/8/rKrRrRrQrQ3/rNrNrBrBrP1wP1/rP7/8/bKbRbRbQbQ3/bNbNbBbBbPbP2/8/8 w", 0}};

START_TEST(a_win_of_another_kind_is_a_mate_too)
{
    tertius_position *position = position_of(OTHER_GOALS[_i].rules, OTHER_GOALS[_i].fen);
    ck_assert_int_eq(exact_mate(position, 1), OTHER_GOALS[_i].mate);
    ck_assert_int_eq(analysis_of(position, "", 4).result.mate == 1, OTHER_GOALS[_i].mate);
    tertius_position_free(position);
}
END_TEST

START_TEST(finds_and_shows_a_mate_in_three)
{
    tertius_position *position = position_of("classic", "wK7/8/8/wR6wR/3rK4/8/8/8/7bK/8/8/8 w");
    Analysis analysis = analysis_of(position, "", 8);
    ck_assert_int_gt(analysis.result.mate, 0);
    ck_assert_int_gt(exact_mate(position, analysis.result.mate), 0);
    ck_assert_int_eq(analysis.lines[0].expected_points[TERTIUS_WHITE], 2000);
    tertius_position_free(position);
}
END_TEST

START_TEST(who_cannot_be_mated_has_a_point)
{
    static const char *const ALGORITHMS[] = {"", "Algorithm=paranoid", "Algorithm=maxn"};
    tertius_position *position = position_of("classic", "2wN5/1bK6/8/7wK/8/8/3rK4/8/8/8/8/8 w");
    for (int ply = 0; ply < 3; ply++) {
        Analysis analysis = analysis_of(position, ALGORITHMS[_i], 4);
        const int *points = analysis.lines[0].expected_points;
        ck_assert(points[TERTIUS_WHITE] >= 1000 && points[TERTIUS_RED] <= 1000);
        tertius_position_play(position, analysis.result.best, NULL);
    }
    tertius_position_free(position);
}
END_TEST

/* Through whole games, and so through duels. */
START_TEST(the_score_follows_from_the_points)
{
    uint64_t seed = (uint64_t)_i;
    tertius_position *position = position_of(tertius_variant_name((size_t)_i), NULL);
    for (int stage = 0; stage < 15; stage++) {
        wander(position, 16, &seed);
        tertius_info line = analysis_of(position, "", 2).lines[0];
        int points = line.expected_points[tertius_position_turn(position)];
        double curve = 1000 + 1000.0 * line.score / (1024 + abs(line.score));
        REQUIRE(line.mate || abs(line.score) == 20000 || abs((int)curve - points) <= 2,
                "%d centipawns for %d points", line.score, points);
    }
    tertius_position_free(position);
}
END_TEST

static const char *const WON_ENDINGS[] = {
    "wKwQwR5/8/8/8/4rK3/8/8/8/4bK3/8/8/8 w", "wKwRwR5/8/8/8/4rK3/8/8/8/4bK3/8/8/8 w",
    "wKwQ6/8/8/8/4rK3/8/8/8/4bK3/8/8/8 w", "wKwR6/wPwP6/8/8/4rK3/8/8/8/4bK3/8/8/8 w"};

START_TEST(converts_a_won_ending)
{
    tertius_position *position = position_of("classic", WON_ENDINGS[_i]);
    tertius_engine *engine = engine_with("");
    tertius_limits limits = tertius_limits_none();
    while (tertius_position_outcome(position).ending == TERTIUS_ONGOING) {
        limits.nodes = tertius_position_turn(position) == TERTIUS_WHITE ? 5000 : 500;
        tertius_position_play(position, search_with(engine, position, limits).best, NULL);
    }
    ck_assert_int_eq(tertius_position_outcome(position).half_points[TERTIUS_WHITE], 4);
    tertius_engine_free(engine);
    tertius_position_free(position);
}
END_TEST

static bool can_be_taken(tertius_position *position, int plies)
{
    tertius_move moves[TERTIUS_MAX_MOVES];
    bool is_taken = false;
    for (size_t i = tertius_position_moves(position, moves); !is_taken && i-- > 0;) {
        tertius_move_details details;
        tertius_move_describe(position, moves[i], &details);
        tertius_position_play(position, moves[i], NULL);
        is_taken = details.captured_cell != TERTIUS_NO_CELL ||
                   (plies > 1 && can_be_taken(position, plies - 1));
        tertius_position_undo(position);
    }
    return is_taken;
}

static const char *const NEAR_THE_DRAW[] = {"wKwRwB5/8/8/8/4rK3/8/8/8/4bK3/8/8/8 w - - 120 400",
                                            "wKwRwN5/8/8/8/4rK3/8/8/8/4bK3/8/8/8 w - - 135 400",
                                            "wKwRwB5/8/8/8/4rK3/8/8/8/4bK3/8/8/8 w - - 144 400"};

START_TEST(gives_no_piece_away_to_put_off_the_draw)
{
    tertius_position *position = position_of("classic", NEAR_THE_DRAW[_i]);
    tertius_position_play(position, analysis_of(position, "", 6).result.best, NULL);
    ck_assert(!can_be_taken(position, 2));
    tertius_position_free(position);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("what scores mean");
    TCase *truth = add_case(suite, "truth");
    tcase_add_test(truth, a_win_that_an_opponent_could_spoil_is_no_mate);
    tcase_add_loop_test(truth, a_win_that_the_third_player_can_deny_for_free_is_a_draw, 0,
                        COUNT_OF(SPOILT_MATES));
    tcase_add_loop_test(truth, every_mate_in_random_games_is_borne_out, 0, VARIANT_COUNT);
    tcase_add_loop_test(truth, a_win_of_another_kind_is_a_mate_too, 0, COUNT_OF(OTHER_GOALS));
    tcase_add_test(truth, finds_and_shows_a_mate_in_three);
    tcase_add_loop_test(truth, who_cannot_be_mated_has_a_point, 0, 3);
    tcase_add_loop_test(truth, the_score_follows_from_the_points, 0, VARIANT_COUNT);
    tcase_add_loop_test(truth, converts_a_won_ending, 0, COUNT_OF(WON_ENDINGS));
    tcase_add_loop_test(truth, gives_no_piece_away_to_put_off_the_draw, 0, COUNT_OF(NEAR_THE_DRAW));
    return suite;
}
