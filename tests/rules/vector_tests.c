#include "cases.h"

#include "support/vectors.h"

#include <stdlib.h>
#include <string.h>
#include <tertius/engine.h>

static const char *const MOVE_FILES[] = {"moves.txt", "composed.txt"};

START_TEST(lists_moves_and_status)
{
    for (VectorReader v = vectors_open(MOVE_FILES[_i]); vectors_next(&v);) {
        const char *fen = v.fields[2];
        tertius_position *position = position_of(v.fields[0], fen);
        char moves[MOVE_LIST_SIZE];
        list_moves(position, moves);
        require_text(fen_of(position).text, fen, v.fields[0]);
        require_text(status_of(position).text, v.fields[3], fen);
        require_text(moves, v.fields[4], fen);
        tertius_position_free(position);
    }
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
        for (int depth = 1; v.fields[2]; depth++) {
            uint64_t leaves = 0;
            ck_assert(tertius_engine_perft(engine, position, depth, NULL, &leaves, NULL));
            ck_assert_msg(leaves == strtoull(strsep(&v.fields[2], " "), NULL, 10),
                          "perft.txt:%d: %llu leaves at depth %d", v.line_number,
                          (unsigned long long)leaves, depth);
        }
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
    tcase_add_test(test_case, counts_leaves);
    tcase_add_test(test_case, reads_or_refuses_fens);
}
