/* The limits of `go`, and what a search reports. */
#include "analysis.h"

#include "support/vectors.h"

#include <stdlib.h>
#include <string.h>

static Analysis go(const char *limits)
{
    send_line(engine, "go %s", limits);
    return read_analysis();
}

START_TEST(keeps_to_a_depth_or_a_node_count)
{
    Analysis result = go("depth 5");
    ck_assert_int_eq(number_after(result.main_line, " depth "), 5);
    ck_assert_str_eq(result.ponder, "");
    ck_assert_ptr_null(strstr(result.main_line, "points"));
    result = go("nodes 5000 depth 255");
    ck_assert_int_le(number_after(result.main_line, " nodes "), 7500);
    ck_assert_int_ge(number_after(result.main_line, " depth "), 2);
}
END_TEST

START_TEST(moves_on_any_clock)
{
    static const char *const LIMITS[] = {
        "wtime 0 rtime 0 btime 0",
        "wtime -50 rtime 999999999 btime 999999999",
        "wtime 30 rtime 30 btime 30 winc 1 rinc 1 binc 1",
        "wtime 30.5 movestogo 1",
        "wtime 30 movestogo 0",
        "rtime 30 btime 999999999",
        "wtime 9223372036854775807 winc 9223372036854775807 depth 2",
        "movetime 0",
        "movetime -1",
        "movetime 15",
        "depth 0",
        "nodes 0"};
    for (int i = 0; i < COUNT_OF(LIMITS); i++)
        go(LIMITS[i]);
}
END_TEST

START_TEST(answers_a_faulty_go_with_one_error_and_a_move)
{
    static const char *const FAULTS[][2] = {{"depth", "depth"},
                                            {"depth -3", "-3"},
                                            {"depth 1.5", "1.5"},
                                            {"dpeth 5", "dpeth"},
                                            {"movetime soon nodes many", "soon"},
                                            {"nodes 99999999999999999999", "nodes"},
                                            {"searchmoves e2e5 resign", "e2e5"}};
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        send_line(engine, "go %s", FAULTS[i][0]);
        expect_error(engine, FAULTS[i][1]);
        read_analysis();
    }
}
END_TEST

START_TEST(searches_only_the_moves_given)
{
    ck_assert_str_eq(go("searchmoves A2A3 depth 3").best, "a2a3");
    send_line(engine, "setoption name MultiPV value 5");
    ck_assert_int_eq(go("depth 3 searchmoves h2h3 a2a3 h2h3").most_lines, 2);
    ck_assert_int_eq(go("depth 3").most_lines, 5);
    send_line(engine, "setoption name MultiPV value 256");
    ck_assert_int_eq(go("depth 2").most_lines, 20);
}
END_TEST

START_TEST(expects_the_replies_up_to_its_next_turn)
{
    send_line(engine, "setoption name Ponder value TRUE");
    Analysis result = go("depth 5");
    ck_assert_msg(strchr(result.ponder, ' ') == strrchr(result.ponder, ' ') &&
                      strchr(result.ponder, ' '),
                  "ponder %s", result.ponder);
    set_up("survival", "wK7/wP7/8/8/8/8/8/8/bK7/bP7/8/8 w - - 0 9 rw");
    result = go("depth 5");
    ck_assert_msg(*result.ponder && !strchr(result.ponder, ' '), "ponder %s", result.ponder);
}
END_TEST

START_TEST(shows_points)
{
    send_line(engine, "setoption name UCI_ShowPoints value true");
    set_up("classic", "wK7/wP7/8/8/7rK/2rQrQrR3/8/8/bK7/bP7/8/8 w");
    Analysis result = go("depth 3");
    char *rest = strstr(result.main_line, " points ");
    ck_assert_ptr_nonnull(rest);
    long white = strtol(rest + strlen(" points "), &rest, 10);
    long red = strtol(rest, &rest, 10);
    long black = strtol(rest, &rest, 10);
    ck_assert_int_eq(white + red + black, 3000);
    ck_assert(red > white && red > black);
}
END_TEST

START_TEST(has_a_move_unless_the_game_is_won_or_stalemated)
{
    for (VectorReader v = vectors_open("moves.txt"); vectors_next(&v);) {
        set_up(v.fields[0], v.fields[2]);
        send_line(engine, "go nodes 200");
        if (*v.fields[4])
            read_analysis();
        else
            expect_next(engine, "bestmove (none)");
    }
}
END_TEST

static bool is_among(const char *move, char *moves)
{
    for (const char *other; (other = strsep(&moves, " "));)
        if (strcmp(other, move) == 0)
            return true;
    return false;
}

START_TEST(proves_the_mates_of_the_vectors)
{
    for (VectorReader v = vectors_open("mates.txt"); vectors_next(&v);) {
        set_up(v.fields[0], v.fields[1]);
        Analysis result = go("mate 2");
        bool wins = strstr(result.main_line, " score mate ") &&
                    number_after(result.main_line, " mate ") > 0;
        bool agrees = strcmp(v.fields[2], "none") == 0
                          ? !wins
                          : wins && is_among(result.best, v.fields[3]) &&
                                number_after(result.main_line, " mate ") == *v.fields[2] - '0';
        ck_assert_msg(agrees, "mates.txt:%d: %s", v.line_number, result.main_line);
    }
}
END_TEST

static long long bench_nodes(const char *path, const char *variant)
{
    char command[256];
    snprintf(command, sizeof command,
             "printf 'setoption name UCI_Variant value %s\\nbench 3' | TERTIUS_CPU=%s \"$0\"",
             variant, path);
    Program bench = program_start_in_shell(command);
    ck_assert(starts_with(expect_later(&bench, "rule set "), variant));
    ck_assert(strcmp(path, "portable") != 0 || strstr(bench.line, "code path portable"));
    char *rest;
    long long nodes = strtoll(expect_next(&bench, ""), &rest, 10);
    ck_assert(nodes > 0 && number_after(rest, " nodes ") > 0 && strstr(rest, " nps"));
    ck_assert_int_eq(program_finish(&bench), 0);
    return nodes;
}

START_TEST(benches_the_same_nodes_on_every_code_path)
{
    static const char *const PATHS[] = {"popcnt", "avx2", "bmi2", "avx512"};
    for (size_t variant = 0; tertius_variant_name(variant); variant++) {
        long long nodes = bench_nodes("portable", tertius_variant_name(variant));
        for (int i = 0; i < COUNT_OF(PATHS); i++)
            ck_assert_int_eq(bench_nodes(PATHS[i], tertius_variant_name(variant)), nodes);
    }
}
END_TEST

static void require_same_search(const char *limits)
{
    Analysis first = go(limits);
    send_line(engine, "ucinewgame");
    Analysis second = go(limits);
    send_line(engine, "ucinewgame");
    require_text(strstr(second.main_line, " pv "), strstr(first.main_line, " pv "), limits);
    first.main_line[strstr(first.main_line, " nps ") - first.main_line] = '\0';
    ck_assert_msg(starts_with(second.main_line, first.main_line), "%s", second.main_line);
}

START_TEST(repeats_itself_on_one_thread)
{
    require_same_search("depth 6");
    require_same_search("nodes 20000");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("go");
    TCase *searches = add_engine_case(suite, "searches");
    tcase_add_test(searches, keeps_to_a_depth_or_a_node_count);
    tcase_add_test(searches, moves_on_any_clock);
    tcase_add_test(searches, answers_a_faulty_go_with_one_error_and_a_move);
    tcase_add_test(searches, searches_only_the_moves_given);
    tcase_add_test(searches, expects_the_replies_up_to_its_next_turn);
    tcase_add_test(searches, shows_points);
    tcase_add_test(searches, has_a_move_unless_the_game_is_won_or_stalemated);
    tcase_add_test(searches, proves_the_mates_of_the_vectors);
    tcase_add_test(searches, repeats_itself_on_one_thread);
    tcase_add_test(add_case(suite, "bench"), benches_the_same_nodes_on_every_code_path);
    return suite;
}
