#include "texts.h"

#include "support/random.h"
#include "support/vectors.h"

#include <stdlib.h>
#include <string.h>

#define HEAD "[Event \"e\"]\n[White \"Zo\xC3\xAB\"]\n[Result \"0-1.5-1.5\"]\n\n"
#define CLEAN HEAD "1. e4 {good} d5 i9 2. Nf3 dxe4 Nj10 3. resign 0-1.5-1.5\n\n"
#define NEXT "\n[Event \"next\"]\n\n1. d4 *\n"
#define KINGS "4wK3/wP7/8/8/6rK1/8/8/8/5bK2/8/8/8"

static const char WRITTEN[] =
    "[Event \"e\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"Zo\xC3\xAB\"]\n"
    "[Red \"?\"]\n[Black \"?\"]\n[Result \"0-1.5-1.5\"]\n[Termination \"resignation\"]\n"
    "[Variant \"classic\"]\n\n1. e4 {good} 1... d5 i9 2. Nf3 dxe4 Nj10 3. resign 0-1.5-1.5\n\n";

static const char *const SPELLINGS[] = {
    CLEAN,
    "\xEF\xBB\xBF" CLEAN,
    "[Event \"e\"]\r\n[White \"Zo\xEB\"]\r\n\r\n1. e4 {good} d5 i9\r\n2. Nf3 dxe4 Nj10 3. "
    "resign\r\n",
    "[Event \"e\"]\r[White \"Zo\xEB\"]\r\r1. e4 ;good\rd5 i9 2. Nf3 dxe4 Nj10 3. resign 0-1.5-1.5",
    HEAD "1.e2e4{ good\n}d7-d5 I11I9 2.Ng1-f3+ d5xe4 e.p. Nj10 + 3.resign 0-1,5-1,5\x1A",
    HEAD "{} 1. e4 {good} () 1... d5 1\xE2\x80\xA6 i9\n\n\n%skip\n"
         "2.\xC2\xA0Nf3 dxe4 Nj10 3 resign 0-1\xC2\xBD-1\xC2\xBD { }",
    "[\nEvent\n\"e\"\n]\n[Date \"?\"] [White\r\n  \"Zo\xC3\xAB\"]\n"
    "e4 {good} d5 i9 Nf3 dxe4 Nj10 resign",
    "# mine\n\n [ event  \"e\" ] [WHITE \"Zo\xC3\xAB\"]\n[Variant \"Standard\"]\n"
    "e4 {good} d5 i9 Nf3 dxe4 Nj10 resign *",
};

START_TEST(reads_every_spelling_alike)
{
    require_reads_as(SPELLINGS[_i], strlen(SPELLINGS[_i]), WRITTEN);
}
END_TEST

START_TEST(reads_utf16_in_both_byte_orders)
{
    const char *latin1 = SPELLINGS[2];
    char wide[512] = {0};
    wide[_i] = '\xFF';
    wide[1 - _i] = '\xFE';
    for (size_t i = 0; latin1[i]; i++)
        wide[2 + 2 * i + (size_t)_i] = latin1[i];
    require_reads_as(wide, 2 + 2 * strlen(latin1), WRITTEN);
}
END_TEST

static tertius_record *record_of_vector(const VectorReader *vector)
{
    tertius_position *start = position_of(vector->fields[0], vector->fields[1]);
    tertius_record *record = tertius_record_new(start, NULL);
    tertius_position_free(start);
    for (char *word = strtok(vector->fields[2], " "); word; word = strtok(NULL, " ")) {
        tertius_move move =
            tertius_move_parse(tertius_record_position(record), word, TERTIUS_COORDINATES, NULL);
        REQUIRE(tertius_record_play(record, move, "+0.31/12 0.105s", NULL), "%s is refused", word);
    }
    return record;
}

START_TEST(endings_of_the_other_goals_come_back)
{
    for (VectorReader v = vectors_open("other-goals.txt"); vectors_next(&v);) {
        const char *status = v.fields[5], *result = strchr(status, ' ');
        v.fields[1] = v.fields[2];
        v.fields[2] = v.fields[3];
        tertius_record *record = record_of_vector(&v);
        char *text = text_of(record);
        tertius_record *again = read_one(text, strlen(text));
        ck_assert_str_eq(fen_of(tertius_record_position(again)).text, v.fields[4]);
        ck_assert_str_eq(tertius_record_tag(again, "Result"), result ? result + 1 : "*");
        ck_assert(!result || strncmp(tertius_record_tag(again, "Termination"), status,
                                     (size_t)(result - status)) == 0);
        tertius_record_free(again);
        tertius_record_free(record);
        free(text);
    }
}
END_TEST

START_TEST(games_of_every_rule_set_come_back)
{
    for (VectorReader vector = vectors_open("games.txt"); vectors_next(&vector);) {
        tertius_record *record = record_of_vector(&vector);
        char *text = text_of(record), fen[TERTIUS_FEN_SIZE], status[64] = "ongoing";
        tertius_record *again = read_one(text, strlen(text));
        tertius_position_fen(tertius_record_position(again), fen);
        ck_assert_str_eq(fen, vector.fields[3]);
        if (tertius_record_tag(again, "Termination"))
            snprintf(status, sizeof status, "%s %s", tertius_record_tag(again, "Termination"),
                     tertius_record_tag(again, "Result"));
        ck_assert_str_eq(status, vector.fields[4]);
        require_reads_as(text, strlen(text), text);
        tertius_record_free(again);
        tertius_record_free(record);
        free(text);
    }
}
END_TEST

START_TEST(any_name_comes_back)
{
    static const char letters[] = "\"\\{}[]();%# a\t*";
    uint64_t seed = 1;
    tertius_record *record = read_one(CLEAN, strlen(CLEAN));
    for (int i = 0; i < 500; i++) {
        char name[12] = "";
        for (size_t length = random_below(&seed, sizeof name); length > 0; length--)
            name[length - 1] = letters[random_below(&seed, sizeof letters - 1)];
        REQUIRE(tertius_record_set_tag(record, "Red", name, NULL), "'%s' is refused", name);
        char *text = text_of(record);
        tertius_record *again = read_one(text, strlen(text));
        REQUIRE(strcmp(tertius_record_tag(again, "Red"), name) == 0, "'%s' changed", name);
        tertius_record_free(again);
        free(text);
    }
    tertius_record_free(record);
}
END_TEST

START_TEST(every_cut_is_noticed_and_located)
{
    char two[2 * sizeof WRITTEN];
    size_t first = strlen(WRITTEN);
    snprintf(two, sizeof two, "%s%s", WRITTEN, WRITTEN);
    for (size_t size = first + 1; size < 2 * first - 2; size++) {
        tertius_reader *reader = tertius_reader_from_memory(two, size, NULL);
        tertius_record *record = NULL;
        REQUIRE(tertius_reader_next(reader, &record, NULL) == TERTIUS_READ_GAME, "at %zu", size);
        tertius_record_free(record);
        REQUIRE(tertius_reader_next(reader, &record, NULL) == TERTIUS_READ_CUT_OFF, "at %zu", size);
        REQUIRE(tertius_reader_offset(reader) == first && tertius_reader_line(reader) == 14,
                "misplaced at %zu", size);
        REQUIRE(tertius_reader_next(reader, &record, NULL) == TERTIUS_READ_END, "at %zu", size);
        tertius_reader_free(reader);
    }
}
END_TEST

static const struct {
    const char *text, *cause;
    uint64_t line;
} BAD_GAMES[] = {
    {HEAD "1. e4 d5\ne5 2. Nf3 0-1.5-1.5" NEXT, "e5", 6},
    {"[Event \"e\"]\r\n\r\n1. e4\r\nQq9 *" NEXT, "Qq9", 4},
    {HEAD "1. e4 2-1-0" NEXT, "the moves end in 2-1-0", 5},
    {"[Result \"2-1-0\"]\n1. resign 2-1-0" NEXT, "last position makes it 0-1.5-1.5", 1},
    {HEAD "1. e4 {open\nd5" NEXT, "comment is not closed", 5},
    {HEAD "1. e4 (1. d4" NEXT, "variation is not closed", 5},
    {HEAD "1. e4 d5" NEXT, "breaks off", 1},
    {"[Event \"e\"]\n[White x]\n\n1. e4 *" NEXT, "a tag must look like", 2},
    {"[Event \"e\"]\n[Red \"a\"]\n[Red \"b\"]\n\n*" NEXT, "given twice", 3},
    {"[Event \"e\"]\n[Result \"1-0\"]\n\n1. e4 1-0" NEXT, "'1-0' is not a result", 1},
    {"[Event \"e\"]\n[Result \"2-2-0\"]\n\n*" NEXT, "not a result", 1},
    {"[Variant \"horde\"]\n\n*" NEXT, "horde", 1},
    {"\n8/8/8 w" NEXT, "", 2},
    {"[Result \"2.5-0.5-0\"]\n\n*" NEXT, "not a result", 1},
    {"[Event\n[Site \"s\"]\n\n*" NEXT, "a tag must look like", 1},
    {"1. e4 (1. d4 d5\ni9 2. Nf3\nNf3 *" NEXT, "the '(' on line 1 has no ')'", 1},
    {"1. e4 (1. d4 d5\nNf3) d5 (1... c5) *" NEXT, "'Nf3' is illegal for black", 2},
    {"1. e4 (1. d4 Z0 2-1-0) d5 *" NEXT, "'Z0' is not a move: a player cannot pass", 1},
    {"1. e4 d5 i9 2. 0000 0000 0000 *" NEXT, "cannot pass", 1},
    {"1. e4 {a\nd5 {b}\ni9 *" NEXT, "the brace '{' on line 1 is not closed", 3},
    {"[Event \"e\"]\n(1. d4) 1. e4 *" NEXT, "must follow the move that it replaces", 2},
    {"1. e4) *" NEXT, "closes no variation", 1},
    {"1. e4 $256 *" NEXT, "$0 to $255", 1},
    {"1. e4 $ *" NEXT, "$0 to $255", 1},
    {"1. e44 *" NEXT, "'e44' is not a move", 1},
    {KINGS " w - - hmvc many;" NEXT, "hmvc needs a number", 1},
    {"1 2 3" NEXT, "not a game record: it has no tag, move or FEN3", 1},
    {"# Notes\n\nMy games:\n* one\n* [two](x)\n" NEXT, "not a game record: 'My' is not", 3},
};

START_TEST(a_bad_game_is_located_and_passed)
{
    const char *text = BAD_GAMES[_i].text;
    tertius_reader *reader = tertius_reader_from_memory(text, strlen(text), NULL);
    tertius_record *record = NULL;
    tertius_error error;
    ck_assert_int_eq(tertius_reader_next(reader, &record, &error), TERTIUS_READ_BAD);
    ck_assert_ptr_null(record);
    ck_assert_msg(strstr(error.message, BAD_GAMES[_i].cause), "%s", error.message);
    ck_assert_uint_eq(tertius_reader_line(reader), BAD_GAMES[_i].line);
    ck_assert_int_eq(tertius_reader_next(reader, &record, NULL), TERTIUS_READ_GAME);
    ck_assert_str_eq(tertius_record_tag(record, "Event"), "next");
    tertius_record_free(record);
    tertius_reader_free(reader);
}
END_TEST

static const struct {
    const char *text, *cause;
    tertius_read_status status;
} LAST_FAULTS[] = {
    {"\x1F\x8B\x08" NEXT, "not a game record but a gzip file", TERTIUS_READ_BAD},
    {"\x28\xB5\x2F\xFD" NEXT, "a zstd file", TERTIUS_READ_BAD},
    {"\177ELF\2\1\1 * \3" NEXT, "not a game record but binary data", TERTIUS_READ_BAD},
    {"1 2 3\n", "not a game record", TERTIUS_READ_BAD},
    {"2-1-0\n*\n", "not a game record", TERTIUS_READ_BAD},
    {"[1, 2]\n", "not a game record", TERTIUS_READ_BAD},
    {"{\"games\": 3}\n", "not a game record", TERTIUS_READ_BAD},
    {"{First 1. e4 *\n", "the brace '{' on line 1", TERTIUS_READ_BAD},
    {HEAD "1. e4 {open d5 0-1.5-1.5\n\n", "the brace '{' on line 5", TERTIUS_READ_BAD},
    {HEAD "1. e4 (1. d4 d5 0-1.5-1.5\n\n", "the '(' on line 5", TERTIUS_READ_BAD},
    {HEAD "1. e4 {+0.3", "the brace '{' on line 5", TERTIUS_READ_CUT_OFF},
    {HEAD "1. e4 (1. d4 d", "cut off", TERTIUS_READ_CUT_OFF},
};

START_TEST(only_the_start_of_a_game_counts_as_cut_off)
{
    const char *text = LAST_FAULTS[_i].text;
    tertius_reader *reader = tertius_reader_from_memory(text, strlen(text), NULL);
    tertius_record *record = NULL;
    tertius_error error;
    ck_assert_int_eq(tertius_reader_next(reader, &record, &error), LAST_FAULTS[_i].status);
    ck_assert_msg(strstr(error.message, LAST_FAULTS[_i].cause), "%s", error.message);
    ck_assert_int_eq(tertius_reader_next(reader, &record, NULL), TERTIUS_READ_END);
    tertius_reader_free(reader);
}
END_TEST

static const struct {
    const char *line, *fen, *comment;
} EPD_LINES[] = {
    {KINGS " r - - fmvn 3; hmvc 6;", KINGS " r - - 6 7", ""},
    {KINGS " w - - bm Kd1#; hmvc 2; id \"a; fmvn 9\";", KINGS " w - - 2 0",
     "bm Kd1#; id \"a; fmvn 9\";"},
    {KINGS " b - - 4 5 c0 \"x\"", KINGS " b - - 4 5", "c0 \"x\""},
    {KINGS " w ;D1 7 ;D2 56", KINGS " w - - 0 0", "D1 7 ;D2 56"},
};

START_TEST(opcodes_set_the_counters_or_are_kept)
{
    tertius_record *record = read_one(EPD_LINES[_i].line, strlen(EPD_LINES[_i].line));
    const char *comment = tertius_node_comment(record, TERTIUS_ROOT);
    ck_assert_str_eq(tertius_record_tag(record, "FEN"), EPD_LINES[_i].fen);
    ck_assert_str_eq(comment ? comment : "", EPD_LINES[_i].comment);
    tertius_record_free(record);
}
END_TEST

START_TEST(fen_lines_are_games_under_the_given_rules)
{
    static const char text[] = "# two\r\n" KINGS "[wQ] r ; a note\r\n\r\n  " KINGS " b - - 0 5";
    tertius_reader *reader = tertius_reader_from_memory(text, strlen(text), NULL);
    ck_assert(!tertius_reader_set_rules(reader, "horde", false, NULL));
    ck_assert(tertius_reader_set_rules(reader, "Reale", false, NULL));
    const char *fens[] = {KINGS "[wQ] r - - 0 0", KINGS " b - - 0 5"};
    for (int i = 0; i < COUNT_OF(fens); i++) {
        tertius_record *record = NULL;
        ck_assert_int_eq(tertius_reader_next(reader, &record, NULL), TERTIUS_READ_GAME);
        ck_assert_str_eq(tertius_record_tag(record, "FEN"), fens[i]);
        ck_assert_str_eq(tertius_record_tag(record, "Variant"), "reale");
        tertius_record_free(record);
    }
    tertius_reader_free(reader);
}
END_TEST

START_TEST(numbers_follow_the_turn_round_the_board)
{
    static const char text[] = "[Variant \"survival\"]\n[FEN \"" KINGS " b - - 0 5\"]\n"
                               "j12j11 resign b8b7 j11j12 b7b8";
    tertius_record *record = read_one(text, strlen(text));
    char *written = text_of(record);
    ck_assert_str_eq(strstr(written, "\n\n"), "\n\n2... Kj11 3. resign Kb7 Kj12 4... Kb8 *\n\n");
    free(written);
    tertius_record_free(record);
}
END_TEST

START_TEST(refused_changes_change_nothing)
{
    tertius_record *record = read_one("e4", 2);
    char *before = text_of(record), *huge = calloc(TERTIUS_MAX_RECORD_TEXT + 2, 1);
    memset(huge, 'x', TERTIUS_MAX_RECORD_TEXT + 1);
    tertius_move reply =
        tertius_move_parse(tertius_record_position(record), "d5", TERTIUS_SAN, NULL);
    tertius_error error;
    ck_assert(!tertius_record_set_tag(record, "fen", KINGS " w", NULL));
    ck_assert(!tertius_record_set_tag(record, "A b", "c", NULL));
    ck_assert(!tertius_record_set_tag(record, "White", "a\n[Red \"b\"]", NULL));
    ck_assert(!tertius_record_set_tag(record, "White", huge, NULL));
    ck_assert(!tertius_record_play(record, tertius_record_move(record, 0), NULL, NULL));
    ck_assert(!tertius_record_play(record, reply, huge, &error));
    ck_assert_int_eq(error.code, TERTIUS_ERROR_LIMIT);
    char *after = text_of(record);
    ck_assert_str_eq(after, before);

    ck_assert(tertius_record_play(record, reply, " a}\n{b ", NULL));
    ck_assert_str_eq(tertius_record_comment(record, 1), "a) (b");
    free(after);
    free(before);
    free(huge);
    tertius_record_free(record);
}
END_TEST

START_TEST(files_are_written_and_streamed)
{
    enum { GAMES = 300 }; /* several times the reader's buffer */
    tertius_record *record = read_one(CLEAN, strlen(CLEAN));
    FILE *file = tmpfile();
    for (int i = 0; i < GAMES; i++)
        REQUIRE(tertius_record_write(record, file, NULL), "cannot write");
    tertius_record_free(record);
    rewind(file);
    tertius_reader *reader = tertius_reader_from_file(file, NULL);
    uint64_t count = 0;
    for (; tertius_reader_next(reader, &record, NULL) == TERTIUS_READ_GAME; count++) {
        REQUIRE(tertius_reader_offset(reader) == count * strlen(WRITTEN), "wrong offset");
        tertius_record_free(record);
    }
    ck_assert_uint_eq(count, GAMES);
    tertius_reader_free(reader);
    fclose(file);
}
END_TEST

START_TEST(whatever_is_read_from_damaged_text_can_be_read_again)
{
    uint64_t seed = 2;
    int games = 0;
    for (int i = 0; i < 3000; i++) {
        char text[] = CLEAN NEXT "{a} 1. e4! (1. d4 $14 ({b} 1. c4) d5) {c} d5 *";
        for (int hits = 0; hits < 3; hits++)
            text[random_below(&seed, sizeof text)] =
                (char)(i % 2 ? random_below(&seed, 256)
                             : (size_t) "{}()[]\"\\\n;/*"[random_below(&seed, 13)]);
        tertius_reader *reader = tertius_reader_from_memory(text, sizeof text, NULL);
        for (tertius_record *record; tertius_reader_next(reader, &record, NULL) != TERTIUS_READ_END;
             tertius_record_free(record)) {
            char *written = record ? text_of(record) : NULL;
            if (written)
                require_reads_as(written, strlen(written), written);
            games += record != NULL;
            free(written);
        }
        tertius_reader_free(reader);
    }
    ck_assert_int_gt(games, 1000);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("record");
    TCase *reading = add_case(suite, "reading"), *writing = add_case(suite, "writing");
    tcase_add_loop_test(reading, reads_every_spelling_alike, 0, COUNT_OF(SPELLINGS));
    tcase_add_loop_test(reading, reads_utf16_in_both_byte_orders, 0, 2);
    tcase_add_test(reading, every_cut_is_noticed_and_located);
    tcase_add_loop_test(reading, a_bad_game_is_located_and_passed, 0, COUNT_OF(BAD_GAMES));
    tcase_add_loop_test(reading, only_the_start_of_a_game_counts_as_cut_off, 0,
                        COUNT_OF(LAST_FAULTS));
    tcase_add_loop_test(reading, opcodes_set_the_counters_or_are_kept, 0, COUNT_OF(EPD_LINES));
    tcase_add_test(reading, fen_lines_are_games_under_the_given_rules);
    tcase_add_test(reading, whatever_is_read_from_damaged_text_can_be_read_again);
    tcase_add_test(writing, games_of_every_rule_set_come_back);
    tcase_add_test(writing, endings_of_the_other_goals_come_back);
    tcase_add_test(writing, any_name_comes_back);
    tcase_add_test(writing, numbers_follow_the_turn_round_the_board);
    tcase_add_test(writing, refused_changes_change_nothing);
    tcase_add_test(writing, files_are_written_and_streamed);
    add_tree_tests(add_case(suite, "tree"));
    add_file_tests(add_case(suite, "files"));
    return suite;
}
