/* The reference is only worth comparing with if it passes the vectors itself. */
#include "reference.h"

#include "support/suite.h"
#include "support/vectors.h"

#include <string.h>

static void check_position(const RefPosition *position, const VectorReader *v, char **fields)
{
    char text[REF_TEXT_SIZE];
    ref_fen(position, text);
    ck_assert_str_eq(text, fields[0]);
    ref_status(position, 1, text);
    ck_assert_str_eq(text, fields[1]);

    RefMove moves[REF_MAX_MOVES];
    int count = ref_moves(position, moves);
    char *expected = *fields[2] ? fields[2] : NULL;
    for (int i = 0; i < count; i++)
        REQUIRE(expected && !strcmp(moves[i].text, strsep(&expected, " ")), "%s:%d: at %s", v->name,
                v->line_number, moves[i].text);
    REQUIRE(!expected, "%s:%d: missing %s", v->name, v->line_number, expected);
}

static void check_positions(const char *file)
{
    for (VectorReader v = vectors_open(file); vectors_next(&v);) {
        RefPosition position = ref_from_fen(v.fields[0], v.fields[2]);
        check_position(&position, &v, v.fields + 2);
    }
}

START_TEST(lists_the_moves_of_the_vectors)
{
    check_positions("moves.txt");
    check_positions("composed.txt");
}
END_TEST

static void play_named(RefPosition *position, const char *text)
{
    if (!strcmp(text, "resign")) {
        ref_resign(position);
        return;
    }
    RefMove moves[REF_MAX_MOVES];
    int count = ref_moves(position, moves);
    int found = 0;
    while (found < count && strcmp(moves[found].text, text) != 0)
        found++;
    REQUIRE(found < count, "%s is not legal", text);
    ref_play(position, &moves[found]);
}

START_TEST(plays_the_games_of_the_vectors)
{
    for (VectorReader v = vectors_open("games.txt"); vectors_next(&v);) {
        RefPosition position = ref_from_fen(v.fields[0], v.fields[1]);
        for (const char *move; (move = strsep(&v.fields[2], " "));)
            play_named(&position, move);
        char text[REF_TEXT_SIZE];
        ref_fen(&position, text);
        ck_assert_str_eq(text, v.fields[3]);
        ref_status(&position, strstr(v.fields[4], "repetition") ? 3 : 1, text);
        ck_assert_str_eq(text, v.fields[4]);
    }
}
END_TEST

START_TEST(plays_for_the_other_goals)
{
    for (VectorReader v = vectors_open("other-goals.txt"); vectors_next(&v);) {
        RefPosition position = ref_from_fen(v.fields[0], v.fields[2]);
        if (*v.fields[3])
            play_named(&position, v.fields[3]);
        check_position(&position, &v, v.fields + 4);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("reference");
    TCase *vectors = add_case(suite, "vectors");
    tcase_add_test(vectors, lists_the_moves_of_the_vectors);
    tcase_add_test(vectors, plays_the_games_of_the_vectors);
    tcase_add_test(vectors, plays_for_the_other_goals);
    return suite;
}
