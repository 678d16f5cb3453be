/* The tree of the best-first search: its limits, its memory, its reuse and its threads. */
#include <stdlib.h>
#include <string.h>

#include "api/engine.h"
#include "api/training.h"
#undef COUNT_OF
#include "harness.h"

static Analysis analyse_nodes(tertius_engine *engine, const tertius_position *position, int nodes)
{
    tertius_limits limits = tertius_limits_none();
    limits.nodes = nodes;
    return analyse(engine, position, limits);
}

static uint32_t root_visits(const tertius_engine *engine)
{
    RootVisits moves[MAX_MOVES];
    uint32_t visits = 0;
    for (int i = engine_root_visits(engine, moves); i-- > 0;)
        visits += moves[i].visits;
    return visits;
}

/* Counts the visited nodes, and checks that none has fewer visits than its children together. */
static uint64_t count_below(const Arena *arena, FamilyRef ref, uint32_t visits)
{
    const Family *family = family_at(arena, ref);
    uint64_t nodes = 0, child_visits = 0;
    for (int i = 0; i < family->size; i++) {
        const TreeNode *child = &family->children[i];
        FamilyRef below = living_family_of(arena, ref, child);
        child_visits += child->visits;
        nodes += (child->visits > 0) + (below ? count_below(arena, below, child->visits) : 0);
        REQUIRE(i == 0 || child->edge < child[-1].edge, "children are out of order");
    }
    REQUIRE(child_visits <= visits, "children have more visits than their parent");
    return nodes;
}

static uint64_t count_tree(const tertius_engine *engine)
{
    const Tree *tree = &engine->tree;
    return count_below(&tree->arena, tree->root.family, tree->root.visits);
}

START_TEST(a_node_is_a_position_added_to_the_tree)
{
    uint64_t seed = (uint64_t)_i;
    tertius_position *position = position_of(tertius_variant_name((size_t)_i), NULL);
    wander(position, 9, &seed);
    tertius_engine *engine = engine_with("Algorithm=mcts");
    ck_assert_uint_eq(analyse_nodes(engine, position, 1234).result.nodes, 1234);
    ck_assert_uint_eq(count_tree(engine), 1234);
    tertius_engine_free(engine);
    tertius_position_free(position);
}
END_TEST

START_TEST(goes_on_when_the_hash_is_full)
{
    tertius_position *position = position_of("classic", NULL);
    tertius_engine *engine = engine_with("Algorithm=mcts");
    int early_depth = analyse_nodes(engine, position, 5000).result.depth;
    tertius_engine_new_game(engine);
    Analysis late = analyse_nodes(engine, position, 40000);
    ck_assert_uint_eq(late.result.nodes, 40000);
    ck_assert_int_gt(late.result.depth, early_depth);
    ck_assert_int_ge(late.lines[0].hash_full, 500);
    ck_assert_uint_lt(count_tree(engine), 25000);
    ck_assert_uint_gt(root_visits(engine), 30000);
    tertius_engine_free(engine);
    tertius_position_free(position);
}
END_TEST

static const struct {
    const char *first_options, *later_options;
    int replies;
    bool keeps_tree;
} BETWEEN_MOVES[] = {{"", "", 2, true},
                     {"", "", 1, false}, /* the next search has another favourite */
                     {"Ambition=false", "", 1, true},
                     {"Ambition=false", "MultiPV=2", 1, true},
                     {"", "Ambition=false", 2, false},
                     {"", "Clear Hash=1", 2, false},
                     {"", "Hash=2", 2, false},
                     {"", "Style=aggressive", 2, false}};

START_TEST(keeps_its_tree_from_move_to_move)
{
    tertius_position *position = position_of("classic", NULL);
    tertius_engine *engine = engine_with(BETWEEN_MOVES[_i].first_options);
    tertius_result first = analyse_nodes(engine, position, 3000).result;
    tertius_position_play(position, first.best, NULL);
    for (int i = 0; i < BETWEEN_MOVES[_i].replies; i++)
        tertius_position_play(position, first.ponder[i], NULL);
    set_options(engine, BETWEEN_MOVES[_i].later_options);
    analyse_nodes(engine, position, 1);
    ck_assert_int_eq(root_visits(engine) > 3, BETWEEN_MOVES[_i].keeps_tree);
    tertius_engine_free(engine);
    tertius_position_free(position);
}
END_TEST

/* The second tree finds most of its positions in the table. */
START_TEST(plays_as_the_favourite_and_reports_among_equals)
{
    tertius_position *position = position_of("classic", NULL);
    tertius_engine *engine = engine_with("");
    for (int tree = 0; tree < 2; tree++) {
        mcts_forget(&engine->tree);
        tertius_info line = analyse_nodes(engine, position, 2000).lines[0];
        int points[PLAYERS];
        ck_assert(engine_favourites_points(engine, points));
        ck_assert_int_gt(points[WHITE], line.expected_points[WHITE] + 150);
        FOR_EACH_PLAYER (player)
            ck_assert_int_lt(abs(line.expected_points[player] - 1000), 80);
    }
    tertius_engine_free(engine);
    tertius_position_free(position);
}
END_TEST

static tertius_info line_with(const Network *network, const char *options, tertius_move *best)
{
    tertius_position *position = position_of("classic", NULL);
    play_moves(position, "e2e4 d7d5 i11i9 d1h9 b7b6 g11g10 h9g10 a7a6 h11g10");
    tertius_engine *engine = engine_with(options);
    ck_assert(engine_use_network(engine, network, NULL));
    tertius_info line = analyse_nodes(engine, position, 300).lines[0];
    *best = engine->search.result.best;
    tertius_engine_free(engine);
    tertius_position_free(position);
    return line;
}

/* White has given its queen for a pawn. */
START_TEST(ambition_has_a_forecast_of_its_own_which_play_ignores)
{
    static Network even;
    const Network *usual = BUILT_IN_NETWORKS[NET_CLASSIC];
    even = *usual;
    memset(&even.heads[(size_t)ROLE_HEADS * AMONG_AMBITIOUS], 0, ROLE_HEADS * sizeof(Head));
    tertius_move move, same_move;
    int forecast = line_with(usual, "", &move).expected_points[WHITE];
    ck_assert_int_lt(forecast, line_with(&even, "", &same_move).expected_points[WHITE] - 20);
    ck_assert_uint_eq(move, same_move);
    ck_assert_int_eq(line_with(&even, "Ambition=false", &move).expected_points[WHITE],
                     line_with(usual, "Ambition=false", &move).expected_points[WHITE]);
}
END_TEST

static int favourites_lead_after(const char *moves, const char *last)
{
    tertius_position *position =
        position_of("classic", "wK6wR/6wPwP/8/8/rK7/rP7/8/8/bK7/bP7/8/8 r");
    play_moves(position, moves);
    tertius_move move = tertius_move_parse(position, last, TERTIUS_COORDINATES, NULL);
    tertius_limits limits = tertius_limits_none();
    limits.search_moves = &move;
    limits.search_move_count = 1;
    limits.nodes = 100;
    tertius_engine *engine = engine_with("");
    analyse(engine, position, limits);
    int points[PLAYERS];
    ck_assert(engine_favourites_points(engine, points));
    tertius_engine_free(engine);
    tertius_position_free(position);
    return points[WHITE] - 1000;
}

START_TEST(the_favourite_loses_half_its_lead_by_going_round)
{
    int ahead = favourites_lead_after("l8k8 h12g12 a1b1 k8l8 g12h12", "b1c1");
    ck_assert_int_gt(ahead, 300);
    ck_assert_int_lt(favourites_lead_after("l8k8 h12g12 a1b1 k8l8 g12h12", "b1a1"), 3 * ahead / 5);
}
END_TEST

static const char *const AMONG_EQUALS_OPTIONS[] = {"Ambition=false", "MultiPV=2", "Skill Level=19",
                                                   "Algorithm=paranoid"};

START_TEST(has_no_favourite_under_some_options)
{
    tertius_position *position = position_of("classic", NULL);
    tertius_engine *engine = engine_with(AMONG_EQUALS_OPTIONS[_i]);
    analyse_nodes(engine, position, 100);
    ck_assert_int_eq(engine->search.favourite, NOBODY);
    tertius_engine_free(engine);
    tertius_position_free(position);
}
END_TEST

/* The same position with another past has other draws. */
START_TEST(does_not_keep_the_tree_of_another_game)
{
    tertius_position *position = position_of("classic", "wKwQ6/8/8/8/rKrR6/8/8/8/bKbR6/8/8/8 w");
    tertius_position *later =
        position_of("classic", "wKwQ6/8/8/8/rKrR6/8/8/8/bKbR6/8/8/8 w - - 140 0");
    tertius_engine *engine = engine_with("");
    analyse_nodes(engine, position, 1000);
    analyse_nodes(engine, later, 1);
    ck_assert_uint_eq(root_visits(engine), 1);
    tertius_engine_free(engine);
    tertius_position_free(later);
    tertius_position_free(position);
}
END_TEST

/* A new tree finds what the last one left in the table. */
START_TEST(a_position_that_comes_again_starts_from_its_points)
{
    tertius_position *position = position_of("classic", NULL);
    tertius_engine *engine = engine_with("");
    tertius_move move = tertius_move_parse(position, "e2e4", TERTIUS_COORDINATES, NULL);
    tertius_limits limits = tertius_limits_none();
    limits.search_moves = &move;
    limits.search_move_count = 1;
    limits.nodes = 1;
    tertius_info first = analyse(engine, position, limits).lines[0];
    limits.nodes = 2000;
    analyse(engine, position, limits);
    mcts_forget(&engine->tree);
    limits.nodes = 1;
    tertius_info again = analyse(engine, position, limits).lines[0];
    ck_assert_mem_ne(first.expected_points, again.expected_points, sizeof first.expected_points);
    tertius_engine_free(engine);
    tertius_position_free(position);
}
END_TEST

START_TEST(several_lines_come_in_order_and_all_get_playouts)
{
    tertius_position *position = position_of("classic", NULL);
    tertius_engine *engine = engine_with("MultiPV=4");
    Analysis analysis = analyse_nodes(engine, position, 4000);
    for (int rank = 1; rank < 4; rank++) {
        ck_assert_int_le(analysis.lines[rank].score, analysis.lines[rank - 1].score);
        ck_assert_uint_ge(analysis.lines[rank].pv_length, 4);
    }
    tertius_engine_free(engine);
    tertius_position_free(position);
}
END_TEST

/* In turn with another search, which leaves its own entries in the same memory. */
START_TEST(threads_share_a_small_tree_through_a_game)
{
    uint64_t seed = (uint64_t)_i;
    tertius_position *position = position_of(_i ? "takeover" : "classic", NULL);
    tertius_engine *engine = engine_with("Threads=3,MultiPV=2");
    wander(position, 30, &seed);
    for (int ply = 0; ply < 5 && tertius_position_outcome(position).ending == TERTIUS_ONGOING;
         ply++) {
        set_options(engine, ply == 3 ? "Algorithm=paranoid" : "Algorithm=mcts");
        ck_assert(tertius_position_play(position, analyse_nodes(engine, position, 4000).result.best,
                                        NULL));
    }
    tertius_engine_free(engine);
    tertius_position_free(position);
}
END_TEST

/* Depth d takes 6 d^4 playouts, so 18,000 nodes are well past depth 6 and short of depth 8. */
START_TEST(depth_counts_the_playouts_of_all_threads)
{
    tertius_position *position = position_of("classic", NULL);
    tertius_engine *engine = engine_with(_i ? "Threads=8" : "");
    tertius_result result = analyse_nodes(engine, position, 18000).result;
    uint64_t depth = (uint64_t)result.depth;
    ck_assert_uint_ge(depth, 6);
    ck_assert_uint_le(6 * depth * depth * depth * depth, result.nodes);
    tertius_engine_free(engine);
    tertius_position_free(position);
}
END_TEST

/* Every line ends within a few plies, so the tree never grows deep or large. */
START_TEST(every_limit_ends_where_the_game_does)
{
    tertius_position *position =
        position_of("classic", "wKwN6/8/8/8/rK7/8/8/8/bK7/8/8/8 w - - 146 300");
    tertius_engine *engine = engine_with("");
    tertius_result result = _i ? search_to_depth(engine, position, 30)
                               : analyse_nodes(engine, position, 1 << 30).result;
    ck_assert(result.score == 0 && result.depth >= 30 && result.nodes < 100000);
    tertius_engine_free(engine);
    tertius_position_free(position);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("best-first search");
    TCase *tree = add_case(suite, "tree");
    tcase_add_loop_test(tree, a_node_is_a_position_added_to_the_tree, 0, VARIANT_COUNT);
    tcase_add_test(tree, goes_on_when_the_hash_is_full);
    tcase_add_loop_test(tree, keeps_its_tree_from_move_to_move, 0, COUNT_OF(BETWEEN_MOVES));
    tcase_add_test(tree, plays_as_the_favourite_and_reports_among_equals);
    tcase_add_test(tree, ambition_has_a_forecast_of_its_own_which_play_ignores);
    tcase_add_test(tree, the_favourite_loses_half_its_lead_by_going_round);
    tcase_add_loop_test(tree, has_no_favourite_under_some_options, 0,
                        COUNT_OF(AMONG_EQUALS_OPTIONS));
    tcase_add_test(tree, does_not_keep_the_tree_of_another_game);
    tcase_add_test(tree, a_position_that_comes_again_starts_from_its_points);
    tcase_add_test(tree, several_lines_come_in_order_and_all_get_playouts);
    tcase_add_loop_test(tree, every_limit_ends_where_the_game_does, 0, 2);
    TCase *threads = add_case(suite, "threads");
    tcase_add_loop_test(threads, threads_share_a_small_tree_through_a_game, 0, 2);
    tcase_add_loop_test(threads, depth_counts_the_playouts_of_all_threads, 0, 2);
    return suite;
}
