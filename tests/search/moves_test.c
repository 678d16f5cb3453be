/* What the search does with a node's moves: offering them, tolling them and looking for mates. */
#include "api/engine.h"
#include "api/game.h"
#include "search/alphabeta/outlook.h"
#include "search/alphabeta/toll.h"
#undef COUNT_OF
#include "harness.h"

#include <stdlib.h>

static Worker *new_worker(void)
{
    Worker *worker = aligned_alloc(CACHE_LINE, sizeof *worker);
    ck_assert_ptr_nonnull(worker);
    memset(worker, 0, sizeof *worker);
    static Search search;
    worker->search = &search;
    worker->network = &NETWORKS[FIT_CLASSIC];
    worker->selective = true;
    worker->thread.next_poll = UINT64_MAX;
    return worker;
}

static Node *set_root(Worker *worker, const tertius_position *game)
{
    worker->root_player = current(game)->turn;
    plant_root(worker, current(game));
    return worker->nodes;
}

START_TEST(the_picker_offers_each_legal_move_once)
{
    uint64_t seed = (uint64_t)_i;
    Worker *worker = new_worker();
    tertius_position *game = position_of(tertius_variant_name((size_t)_i % VARIANT_COUNT), NULL);
    for (int ply = 0; ply < 300; ply++) {
        wander(game, 1, &seed);
        Node *node = set_root(worker, game);
        guard_by_rules(&node->guard, &node->position);
        Move legal[MAX_MOVES];
        int left = list_all_moves(&node->position, &node->guard, legal);
        node->killer = legal[random_below(&seed, (size_t)left)];
        MovePicker picker;
        start_picker(&picker, worker, node, legal[random_below(&seed, (size_t)left)],
                     node->position.by_colour[ply % PLAYERS]);
        for (Move move; (move = next_move(&picker));) {
            int place = 0;
            while (place < left && legal[place] != move)
                place++;
            REQUIRE(place < left, "a move is illegal or offered twice at ply %d", ply);
            legal[place] = legal[--left];
        }
        REQUIRE(left == 0 && !next_move(&picker), "%d moves are missing at ply %d", left, ply);
    }
    tertius_position_free(game);
    free(worker);
}
END_TEST

/* Otherwise a search would take a bound for a value, or the other way round. */
START_TEST(a_tolled_window_cuts_where_the_plain_one_would)
{
    static const Toll TOLLS[] = {{0, INFINITE_SCORE, 16},
                                 {75, INFINITE_SCORE, 16},
                                 {0, 300, NEXT_BELIEF},
                                 {0, 517, PREVIOUS_BELIEF}};
    Worker *worker = new_worker();
    for (int alpha = 280; alpha < 700; alpha += 7) {
        Window window = window_before(TOLLS[_i], alpha, alpha + 1);
        for (int score = 250; score < 1000; score++)
            REQUIRE((after_toll(worker, worker->nodes, TOLLS[_i], score) > alpha) ==
                            (score > window.alpha) &&
                        window.beta == window.alpha + 1,
                    "%d against %d", score, alpha);
    }
    ck_assert_int_eq(after_toll(worker, worker->nodes, TOLLS[_i], win_at(5)), win_at(5));
    ck_assert_int_eq(after_toll(worker, worker->nodes, TOLLS[_i], NEXT_FALLS), NEXT_FALLS);
    free(worker);
}
END_TEST

static bool has_mating_move(tertius_position *game)
{
    tertius_move moves[TERTIUS_MAX_MOVES];
    bool mates = false;
    for (size_t i = tertius_position_moves(game, moves); !mates && i-- > 0;) {
        tertius_position_play(game, moves[i], NULL);
        mates = tertius_position_outcome(game).ending == TERTIUS_CHECKMATE;
        tertius_position_undo(game);
    }
    return mates;
}

/* By a piece whose taker is pinned, and by uncovering a line. */
static const char *const HIDDEN_MATES[] = {"1wR2wQ1wK1/2wP3wB1/1wP3wRwNwP/4wPwP1bB/4rK1rR1/"
                                           "rP2rB1rP2/1rP2rPrB1rP/7wP/7bK/4bRrQbP1/7bP/bP1bPwB4 r",
                                           "2wKbB2bQ1/1rR6/2rQ5/2rP5/4rK1rN1/1rR3rB2/2rPrB2rP1/"
                                           "rPrP1rPrP3/1bR2bN1bK1/bP4bP1bR/bN2bP2bBbP/6bP1 b"};

START_TEST(finds_a_mate_that_does_not_look_like_one)
{
    Worker *worker = new_worker();
    tertius_position *game = position_of("classic", HIDDEN_MATES[_i]);
    ck_assert(tertius_position_play(game, find_mating_move(worker, set_root(worker, game)), NULL));
    ck_assert_int_eq(tertius_position_outcome(game).ending, TERTIUS_CHECKMATE);
    tertius_position_free(game);
    free(worker);
}
END_TEST

START_TEST(finds_every_mate_in_random_games)
{
    uint64_t seed = (uint64_t)_i;
    Worker *worker = new_worker();
    tertius_position *game = position_of(_i ? "circe" : "classic", NULL);
    int mates = 0;
    for (int ply = 0; ply < 1500; ply++) {
        wander(game, 1, &seed);
        Node *node = set_root(worker, game);
        Colour next = next_of(node->position.turn);
        node->next_in_check = any(checkers_of(&node->position, next));
        bool found = find_mating_move(worker, node) != NO_MOVE;
        REQUIRE(found || !has_mating_move(game), "a mate is missed at ply %d", ply);
        mates += found;
    }
    ck_assert_int_gt(mates, 0);
    tertius_position_free(game);
    free(worker);
}
END_TEST

/* Found by playing every reply, and every move after it. */
static int helpmates_by_trial(tertius_position *game, Colour victim, int plies)
{
    tertius_outcome outcome = tertius_position_outcome(game);
    if (outcome.ending != TERTIUS_ONGOING || plies == 0)
        return outcome.ending != TERTIUS_ONGOING && outcome.half_points[victim] == 0;
    tertius_move moves[TERTIUS_MAX_MOVES];
    int found = 0;
    for (size_t i = tertius_position_moves(game, moves); i-- > 0;) {
        tertius_position_play(game, moves[i], NULL);
        found += helpmates_by_trial(game, victim, plies - 1) > 0;
        tertius_position_undo(game);
    }
    return found;
}

/* Some of red's moves let black uncover white's attack on the king. */
START_TEST(counts_every_way_to_be_beaten_in_one_round)
{
    Worker *worker = new_worker();
    tertius_position *game = position_of(
        "classic", "wRwN1wQwK1wNwR/wPwP3wPwP1/2wP5/3bP3wP/rRrN1rQrK1rNrR/1rBrPrP1rPrPrP/"
                   "rPrP1rB4/4rP3/bRbNbB1bKbB1bR/bPbPbP2bPbPbP/wB6bN/wB3bP3 r");
    set_root(worker, game);
    tertius_move moves[TERTIUS_MAX_MOVES];
    int all = 0;
    for (size_t i = tertius_position_moves(game, moves); i-- > 0;) {
        tertius_position_play(game, moves[i], NULL);
        int wanted = min_int(helpmates_by_trial(game, worker->root_player, 2), MOST_HELPMATES);
        tertius_position_undo(game);
        ck_assert_int_eq(count_helpmates(worker, moves[i]), wanted);
        all += wanted;
    }
    ck_assert_int_gt(all, 0);
    tertius_position_free(game);
    free(worker);
}
END_TEST

/* In each, White's rook can take a knight that Red defends. */
static const struct {
    const char *fen;
    bool is_free;
} RAIDS[] = {
    {"1wK6/wR7/8/8/bR1rK5/6rP1/7rN/8/6bK1/8/8/8 w", true},
    /* The check is blocked. */
    {"1wK6/wR7/8/8/bRrBrK5/6rP1/7rN/8/6bK1/8/8/8 w", false},
    /* The king that is in check takes back, or the third player does. */
    {"1wK6/wR7/8/8/8/bR5rK1/7rN/8/6bK1/8/8/8 w", false},
    {"1wK6/wR7/8/8/2rK4bR/6rP1/7rN/8/6bK1/8/8/8 w", false},
};

START_TEST(a_player_in_check_cannot_take_back)
{
    Worker *worker = new_worker();
    tertius_position *game = position_of("classic", RAIDS[_i].fen);
    Node *node = set_root(worker, game);
    Ending ending;
    ck_assert(!game_ends(worker, node, &ending));
    MovePicker picker;
    start_picker(&picker, worker, node, NO_MOVE, ALL_CELLS);
    list_promising(&picker);
    Move raid = tertius_move_parse(game, "a2a6", TERTIUS_COORDINATES, NULL);
    ck_assert_uint_eq(next_promising(&picker), RAIDS[_i].is_free ? raid : NO_MOVE);
    ck_assert(stands_to_be_taken(node, raid) != RAIDS[_i].is_free);
    tertius_position_free(game);
    free(worker);
}
END_TEST

/* After black's move, white can take red's queen. A paranoid black would not expect that. */
START_TEST(an_opponent_is_expected_to_play_for_itself)
{
    tertius_position *game =
        position_of("classic", "1wK6/wRwPwP5/8/8/2rK5/8/7rQ/8/6bK1/5bPbPbP/8/8 b");
    tertius_engine *engine = engine_with("");
    Move move = search_to_depth(engine, game, 1).best;
    Worker *worker = worker_of(pool_thread(engine->search.pool, 0));
    worker->thread.stopped = false;
    worker->thread.next_poll = UINT64_MAX;
    Node *node = enter(worker, worker->nodes, move, true);
    Accumulator ours = node->accumulator;
    tertius_position_play(game, move, NULL);
    ck_assert(move_is(game, likely_move(worker, node, 3), "a2a6"));
    ck_assert(worker->root_player == BLACK && worker->salt == engine->alphabeta.salt);
    ck_assert_mem_eq(&node->accumulator.placement, &ours.placement, sizeof ours.placement);
    tertius_engine_free(engine);
    tertius_position_free(game);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("moves in the search");
    TCase *moves = add_case(suite, "moves");
    tcase_add_loop_test(moves, the_picker_offers_each_legal_move_once, 0, 2 * VARIANT_COUNT);
    tcase_add_loop_test(moves, a_tolled_window_cuts_where_the_plain_one_would, 0, 4);
    tcase_add_loop_test(moves, finds_a_mate_that_does_not_look_like_one, 0, COUNT_OF(HIDDEN_MATES));
    tcase_add_loop_test(moves, finds_every_mate_in_random_games, 0, 2);
    tcase_add_test(moves, counts_every_way_to_be_beaten_in_one_round);
    tcase_add_loop_test(moves, a_player_in_check_cannot_take_back, 0, COUNT_OF(RAIDS));
    tcase_add_test(moves, an_opponent_is_expected_to_play_for_itself);
    return suite;
}
