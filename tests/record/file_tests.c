/* The files in cases/. */
#include "texts.h"

#include <string.h>

typedef struct Outcome {
    tertius_read_status status;
    tertius_record *record;
    tertius_error error;
    uint64_t line;
} Outcome;

static Outcome read_case(const char *name)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", CASES_DIR, name);
    FILE *file = fopen(path, "rb");
    REQUIRE(file, "cannot read %s", path);
    tertius_reader *reader = tertius_reader_from_file(file, NULL);
    Outcome outcome = {0};
    tertius_record *second;
    outcome.status = tertius_reader_next(reader, &outcome.record, &outcome.error);
    outcome.line = tertius_reader_line(reader);
    ck_assert_int_eq(tertius_reader_next(reader, &second, NULL), TERTIUS_READ_END);
    tertius_reader_free(reader);
    fclose(file);
    return outcome;
}

static const struct {
    const char *name, *event, *movetext;
} GOOD_FILES[] = {
    {"opening-comment.pgn", "Remark before the first move",
     "{White has prepared this at home.} 1. e4 d5 i9 *"},
    {"mate-mark.pgn", "Quick mate", "1. a4 j6 k9 2. a5 Ql5 j10 3. h3 Ql9# 1-2-0"},
    {"nag-eats-move.pgn", "?", "1. e4 d5 i9 2. Nf3 $1 c6 *"},
    {"tag-two-lines.pgn", "Tag over two lines", "1. e4 d5 i9 *"},
    {"escape-in-variation.pgn", "?", "1. e4 (1. d4 d5) 1... d5 i9 *"},
};

START_TEST(a_good_file_is_written_back_whole)
{
    Outcome read = read_case(GOOD_FILES[_i].name);
    ck_assert_msg(read.status == TERTIUS_READ_GAME, "%s", read.error.message);
    ck_assert_str_eq(tertius_record_tag(read.record, "Event"), GOOD_FILES[_i].event);
    require_movetext(read.record, GOOD_FILES[_i].movetext);
    tertius_record_free(read.record);
}
END_TEST

START_TEST(passing_is_no_move)
{
    Outcome read = read_case(_i ? "null-move-silent.pgn" : "null-move-misleading.pgn");
    ck_assert_int_eq(read.status, TERTIUS_READ_BAD);
    ck_assert_uint_eq(read.line, _i ? 4 : 3);
    ck_assert_str_eq(read.error.message, "'--' is not a move: a player cannot pass");
}
END_TEST

START_TEST(an_epd_line_gives_its_counters)
{
    Outcome read = read_case("opcodes.epd");
    ck_assert_msg(read.status == TERTIUS_READ_GAME, "%s", read.error.message);
    ck_assert_str_eq(strchr(tertius_record_tag(read.record, "FEN"), ' '), " w - - 6 6");
    ck_assert_str_eq(tertius_record_tag(read.record, "SetUp"), "1");
    tertius_record_free(read.record);
}
END_TEST

START_TEST(a_game_of_the_first_release_opens_whole)
{
    Outcome read = read_case("written-by-1.0.0.pgn");
    ck_assert_msg(read.status == TERTIUS_READ_GAME, "%s", read.error.message);
    ck_assert_uint_eq(tertius_record_length(read.record), 110);
    for (size_t i = 0; i < tertius_record_length(read.record); i++)
        ck_assert_ptr_nonnull(tertius_record_comment(read.record, i));
    ck_assert_str_eq(tertius_record_tag(read.record, "Tournament"), "c875b099487039f9");
    require_text(status_of(tertius_record_position(read.record)).text, "checkmate 1-2-0", "ending");
    tertius_record_free(read.record);
}
END_TEST

void add_file_tests(TCase *test_case)
{
    tcase_add_loop_test(test_case, a_good_file_is_written_back_whole, 0, COUNT_OF(GOOD_FILES));
    tcase_add_loop_test(test_case, passing_is_no_move, 0, 2);
    tcase_add_test(test_case, an_epd_line_gives_its_counters);
    tcase_add_test(test_case, a_game_of_the_first_release_opens_whole);
}
