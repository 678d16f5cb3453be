/* Numbers out of range, and text that is missing, get an answer and never a crash. */
#include "support/positions.h"
#include "support/random.h"
#include "support/suite.h"

#include <limits.h>
#include <tertius/tertius.h>

static const int WILD[] = {INT_MIN, -2, TERTIUS_CELLS, 1000, INT_MAX};

static bool is_empty(tertius_cells cells)
{
    return !(cells.thirds[0] | cells.thirds[1] | cells.thirds[2]);
}

START_TEST(numbers_out_of_range)
{
    int wild = WILD[_i];
    const tertius_cells none = {{0}};
    tertius_position *position = position_of("reale", NULL);
    ck_assert_ptr_null(tertius_cell_name(wild));
    ck_assert_ptr_null(tertius_ending_name(wild));
    ck_assert_ptr_null(tertius_variant_name((size_t)wild));
    ck_assert_ptr_null(tertius_option_at((size_t)wild));
    ck_assert_ptr_null(tertius_position_new(NULL, false, wild, NULL));
    ck_assert(is_empty(tertius_attacks(wild, TERTIUS_PAWN, 9, none)));
    ck_assert(is_empty(tertius_attacks(TERTIUS_RED, wild, 9, none)));
    ck_assert(is_empty(tertius_attacks(TERTIUS_RED, TERTIUS_QUEEN, wild, none)));
    ck_assert(is_empty(tertius_position_checkers(position, wild)));
    ck_assert(is_empty(tertius_position_vital_pieces(position, wild)));
    ck_assert(is_empty(tertius_move_blast(position, (tertius_move)wild)));
    ck_assert_int_eq(tertius_position_piece(position, wild).type, TERTIUS_NO_PIECE);
    ck_assert_int_eq(tertius_position_hand(position, wild, TERTIUS_PAWN), 0);
    ck_assert_int_eq(tertius_position_hand(position, TERTIUS_RED, wild), 0);
    ck_assert(!tertius_position_is_out(position, wild));
    char points[TERTIUS_POINTS_TEXT_SIZE];
    tertius_points_text((int[]){wild, wild, wild}, points);
    ck_assert_str_eq(points, "*");

    tertius_record *record = tertius_record_new(position, NULL);
    ck_assert_uint_eq(tertius_record_move(record, (size_t)wild), TERTIUS_NO_MOVE);
    ck_assert_ptr_null(tertius_record_comment(record, (size_t)wild));
    ck_assert_ptr_null(tertius_record_tag_name(record, (size_t)wild));
    tertius_record_free(record);
    tertius_position_free(position);
}
END_TEST

START_TEST(missing_text)
{
    tertius_position *position = position_of("classic", NULL);
    tertius_engine *engine = tertius_engine_new(NULL);
    tertius_record *record = tertius_record_new(position, NULL);
    ck_assert_int_eq(tertius_cell_parse(NULL), TERTIUS_NO_CELL);
    ck_assert_ptr_null(tertius_position_from_fen(NULL, false, NULL, NULL));
    ck_assert_uint_eq(tertius_move_parse(position, NULL, TERTIUS_SAN, NULL), TERTIUS_NO_MOVE);
    ck_assert(!tertius_engine_set_option(engine, NULL, "1", NULL));
    ck_assert(!tertius_engine_set_option(engine, "Hash", NULL, NULL));
    ck_assert_ptr_null(tertius_record_tag(record, NULL));
    ck_assert(!tertius_record_set_tag(record, NULL, "a", NULL));
    ck_assert(!tertius_record_set_tag(record, "White", NULL, NULL));
    tertius_record_free(record);
    tertius_engine_free(engine);
    tertius_position_free(position);
}
END_TEST

static bool is_listed(const tertius_position *position, tertius_move move)
{
    tertius_move moves[TERTIUS_MAX_MOVES];
    for (size_t i = tertius_position_moves(position, moves); i-- > 0;)
        if (moves[i] == move)
            return true;
    return false;
}

START_TEST(any_number_as_a_move)
{
    tertius_position *position = position_of(_i ? "reale" : "classic", NULL);
    uint64_t seed = 1;
    for (uint32_t i = 0; i < 1 << 17; i++) {
        tertius_move move = i < 1 << 16 ? i : random_below(&seed, UINT32_MAX) >> i % 16;
        bool legal = is_listed(position, move), playable = legal || move == TERTIUS_RESIGN;
        char text[TERTIUS_MOVE_TEXT_SIZE];
        tertius_move_details details;
        REQUIRE(tertius_move_describe(position, move, &details) == legal, "%#x", move);
        REQUIRE(tertius_move_text(position, move, TERTIUS_SAN, text) == playable, "%#x", move);
        REQUIRE(tertius_position_play(position, move, NULL) == playable, "%#x", move);
        tertius_position_undo(position);
    }
    tertius_position_free(position);
}
END_TEST

static tertius_signal stop_soon(void *user)
{
    return ++*(int *)user > 3 ? TERTIUS_STOP : TERTIUS_CONTINUE;
}

START_TEST(extreme_limits)
{
    static const int64_t EXTREMES[] = {TERTIUS_NO_LIMIT, INT64_MIN + 1, -1, 0, 1, INT64_MAX};
    tertius_position *position = position_of("classic", NULL);
    tertius_engine *engine = tertius_engine_new(NULL);
    uint64_t seed = 2;
    for (int round = 0; round < 300; round++) {
        tertius_limits limits = tertius_limits_none();
        int64_t *members[] = {limits.time_ms,       limits.increment_ms, &limits.moves_to_go,
                              &limits.move_time_ms, &limits.depth,       &limits.nodes,
                              &limits.mate};
        for (int i = 0; i < COUNT_OF(members); i++)
            *members[i] = EXTREMES[random_below(&seed, COUNT_OF(EXTREMES))];
        int polls = 0;
        tertius_callbacks callbacks = {.user = &polls, .poll = stop_soon};
        tertius_result result;
        REQUIRE(tertius_engine_search(engine, position, &limits, &callbacks, &result, NULL) &&
                    is_listed(position, result.best),
                "no legal move in round %d", round);
    }
    tertius_engine_free(engine);
    tertius_position_free(position);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("bad arguments");
    TCase *calls = add_case(suite, "calls");
    tcase_add_loop_test(calls, numbers_out_of_range, 0, COUNT_OF(WILD));
    tcase_add_test(calls, missing_text);
    tcase_add_loop_test(calls, any_number_as_a_move, 0, 2);
    tcase_add_test(calls, extreme_limits);
    return suite;
}
