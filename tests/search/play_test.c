/* What the selective search must see, under each algorithm. */
#include <string.h>

#include "harness.h"

static const char *const ALGORITHMS[] = {"Algorithm=mcts", "Algorithm=paranoid", "Algorithm=maxn",
                                         "Algorithm=brs"};

/* In each, the chance is gone a move later. */
static const struct {
    const char *purpose, *rules, *fen;
    const char *wanted; /* each acceptable move, with a space after it */
} PUZZLES[] = {
    {"steals a mate", "classic", "wK7/8/8/8/6rK1/8/8/8/wR6bK/6bPbP/8/1rR6 r", "g9g12 g9h9 "},
    {"takes a king", "kingcapture", "wK7/8/8/8/6rK1/8/8/8/wR6bK/6bPbP/8/8 w", "h12l12 "},
    {"secures a point", "survival", "wK7/8/8/8/6rK1/6rPrP/8/8/wR6bK/7bP/8/8 w", "h12l12 "},
    {"takes an army", "takeover", "wK7/8/8/8/6rK1/6rPrP/8/8/wR6bK/5bQ1bP/8/8 w", "h12l12 "},
    {"takes a frozen queen to hand", "reale", "1wK6/wR7/8/8/7rQ/8/6bN1/8/4bK3/8/8/8 w - - 0 9 rw",
     "a2a8 "},
    {"blows up both kings", "atomic", "wK7/8/2wB5/8/8/8/8/3rNrK3/8/8/8/4bK3 w", "c3i5 "},
    {"gives its last piece away", "antichess", "6wN1/8/8/6rP1/8/8/8/8/bK7/8/8/8 w", "g1f3 g1h3 "},
    {"takes a last rook", "extinction",
     "wRwNwBwQwK3/8/8/8/1rNrBrQrK2rR/rP5wP1/8/8/bRbNbBbQbK3/bP7/8/8 r", "a8a1 "},
    {"takes a free queen", "classic", "1wK6/wRwPwP5/8/8/2rK5/8/7rQ/8/6bK1/5bPbPbP/8/8 w", "a2a6 "},
};

START_TEST(solves_puzzles)
{
    tertius_position *position = position_of(PUZZLES[_i].rules, PUZZLES[_i].fen);
    for (int i = 0; i < COUNT_OF(ALGORITHMS); i++) {
        tertius_engine *engine = engine_with(ALGORITHMS[i]);
        char move[TERTIUS_MOVE_TEXT_SIZE];
        tertius_move_text(position, search_to_depth(engine, position, 4).best, TERTIUS_COORDINATES,
                          move);
        ck_assert_msg(strstr(PUZZLES[_i].wanted, move), "%s: %s played %s", PUZZLES[_i].purpose,
                      ALGORITHMS[i], move);
        tertius_engine_free(engine);
    }
    tertius_position_free(position);
}
END_TEST

static bool has_cells(tertius_cells cells)
{
    return cells.thirds[0] || cells.thirds[1] || cells.thirds[2];
}

static int players_out(const tertius_position *position)
{
    int out = 0;
    for (int player = 0; player < TERTIUS_PLAYERS; player++)
        out += tertius_position_is_out(position, player);
    return out;
}

/* Taking a king counts too, as it is worth a point, and so does any win. */
static bool is_safe_move(tertius_position *position, tertius_move move)
{
    tertius_colour mover = tertius_position_turn(position);
    int out = players_out(position);
    tertius_position_play(position, move, NULL);
    bool safe = players_out(position) > out ||
                tertius_position_outcome(position).half_points[mover] == 4 ||
                !has_cells(tertius_position_checkers(position, mover));
    tertius_position_undo(position);
    return safe;
}

static bool has_safe_move(tertius_position *position)
{
    tertius_move moves[TERTIUS_MAX_MOVES];
    for (size_t i = tertius_position_moves(position, moves); i-- > 0;)
        if (is_safe_move(position, moves[i]))
            return true;
    return false;
}

START_TEST(never_leaves_its_king_to_be_taken)
{
    static const char *const RULES[] = {"kingcapture", "uwa",    "survival",  "takeover",
                                        "reale",       "atomic", "extinction"};
    uint64_t seed = (uint64_t)_i;
    tertius_engine *engine = engine_with(ALGORITHMS[_i % COUNT_OF(ALGORITHMS)]);
    tertius_position *position = position_of(RULES[_i / COUNT_OF(ALGORITHMS)], NULL);
    int checks = 0;
    for (int ply = 0; ply < 150; ply++) {
        wander(position, 1, &seed);
        tertius_limits limits = tertius_limits_none();
        limits.nodes = ply % 2 ? 1 : 500;
        checks += has_cells(tertius_position_checkers(position, tertius_position_turn(position)));
        if (has_safe_move(position))
            REQUIRE(is_safe_move(position, search_with(engine, position, limits).best), "at ply %d",
                    ply);
    }
    ck_assert_int_gt(checks, 0);
    tertius_position_free(position);
    tertius_engine_free(engine);
}
END_TEST

/* Far ahead, with opponents who could help each other to a mate in two. */
START_TEST(does_not_expect_an_opponent_to_throw_the_game)
{
    tertius_position *position =
        position_of("classic", "wKwQwRwR4/wPwPwPwP4/8/8/rK7/rPrP6/8/1rR6/7bK/6bPbP/8/bR7 w");
    tertius_engine *engine = engine_with("");
    ck_assert_int_gt(search_to_depth(engine, position, 6).score, 500);
    tertius_engine_free(engine);
    tertius_position_free(position);
}
END_TEST

static bool can_be_mated(tertius_position *position, tertius_colour victim, int plies)
{
    tertius_outcome outcome = tertius_position_outcome(position);
    bool mated = outcome.ending == TERTIUS_CHECKMATE && outcome.half_points[victim] == 0;
    tertius_move moves[TERTIUS_MAX_MOVES];
    for (size_t i = plies > 0 ? tertius_position_moves(position, moves) : 0; !mated && i-- > 0;) {
        tertius_position_play(position, moves[i], NULL);
        mated = can_be_mated(position, victim, plies - 1);
        tertius_position_undo(position);
    }
    return mated;
}

/* After Kd5, a quiet move by black lets white mate. Under brs only one of them has a choice. */
START_TEST(sees_a_mate_that_takes_both_opponents)
{
    tertius_position *position =
        position_of("classic", "5wK2/2wP5/5wPwR1/2rKwP3wP/8/3rB4/4rNwR1rP/2rP4wP/"
                               "2bBrQ4/8/6bRbK/1bPbPwB1bP2 r");
    tertius_engine *engine = engine_with("Algorithm=paranoid");
    play_moves(position, "c4d5");
    ck_assert(can_be_mated(position, TERTIUS_RED, 2));
    tertius_position_undo(position);
    tertius_position_play(position, search_to_depth(engine, position, 12).best, NULL);
    ck_assert(!can_be_mated(position, TERTIUS_RED, 2));
    tertius_engine_free(engine);
    tertius_position_free(position);
}
END_TEST

START_TEST(takes_a_repetition_only_when_behind)
{
    static const char *const FENS[] = {"wK7/8/8/8/rK7/2rQ5/8/8/bK7/2bQ5/8/8 r",
                                       "wK6wQ/6wPwP/8/8/rK7/8/8/8/bK7/8/8/8 r"};
    tertius_position *position = position_of("classic", FENS[_i]);
    play_moves(position, "l8k8 h12g12 a1b1 k8l8 g12h12 b1a1 l8k8 h12g12 a1b1 k8l8 g12h12");
    tertius_engine *engine = engine_with("");
    tertius_result result = search_to_depth(engine, position, 5);
    ck_assert_int_eq(move_is(position, result.best, "b1a1"), _i == 0);
    ck_assert_int_eq(result.score == 0, _i == 0);
    tertius_engine_free(engine);
    tertius_position_free(position);
}
END_TEST

/* Taking red's king is worth a sure point, and no more against black's army. */
START_TEST(a_lost_duel_is_no_prize)
{
    tertius_position *position =
        position_of("survival", "wK7/8/8/8/rK7/wR7/8/8/bKbQbQbR4/bPbPbPbP4/8/8 w");
    tertius_engine *engine = engine_with("");
    tertius_result result = search_to_depth(engine, position, 2);
    ck_assert(move_is(position, result.best, "l7l8"));
    ck_assert_int_lt(result.score, 200);
    tertius_engine_free(engine);
    tertius_position_free(position);
}
END_TEST

/* White's king is lost in any case: on b1 a move later than on a1. */
START_TEST(puts_off_the_loss_of_a_duel)
{
    tertius_position *position = position_of(_i / 2 ? "reale" : "survival",
                                             "wK7/7bR/2bQ5/7wP/8/8/8/8/bK7/8/8/8 w - - 0 9 rb");
    tertius_engine *engine = engine_with(_i % 2 ? "Selective=false" : "");
    tertius_result result = search_to_depth(engine, position, 6);
    ck_assert(move_is(position, result.best, "a1b1"));
    ck_assert(result.score == 0 && result.mate == 0);
    tertius_engine_free(engine);
    tertius_position_free(position);
}
END_TEST

/* A player who stands still at the horizon would not leave its queen to be taken a move later. */
START_TEST(takes_a_queen_with_a_pawn)
{
    tertius_position *position = position_of("classic", NULL);
    play_moves(position, "b2b4 k7k5 f11f10 c2c3 i7i6 j11j9 g2g4 k8l6 e12h9");
    tertius_engine *engine = engine_with(ALGORITHMS[_i]);
    for (int depth = 1; depth <= 5; depth++)
        ck_assert(move_is(position, search_to_depth(engine, position, depth).best, "g4h9"));
    tertius_engine_free(engine);
    tertius_position_free(position);
}
END_TEST

static uint64_t game_fingerprint(const char *options)
{
    tertius_engine *engine = engine_with(options);
    tertius_position *position = position_of("classic", NULL);
    for (int ply = 0; ply < 12; ply++)
        tertius_position_play(position, search_to_depth(engine, position, 4).best, NULL);
    uint64_t key = tertius_position_key(position);
    tertius_position_free(position);
    tertius_engine_free(engine);
    return key;
}

START_TEST(a_seed_repeats_a_weak_level)
{
    ck_assert_uint_eq(game_fingerprint("Skill Level=3,Seed=7"),
                      game_fingerprint("Skill Level=3,Seed=7"));
    ck_assert_uint_ne(game_fingerprint("Skill Level=3,Seed=7"),
                      game_fingerprint("Skill Level=3,Seed=8"));
    ck_assert_uint_eq(game_fingerprint("Seed=7"), game_fingerprint("Seed=8"));
}
END_TEST

START_TEST(opps_with_two_free_opponents_is_paranoid)
{
    tertius_position *position = position_of("classic", NULL);
    tertius_engine *engine = engine_with("Selective=false,Algorithm=paranoid");
    tertius_result paranoid = search_to_depth(engine, position, 5);
    set_options(engine, "Algorithm=brs,OPPS Free=2");
    ck_assert_int_eq(search_to_depth(engine, position, 5).score, paranoid.score);
    set_options(engine, "OPPS Free=1,Clear Hash=1");
    tertius_result narrowed = search_to_depth(engine, position, 5);
    ck_assert_int_ge(narrowed.score, paranoid.score);
    ck_assert_uint_lt(narrowed.nodes, paranoid.nodes);
    tertius_engine_free(engine);
    tertius_position_free(position);
}
END_TEST

/* Captures never run out under circe and reale, and here there are very many of them. */
START_TEST(quiescence_ends)
{
    tertius_position *position = position_of(_i ? "circe" : "reale", NULL);
    uint64_t seed = 5;
    tertius_engine *engine = engine_with("Algorithm=paranoid");
    for (int stage = 0; stage < 10; stage++) {
        wander(position, 15, &seed);
        ck_assert_uint_lt(search_to_depth(engine, position, 1).nodes, 200000);
    }
    tertius_engine_free(engine);
    tertius_position_free(position);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("selective search");
    TCase *play = add_case(suite, "play");
    tcase_add_loop_test(play, solves_puzzles, 0, COUNT_OF(PUZZLES));
    tcase_add_loop_test(play, never_leaves_its_king_to_be_taken, 0, 7 * COUNT_OF(ALGORITHMS));
    tcase_add_test(play, does_not_expect_an_opponent_to_throw_the_game);
    tcase_add_loop_test(play, takes_a_repetition_only_when_behind, 0, 2);
    tcase_add_test(play, sees_a_mate_that_takes_both_opponents);
    tcase_add_loop_test(play, puts_off_the_loss_of_a_duel, 0, 4);
    tcase_add_loop_test(play, takes_a_queen_with_a_pawn, 0, COUNT_OF(ALGORITHMS));
    tcase_add_test(play, a_lost_duel_is_no_prize);
    tcase_add_test(play, a_seed_repeats_a_weak_level);
    tcase_add_test(play, opps_with_two_free_opponents_is_paranoid);
    tcase_add_loop_test(play, quiescence_ends, 0, 2);
    return suite;
}
