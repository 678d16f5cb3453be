/* The table, the clock, the static exchange and perft, each by itself. */
#include "api/engine.h"
#include "api/game.h"
#include "kernel/kernel.h"
#include "search/alphabeta/score.h"
#include "tactics/see.h"
#undef COUNT_OF
#include "harness.h"

START_TEST(the_table_gives_back_what_it_was_given)
{
    Table table = {0};
    Hash hash = {0};
    ck_assert(hash_resize(&hash, 3));
    table_attach(&table, hash);
    Entry stored = {make_promotion(95, 94, QUEEN), -WIN, NO_SCORE, MAX_DEPTH, LOWER_BOUND}, found;
    table_store(&table, UINT64_MAX, stored);
    ck_assert(table_find(&table, UINT64_MAX, &found));
    ck_assert_mem_eq(&found, &stored, sizeof found);
    ck_assert(!table_find(&table, UINT64_MAX ^ (uint64_t)1 << 20, &found));

    bucket_of(&table, UINT64_MAX)->slots[0].data ^= 1; /* as if torn by two writers */
    ck_assert(!table_find(&table, UINT64_MAX, &found));
    hash_free(&hash);
}
END_TEST

/* Keeps every key and fills the rest of each entry at random, as the worst of collisions would. */
static void scramble_table(const Table *table, uint64_t *seed)
{
    for (size_t i = 0; i < table->mebibytes * BUCKETS_PER_MIB * BUCKET_SLOTS; i++) {
        Slot *slot = &table->buckets[i / BUCKET_SLOTS].slots[i % BUCKET_SLOTS];
        if (slot->data)
            slot_write(slot, slot->check ^ slot->data, random_next(seed));
    }
}

START_TEST(a_damaged_table_yields_no_illegal_move)
{
    static const char *const METHODS[] = {"Algorithm=brs,Threads=2", "Algorithm=maxn,Threads=2",
                                          "Algorithm=paranoid,MultiPV=3"};
    uint64_t seed = (uint64_t)_i;
    tertius_engine *engine = engine_with("");
    tertius_position *position = position_of(tertius_variant_name((size_t)_i), NULL);
    tertius_limits limits = tertius_limits_none();
    limits.nodes = 3000;
    for (int stage = 0; stage < 6; stage++) {
        wander(position, 20, &seed);
        set_options(engine, METHODS[stage % COUNT_OF(METHODS)]);
        search_with(engine, position, limits);
        table_attach(&engine->alphabeta.table, engine->search.hash);
        scramble_table(&engine->alphabeta.table, &seed);
        ck_assert(can_play(current(position), search_with(engine, position, limits).best));
    }
    tertius_position_free(position);
    tertius_engine_free(engine);
}
END_TEST

static Budget budget_with(const tertius_limits *limits, Colour player, int overhead_ms)
{
    Settings settings = {.move_overhead_ms = overhead_ms, .parameters = DEFAULT_PARAMETERS};
    return budget_for(limits, player, &settings);
}

/* Every move overruns as far as it may, and the overhead is really lost. */
START_TEST(the_clock_never_runs_out)
{
    enum { OVERHEAD = 10 };
    static const struct {
        int64_t time, increment, period;
    } CONTROLS[] = {{100, 20, 0}, {1000, 20, 0}, {60000, 1000, 0}, {2000, 0, 40}, {100, 0, 1}};
    tertius_limits limits = tertius_limits_none();
    int64_t *clock = &limits.time_ms[RED], period = CONTROLS[_i].period;
    *clock = CONTROLS[_i].time;
    limits.increment_ms[RED] = CONTROLS[_i].increment;
    for (int move = 0; move < 400; move++) {
        limits.moves_to_go = period ? period - move % period : TERTIUS_NO_LIMIT;
        Budget budget = budget_with(&limits, RED, OVERHEAD);
        REQUIRE(budget.usual_ms <= budget.most_ms && (move > 0 || budget.usual_ms > 0),
                "a useless budget");
        *clock -= budget.most_ms + OVERHEAD;
        REQUIRE(*clock >= 0, "the flag fell at move %d", move);
        *clock += CONTROLS[_i].increment + (limits.moves_to_go == 1 ? CONTROLS[_i].time : 0);
    }
}
END_TEST

START_TEST(odd_clocks_get_sane_budgets)
{
    tertius_limits limits = tertius_limits_none();
    ck_assert_int_eq(budget_with(&limits, RED, 10).most_ms, UNLIMITED_MS);
    limits.time_ms[WHITE] = limits.increment_ms[WHITE] = INT64_MAX;
    ck_assert_int_gt(budget_with(&limits, WHITE, 10).most_ms, 1000000);
    limits.time_ms[BLACK] = INT64_MIN + 1;
    ck_assert_int_eq(budget_with(&limits, BLACK, 10).most_ms, 0);
    ck_assert_int_eq(budget_with(&limits, RED, 10).most_ms, 0);
}
END_TEST

static const struct {
    const char *rules, *fen, *move;
    int balance;
} TRADES[] = {
    {"classic", "1wK6/wR7/8/8/2rK5/8/7rN/8/6bK1/8/8/8 w", "a2a6", 300},
    {"classic", "1wK6/wR7/8/8/2rK5/6rP1/7rN/8/6bK1/8/8/8 w", "a2a6", 300 - 480},
    /* The third player takes back. */
    {"classic", "1wK6/wR7/8/8/2rK5/8/bR6rN/8/6bK1/8/8/8 w", "a2a6", 300 - 480},
    /* A rook behind the first makes taking back too dear. */
    {"classic", "wRwK6/wR7/8/8/2rK5/8/bQ6rN/8/6bK1/8/8/8 w", "a2a6", 300},
    /* A frozen pawn defends nothing, and a piece that is reborn is hardly lost. */
    {"survival", "1wK6/wR7/8/8/8/6rP1/7rN/8/6bK1/8/8/8 w - - 0 9 rb", "a2a6", 300},
    {"circe", "1wK6/wR7/8/8/2rK5/8/7rN/8/6bK1/8/8/8 w", "a2a6", 25},
};

START_TEST(exchanges_come_out_right)
{
    tertius_position *position = position_of(TRADES[_i].rules, TRADES[_i].fen);
    Move move = tertius_move_parse(position, TRADES[_i].move, TERTIUS_COORDINATES, NULL);
    ck_assert(see_reaches(current(position), move, TRADES[_i].balance));
    ck_assert(!see_reaches(current(position), move, TRADES[_i].balance + 1));
    tertius_position_free(position);
}
END_TEST

START_TEST(perft_is_the_same_with_threads_and_a_table)
{
    uint64_t seed = (uint64_t)_i, leaves = 0;
    tertius_engine *engine = engine_with("Threads=3,Perft Hash=true");
    const char *rules = tertius_variant_name((size_t)_i);
    bool needs_every_type = rule_set_named(rules)->goal == WIPE_OUT_A_TYPE;
    tertius_position *position = position_of(
        rules, needs_every_type ? NULL : "wR3wK3/1wP6/8/8/rK7/rP7/8/bP7/bK7/bP7/8/8 w a1");
    int depth = needs_every_type ? 5 : 7;
    wander(position, 2, &seed);
    ck_assert(tertius_engine_perft(engine, position, depth, NULL, &leaves, NULL));
    ck_assert_uint_eq(leaves,
                      kernel_for(current(position))->count_leaves(current(position), depth));
    tertius_position_free(position);
    tertius_engine_free(engine);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("parts of the search");
    TCase *parts = add_case(suite, "parts");
    tcase_add_test(parts, the_table_gives_back_what_it_was_given);
    tcase_add_loop_test(parts, a_damaged_table_yields_no_illegal_move, 0, VARIANT_COUNT);
    tcase_add_loop_test(parts, the_clock_never_runs_out, 0, 5);
    tcase_add_test(parts, odd_clocks_get_sane_budgets);
    tcase_add_loop_test(parts, exchanges_come_out_right, 0, COUNT_OF(TRADES));
    tcase_add_loop_test(parts, perft_is_the_same_with_threads_and_a_table, 0, VARIANT_COUNT);
    return suite;
}
