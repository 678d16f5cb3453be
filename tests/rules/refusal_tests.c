#include "cases.h"

#include "support/random.h"
#include "support/vectors.h"

#include <string.h>

static void require_refusal(const char *variant, bool chess960, int number, const char *cause)
{
    tertius_error error = {TERTIUS_OK, ""};
    ck_assert_ptr_null(tertius_position_new(variant, chess960, number, &error));
    ck_assert_msg(strstr(error.message, cause), "'%s' does not say '%s'", error.message, cause);
    ck_assert_ptr_null(tertius_position_new(variant, chess960, number, NULL));
}

START_TEST(refuses_impossible_starts)
{
    require_refusal("horde", false, 518, "horde");
    require_refusal("classic", true, 960, "959");
    require_refusal("classic", true, -1, "959");
    require_refusal("classic", false, 0, "Chess960");
    require_refusal("circe", true, 518, "circe");
    require_refusal("circe", true, 518, "Chess960");
    require_refusal("uwa", true, 3, "uwa");
    require_refusal("uwa", true, 3, "Chess960");
    require_refusal("extinction", true, 518, "Chess960 cannot be combined with extinction");
}
END_TEST

#define FULL_SET(c) c "R" c "N" c "B" c "Q" c "K3/" c "P7/8/8"
#define EMPTY_THIRD "8/8/8/8"
#define WHITE_ALONE FULL_SET("w") "/" EMPTY_THIRD "/" EMPTY_THIRD
#define ALL_SETS FULL_SET("w") "/" FULL_SET("r") "/" FULL_SET("b")

static const struct {
    const char *rules, *fen, *cause;
} IMPOSSIBLE[] = {
    {"antichess", WHITE_ALONE " w", "both red and black have no pieces"},
    {"antichess", ALL_SETS " w - - 0 9 rw", "only a resignation"},
    {"antichess", ALL_SETS " w - - 0 9 r-,b-", "ends when the first player is out"},
    {"extinction", WHITE_ALONE " r", "both red and black lack a type"},
    {"extinction", ALL_SETS " w - - 0 9 bw", "only a resignation"},
    {"extinction", ALL_SETS " w - - 0 9 w-", "white is out but has the turn"},
    {"extinction", ALL_SETS "[wP] w", "no pieces in hand"},
    {"atomic", WHITE_ALONE " w", "red has no king"},
    {"atomic", WHITE_ALONE " w - - 0 9 r-,bw", "one blast"},
    {"atomic", WHITE_ALONE " w - - 0 9 rb,bw", "one blast"},
    {"atomic", WHITE_ALONE " w - - 0 9 bw,rw", "red moves before black"},
    {"kingcapture", WHITE_ALONE " w - - 0 9 rw,bw", "ends when the first player is out"},
};

START_TEST(names_why_a_position_is_impossible)
{
    tertius_error error = {TERTIUS_OK, ""};
    ck_assert(!tertius_position_from_fen(IMPOSSIBLE[_i].rules, false, IMPOSSIBLE[_i].fen, &error));
    ck_assert_msg(strstr(error.message, IMPOSSIBLE[_i].cause), "%s", error.message);
}
END_TEST

/* White's right to castle goes with the king on e1, and not with its other one. */
START_TEST(only_the_first_king_castles)
{
    static const char *const CAPTURES[] = {"e4e1", "e4a4"};
    tertius_position *position = position_of(
        "extinction", "1wNwBwQwK2wR/wP7/8/wK3bR3/" FULL_SET("r") "/" FULL_SET("b") " b h1");
    play_moves(position, CAPTURES[_i]);
    ck_assert_int_eq(tertius_move_parse(position, "O-O", TERTIUS_SAN, NULL) != TERTIUS_NO_MOVE, _i);
    ck_assert_int_eq(strstr(fen_of(position).text, " w h1 ") != NULL, _i);
    tertius_position_free(position);
}
END_TEST

START_TEST(no_blast_en_passant_takes_the_own_king)
{
    static const char *const FENS[] = {"wK7/1wPrK5/8/rP7/8/8/8/8/bK7/8/8/8 w",
                                       "wK7/1wP1rK4/8/rP7/8/8/8/8/bK7/8/8/8 w"};
    tertius_position *position = position_of("atomic", FENS[_i]);
    play_moves(position, "b2b4");
    ck_assert_int_eq(tertius_move_parse(position, "a4b3", TERTIUS_SAN, NULL) != TERTIUS_NO_MOVE,
                     _i);
    tertius_position_free(position);
}
END_TEST

static bool is_listed(const tertius_move *moves, size_t count, tertius_move move)
{
    for (size_t i = 0; i < count; i++)
        if (moves[i] == move)
            return true;
    return false;
}

/* Numbers one or two bits away from a legal move are the likeliest to slip through. */
START_TEST(plays_only_listed_moves)
{
    uint64_t seed = 7;
    for (VectorReader v = vectors_open("moves.txt"); vectors_next(&v);) {
        tertius_position *position = position_of(v.fields[0], v.fields[2]);
        tertius_move moves[TERTIUS_MAX_MOVES];
        size_t count = tertius_position_moves(position, moves);
        for (int i = 0; i < 200 && count > 0; i++) {
            tertius_move move = moves[random_below(&seed, count)];
            move ^= 1U << random_below(&seed, 32);
            move ^= (uint32_t)(i % 2) << random_below(&seed, 20);
            bool played = tertius_position_play(position, move, NULL);
            REQUIRE(played == (is_listed(moves, count, move) || move == TERTIUS_RESIGN),
                    "moves.txt:%d: move %#x", v.line_number, move);
            if (played)
                tertius_position_undo(position);
        }
        require_text(fen_of(position).text, v.fields[2], "after refused moves");
        tertius_position_free(position);
    }
}
END_TEST

START_TEST(refuses_to_play_on_after_the_end)
{
    tertius_position *position = position_of("classic", NULL);
    play_moves(position, "resign");
    ck_assert(!tertius_position_play(position, TERTIUS_RESIGN, NULL));
    ck_assert_uint_eq(tertius_move_parse(position, "d7d5", TERTIUS_COORDINATES, NULL), 0);
    require_text(status_of(position).text, "resignation 0-1.5-1.5", "after resigning");
    tertius_position_free(position);
}
END_TEST

START_TEST(refuses_a_game_past_the_limit)
{
    static const char *const CYCLE[] = {"g1f3", "b8c6", "k12j10", "f3g1", "c6b8", "j10k12"};
    tertius_position *position = position_of("classic", NULL);
    for (int ply = 0; ply < TERTIUS_MAX_PLIES; ply++)
        play_moves(position, CYCLE[ply % COUNT_OF(CYCLE)]);
    tertius_move moves[TERTIUS_MAX_MOVES];
    ck_assert_uint_gt(tertius_position_moves(position, moves), 0);
    tertius_error error;
    ck_assert(!tertius_position_play(position, moves[0], &error));
    ck_assert_int_eq(error.code, TERTIUS_ERROR_LIMIT);
    ck_assert_int_eq(tertius_position_ply(position), TERTIUS_MAX_PLIES);
    tertius_position_free(position);
}
END_TEST

void add_refusal_tests(TCase *test_case)
{
    tcase_add_test(test_case, refuses_impossible_starts);
    tcase_add_loop_test(test_case, names_why_a_position_is_impossible, 0, COUNT_OF(IMPOSSIBLE));
    tcase_add_loop_test(test_case, only_the_first_king_castles, 0, 2);
    tcase_add_loop_test(test_case, no_blast_en_passant_takes_the_own_king, 0, 2);
    tcase_add_test(test_case, plays_only_listed_moves);
    tcase_add_test(test_case, refuses_to_play_on_after_the_end);
    tcase_add_test(test_case, refuses_a_game_past_the_limit);
}
