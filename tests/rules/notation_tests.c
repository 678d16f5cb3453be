#include "cases.h"

#include <string.h>

#define KINGS_AND_ROOKS "wR3wK2wR/8/8/8/1rK6/rPrPrPrPrPrPrPrP/8/8/1bK6/bPbPbPbPbPbPbPbP/8/8 w a1,h1"
#define ROOKS_ON_ONE_FILE "wK7/8/8/8/rK7/8/3wR4/8/4wR3/7bK/8/8 w"
#define PAWN_ON_A7 "wK7/8/8/8/8/rK6wP/8/8/7bK/8/8/8 w"
#define PAWN_AT_CENTRE "wK7/8/8/3wP4/6rK1/8/8/8/5bK2/8/8/3bN4 w"
#define KNIGHT_IN_HAND "wK7/8/8/8/rK7/8/8/8/bK7/8/8/8[wN] w"
#define SHIELDING_RED "wK7/8/8/1bRwN4rK/8/8/8/8/bK7/8/8/8 w"
#define SHIELDING_BLACK "wK7/8/8/1rRwN4bK/rK7/8/8/8/8/8/8/8 w"
#define RED_IN_CHECK "wK7/8/8/1bR5rK/8/8/8/8/bK7/8/8/8 w"
#define TWO_KINGS "1wNwBwQwK2wR/wP6wK/8/8/rRrNrBrQrK3/rP7/8/8/bRbNbBbQbK3/bP7/8/8 w h1"

typedef struct Spelling {
    const char *rules, *fen;
    const char *coordinates, *san;
    const char *others[6];
} Spelling;

static const Spelling SPELLINGS[] = {
    {"classic", NULL, "e2e4", "e4", {"E2E4", "e2-e4", "e4!?"}},
    {"classic", NULL, "g1f3", "Nf3", {"Ng1-f3", "Ng1f3", "Ngf3", "Nf3+"}},
    {"classic", NULL, "resign", "resign", {"RESIGN"}},
    {"classic", KINGS_AND_ROOKS, "e1g1", "O-O", {"0-0", "e1h1"}},
    {"classic", KINGS_AND_ROOKS, "e1c1", "O-O-O", {"0-0-0", "e1a1"}},
    {"classic+960", KINGS_AND_ROOKS, "e1h1", "O-O", {"0-0"}},
    {"classic", ROOKS_ON_ONE_FILE, "i12i9", "R12i9", {"Ri12i9", "Ri12-i9"}},
    {"classic", PAWN_ON_A7, "a7a8q", "a8=Q+", {"a8=Q", "A7A8Q", "a8Q", "a7-a8=Q"}},
    {"classic", PAWN_ON_A7, "a7a8n", "a8=N", {"a7a8N"}},
    {"classic", PAWN_AT_CENTRE, "d4e9", "dxe9", {"d4xe9"}},
    {"reale", KNIGHT_IN_HAND, "N@e4", "N@e4", {"n@E4"}},
    {"kingcapture", PAWN_ON_A7, "a7a8q", "a8=Q", {"a8=Q+"}},
    {"antichess", PAWN_ON_A7, "a7a8k", "a8=K", {"a8K", "a7a8K"}},
    {"extinction", TWO_KINGS, "h2g1", "Kg1", {"Khg1"}},
    {"extinction", TWO_KINGS, "e1g1", "O-O", {"Ke1g1", "e1h1"}},
    {"classic", SHIELDING_RED, "c4b2", "Nb2+", {"Nb2"}},
    {"classic", SHIELDING_BLACK, "c4b2", "Nb2#", {"Nb2", "Nb2+"}},
    {"classic", RED_IN_CHECK, "a1a2", "Ka2", {"Ka2+"}},
};

START_TEST(writes_and_reads_each_spelling)
{
    const Spelling *s = &SPELLINGS[_i];
    tertius_position *position = position_of(s->rules, s->fen);
    tertius_move move = tertius_move_parse(position, s->coordinates, TERTIUS_COORDINATES, NULL);
    char text[TERTIUS_MOVE_TEXT_SIZE];
    ck_assert(tertius_move_text(position, move, TERTIUS_COORDINATES, text));
    ck_assert_str_eq(text, s->coordinates);
    ck_assert(tertius_move_text(position, move, TERTIUS_SAN, text));
    ck_assert_str_eq(text, s->san);
    ck_assert_uint_eq(tertius_move_parse(position, s->san, TERTIUS_SAN, NULL), move);
    for (const char *const *other = s->others; *other; other++)
        ck_assert_msg(tertius_move_parse(position, *other, TERTIUS_SAN, NULL) == move, "%s",
                      *other);
    tertius_position_free(position);
}
END_TEST

START_TEST(marks_a_mate_once_it_stands)
{
    static const char *const line[] = {"g3",   "i5", "l9",    "Na3", "Bc5",
                                       "Nh10", "h4", "Bxf2+", "Ng4#"};
    tertius_position *position = position_of("classic", NULL);
    for (int i = 0; i < COUNT_OF(line); i++) {
        char text[TERTIUS_MOVE_TEXT_SIZE];
        tertius_move move = tertius_move_parse(position, line[i], TERTIUS_SAN, NULL);
        tertius_move_text(position, move, TERTIUS_SAN, text);
        ck_assert_str_eq(text, line[i]);
        tertius_position_play(position, move, NULL);
    }
    ck_assert_int_eq(tertius_position_outcome(position).half_points[TERTIUS_RED], 4);
    tertius_position_free(position);
}
END_TEST

typedef struct Misspelling {
    const char *rules, *fen;
    tertius_notation notation;
    const char *text;
} Misspelling;

static const Misspelling MISSPELLINGS[] = {
    {"classic", NULL, TERTIUS_COORDINATES, ""},
    {"classic", NULL, TERTIUS_COORDINATES, "e2"},
    {"classic", NULL, TERTIUS_COORDINATES, "e2e9"},
    {"classic", NULL, TERTIUS_COORDINATES, "e2e4q"},
    {"classic", NULL, TERTIUS_COORDINATES, "e2e44"},
    {"classic", NULL, TERTIUS_COORDINATES, "d7d5"},
    {"classic", NULL, TERTIUS_COORDINATES, "Nf3"},
    {"classic", NULL, TERTIUS_COORDINATES, "N@e4"},
    {"classic", NULL, TERTIUS_SAN, ""},
    {"classic", NULL, TERTIUS_SAN, "O-O"},
    {"classic", NULL, TERTIUS_SAN, "Bf3"},
    {"classic", ROOKS_ON_ONE_FILE, TERTIUS_SAN, "Ri9"},
    {"classic", PAWN_ON_A7, TERTIUS_COORDINATES, "a7a8"},
    {"classic", PAWN_ON_A7, TERTIUS_COORDINATES, "a7a8k"},
    {"atomic", PAWN_ON_A7, TERTIUS_SAN, "a8=K"},
    {"antichess", KINGS_AND_ROOKS, TERTIUS_SAN, "O-O"},
    {"uwa", PAWN_ON_A7, TERTIUS_COORDINATES, "a7a8n"},
    {"reale", KNIGHT_IN_HAND, TERTIUS_COORDINATES, "Q@e4"},
    {"reale", KNIGHT_IN_HAND, TERTIUS_COORDINATES, "N@a1"},
};

START_TEST(refuses_what_is_no_legal_move)
{
    const Misspelling *m = &MISSPELLINGS[_i];
    tertius_position *position = position_of(m->rules, m->fen);
    tertius_error error = {TERTIUS_OK, ""};
    ck_assert_msg(tertius_move_parse(position, m->text, m->notation, &error) == TERTIUS_NO_MOVE &&
                      error.code != TERTIUS_OK && *error.message,
                  "'%s'", m->text);
    tertius_position_free(position);
}
END_TEST

void add_notation_tests(TCase *test_case)
{
    tcase_add_loop_test(test_case, writes_and_reads_each_spelling, 0, COUNT_OF(SPELLINGS));
    tcase_add_test(test_case, marks_a_mate_once_it_stands);
    tcase_add_loop_test(test_case, refuses_what_is_no_legal_move, 0, COUNT_OF(MISSPELLINGS));
}
