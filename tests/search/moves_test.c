/* The order in which the depth-first searches try a node's moves. */
#include "api/game.h"
#include "search/alphabeta/movepick.h"
#undef COUNT_OF
#include "harness.h"

#include <stdlib.h>

static Worker *new_worker(void)
{
    Worker *worker = aligned_alloc(CACHE_LINE, sizeof *worker);
    ck_assert_ptr_nonnull(worker);
    memset(worker, 0, sizeof *worker);
    static Search search;
    static AlphaBeta shared;
    worker->search = &search;
    worker->shared = &shared;
    worker->network = BUILT_IN_NETWORKS[NET_CLASSIC];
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
        guard_by_rules(&node->guard, &node->position, node->map);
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
    DatedEnding end;
    ck_assert(!game_ends(worker, node, &end));
    MovePicker picker;
    start_picker(&picker, worker, node, NO_MOVE, ALL_CELLS);
    list_promising(&picker);
    Move raid = tertius_move_parse(game, "a2a6", TERTIUS_COORDINATES, NULL);
    ck_assert_uint_eq(next_promising(&picker), RAIDS[_i].is_free ? raid : NO_MOVE);
    tertius_position_free(game);
    free(worker);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("moves in the search");
    TCase *moves = add_case(suite, "moves");
    tcase_add_loop_test(moves, the_picker_offers_each_legal_move_once, 0, 2 * VARIANT_COUNT);
    tcase_add_loop_test(moves, a_player_in_check_cannot_take_back, 0, COUNT_OF(RAIDS));
    return suite;
}
