#include "cases.h"

#include "support/vectors.h"

#include <stdlib.h>
#include <string.h>
#include <tertius/engine.h>

static const char *const MOVE_FILES[] = {"moves.txt", "composed.txt"};

/* The fields are the FEN3, the status and the moves. */
static void check_position(const tertius_position *position, char *const *fields)
{
    char moves[MOVE_LIST_SIZE];
    list_moves(position, moves);
    require_text(fen_of(position).text, fields[0], tertius_position_variant(position));
    require_text(status_of(position).text, fields[1], fields[0]);
    require_text(moves, fields[2], fields[0]);
}

static void check_leaves(tertius_engine *engine, const tertius_position *position,
                         const VectorReader *v, char *counts)
{
    for (int depth = 1; counts; depth++) {
        uint64_t leaves = 0;
        ck_assert(tertius_engine_perft(engine, position, depth, NULL, &leaves, NULL));
        ck_assert_msg(leaves == strtoull(strsep(&counts, " "), NULL, 10),
                      "%s:%d: %llu leaves at depth %d", v->name, v->line_number,
                      (unsigned long long)leaves, depth);
    }
}

START_TEST(lists_moves_and_status)
{
    for (VectorReader v = vectors_open(MOVE_FILES[_i]); vectors_next(&v);) {
        tertius_position *position = position_of(v.fields[0], v.fields[2]);
        check_position(position, v.fields + 2);
        tertius_position_free(position);
    }
}
END_TEST

START_TEST(plays_for_the_other_goals)
{
    tertius_engine *engine = tertius_engine_new(NULL);
    for (VectorReader v = vectors_open("other-goals.txt"); vectors_next(&v);) {
        tertius_position *played = position_of(v.fields[0], v.fields[2]);
        tertius_position *read = position_of(v.fields[0], v.fields[4]);
        play_moves(played, v.fields[3]);
        check_position(played, v.fields + 4);
        check_position(read, v.fields + 4);
        check_leaves(engine, played, &v, v.fields[7]);
        tertius_position_free(played);
        tertius_position_free(read);
    }
    tertius_engine_free(engine);
}
END_TEST

START_TEST(plays_games_and_takes_them_back)
{
    for (VectorReader v = vectors_open("games.txt"); vectors_next(&v);) {
        tertius_position *position = position_of(v.fields[0], v.fields[1]);
        play_moves(position, v.fields[2]);
        tertius_position *copy = tertius_position_copy(position, NULL);
        while (tertius_position_undo(position) != TERTIUS_NO_MOVE)
            continue;
        require_text(fen_of(position).text, v.fields[1], v.fields[0]);
        require_text(fen_of(copy).text, v.fields[3], v.fields[0]);
        require_text(status_of(copy).text, v.fields[4], v.fields[3]);
        tertius_position_free(copy);
        tertius_position_free(position);
    }
}
END_TEST

START_TEST(counts_leaves)
{
    tertius_engine *engine = tertius_engine_new(NULL);
    for (VectorReader v = vectors_open("perft.txt"); vectors_next(&v);) {
        tertius_position *position = position_of(v.fields[0], v.fields[1]);
        check_leaves(engine, position, &v, v.fields[2]);
        tertius_position_free(position);
    }
    tertius_engine_free(engine);
}
END_TEST

START_TEST(reads_or_refuses_fens)
{
    for (VectorReader v = vectors_open("fens.txt"); vectors_next(&v);) {
        RulesName rules = split_rules(v.fields[0]);
        tertius_error error = {TERTIUS_OK, ""};
        tertius_position *position =
            tertius_position_from_fen(rules.variant, rules.chess960, v.fields[1], &error);
        if (strncmp(v.fields[2], "refused:", strlen("refused:")) == 0)
            ck_assert_msg(!position && error.code != TERTIUS_OK && *error.message,
                          "fens.txt:%d should be %s", v.line_number, v.fields[2]);
        else
            require_text(position ? fen_of(position).text : error.message, v.fields[2],
                         v.fields[1]);
        tertius_position_free(position);
    }
}
END_TEST

void add_vector_tests(TCase *test_case)
{
    tcase_add_loop_test(test_case, lists_moves_and_status, 0, COUNT_OF(MOVE_FILES));
    tcase_add_test(test_case, plays_games_and_takes_them_back);
    tcase_add_test(test_case, plays_for_the_other_goals);
    tcase_add_test(test_case, counts_leaves);
    tcase_add_test(test_case, reads_or_refuses_fens);
}
