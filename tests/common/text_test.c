/* Engine lines and command lines. */
#include "common/uci.h"
#include "common/words.h"
#include "support/random.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define assert_text(text, expected) ck_assert_msg(uci_text_is(text, expected), "not " expected)

START_TEST(reads_info)
{
    UciInfo info;
    ck_assert(uci_parse_info("info depth 9 seldepth 14 multipv 2 score cp -31 upperbound\tnodes 81 "
                             "points 900 1000 1100 pv e2e4  d7d5 time 40 string a pv b",
                             &info));
    ck_assert(info.depth == 9 && info.seldepth == 14 && info.multipv == 2 && info.nodes == 81);
    ck_assert(info.cp == -31 && info.bound && info.mate == UCI_ABSENT && info.time_ms == 40);
    ck_assert_int_eq(info.points[2], 1100);
    assert_text(info.pv, "e2e4  d7d5");
    assert_text(info.string, "a pv b");

    ck_assert(uci_parse_info(" info depth nodes 99999999999999999999 score mate -3", &info));
    ck_assert(info.depth == UCI_ABSENT && info.nodes == UCI_ABSENT && info.mate == -3);
    ck_assert(!uci_parse_info("information depth 1", &info));
}
END_TEST

START_TEST(reads_bestmove_and_id)
{
    UciBestMove best;
    UciText name;
    ck_assert(uci_parse_bestmove("bestmove e2e4 ponder d7d5 i11i9 ", &best));
    assert_text(best.move, "e2e4");
    assert_text(best.ponder, "d7d5 i11i9");
    ck_assert(uci_parse_bestmove("bestmove", &best) && best.move.length == 0);
    ck_assert(uci_parse_bestmove("well bestmove d2d4", &best));
    assert_text(best.move, "d2d4");
    ck_assert(!uci_parse_bestmove("info string bestmove d2d4", &best));
    ck_assert(uci_line_is("so readyok", "readyok") && !uci_line_is("id name uciok", "uciok"));
    ck_assert(uci_parse_id("id name A  b ", "name", &name));
    assert_text(name, "A  b");
    ck_assert(!uci_parse_id("id author A", "name", &name));
}
END_TEST

START_TEST(reads_options_and_judges_values)
{
    UciOption option;
    ck_assert(
        uci_parse_option("option name Skill Level type spin default 20 min 0 max 20", &option));
    assert_text(option.name, "Skill Level");
    assert_text(option.default_value, "20");
    ck_assert(uci_option_accepts(&option, "0") && uci_option_accepts(&option, "20"));
    ck_assert(!uci_option_accepts(&option, "21") && !uci_option_accepts(&option, "-1"));
    ck_assert(!uci_option_accepts(&option, "2x") && !uci_option_accepts(&option, NULL));

    ck_assert(uci_parse_option("option name S type combo default a var a var b c var d", &option));
    ck_assert(uci_option_accepts(&option, "B C") && uci_option_accepts(&option, "d"));
    ck_assert(!uci_option_accepts(&option, "b"));

    ck_assert(uci_parse_option("option name File type string default a min b", &option));
    assert_text(option.default_value, "a min b");
    ck_assert(uci_option_accepts(&option, "x y") && !uci_option_accepts(&option, "x\nquit"));
    ck_assert(!uci_parse_option("option name X type dial", &option));
}
END_TEST

static bool lies_in(UciText text, const char *line)
{
    return text.length == 0 ||
           (text.start >= line && text.start + text.length <= line + strlen(line));
}

START_TEST(texts_of_any_line_stay_inside_it)
{
    static const char *const starts[] = {"info", "option name X type combo", "bestmove"};
    static const char *const words[] = {"pv", "var", "default", "string", "ponder", "points",
                                        "cp", "-",   "7",       "",       "\xFF",   "min"};
    uint64_t seed = 3;
    for (int i = 0; i < 20000; i++) {
        char line[128];
        int length = snprintf(line, sizeof line, "%s", starts[i % 3]);
        for (size_t count = random_below(&seed, 9); count > 0; count--)
            length += snprintf(line + length, sizeof line - (size_t)length, " %s",
                               words[random_below(&seed, COUNT_OF(words))]);
        UciInfo info = {0};
        UciOption option = {0};
        UciBestMove best = {0};
        REQUIRE(uci_parse_info(line, &info) + uci_parse_option(line, &option) +
                        uci_parse_bestmove(line, &best) ==
                    1,
                "%s", line);
        REQUIRE(lies_in(info.pv, line) && lies_in(info.string, line) &&
                    lies_in(option.default_value, line) &&
                    lies_in(uci_next_choice(&option.choices), line) && lies_in(best.ponder, line),
                "%s", line);
    }
}
END_TEST

START_TEST(splits_words_and_expands_nothing)
{
    static const char *const expected[] = {"a", "b c", "", "d\"e\\f", "$(x)*", "g h"};
    const char **words = words_split(" a 'b c' \"\" \"d\\\"e\\f\"\t$(x)* g\\ h", NULL);
    for (int i = 0; i < COUNT_OF(expected); i++)
        ck_assert_str_eq(words[i], expected[i]);
    ck_assert_ptr_null(words[COUNT_OF(expected)]);
    free(words);
    ck_assert_ptr_null(words_split("a 'b", NULL));
    ck_assert_ptr_null(words_of_command("  ", NULL));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("text");
    TCase *all = add_case(suite, "all");
    tcase_add_test(all, reads_info);
    tcase_add_test(all, reads_bestmove_and_id);
    tcase_add_test(all, reads_options_and_judges_values);
    tcase_add_test(all, texts_of_any_line_stay_inside_it);
    tcase_add_test(all, splits_words_and_expands_nothing);
    return suite;
}
