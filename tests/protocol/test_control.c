/* What may be sent during a search. No test here depends on how fast anything runs. */
#include "program.h"

#include <string.h>
#include <time.h>

#define ENDLESS_CLOCKS "wtime 999999999 rtime 999999999 btime 999999999"

/* Requires that no `bestmove` has come, after time in which one could have. */
static void expect_still_searching(void)
{
    for (int i = 0; i < 3; i++) {
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
        send_line(engine, "isready");
        expect_later(engine, "readyok");
    }
}

static const char *const HELD_SEARCHES[][2] = {{"infinite", "stop"},
                                               {"infinite depth 1", "stop"},
                                               {"infinite movetime 1", "stop"},
                                               {"ponder " ENDLESS_CLOCKS, "stop"},
                                               {"ponder depth 1", "ponderhit"},
                                               {"ponder movetime 1", "ponderhit"},
                                               {"ponder wtime 1 rtime 1 btime 1", "ponderhit"},
                                               {"", "stop"}};

START_TEST(holds_its_bestmove)
{
    send_line(engine, "setoption name Threads value 2\nstop\nponderhit\ngo %s",
              HELD_SEARCHES[_i][0]);
    expect_still_searching();
    send_line(engine, "%s", HELD_SEARCHES[_i][1]);
    expect_legal_bestmove(engine, game);
}
END_TEST

START_TEST(hears_a_signal_however_early)
{
    for (int i = 0; i < 10; i++) {
        send_line(engine, "go %s\n%s", HELD_SEARCHES[_i][0], HELD_SEARCHES[_i][1]);
        expect_legal_bestmove(engine, game);
    }
}
END_TEST

START_TEST(holds_even_without_a_move)
{
    send_line(engine, "position startpos moves resign\ngo infinite\nponderhit");
    expect_still_searching();
    send_line(engine, "stop");
    expect_next(engine, "bestmove (none)");
}
END_TEST

START_TEST(queues_commands_in_order_and_stops_every_search)
{
    send_line(engine, "go infinite\nsetoption name Threads value 3\nposition startpos moves e2e4\n"
                      "go depth 100\nstatus\nposition startpos moves e2e4 d7d5\ngo ponder");
    expect_still_searching();
    send_line(engine, "stop\nisready");
    expect_legal_bestmove(engine, game);
    play_moves(game, "e2e4");
    expect_legal_bestmove(engine, game);
    expect_next(engine, "status ongoing");
    play_moves(game, "d7d5");
    expect_legal_bestmove(engine, game);
    expect_next(engine, "readyok");
}
END_TEST

START_TEST(does_not_stop_a_later_search)
{
    send_line(engine, "go infinite\nisready\nstop\ngo depth 4");
    expect_later(engine, "readyok");
    expect_legal_bestmove(engine, game);
    expect_later(engine, "info depth 4 ");
    expect_legal_bestmove(engine, game);
}
END_TEST

START_TEST(keeps_reading_behind_a_long_queue)
{
    send_line(engine, "go infinite depth 1");
    for (int i = 0; i < 100000; i++)
        fputs("position startpos moves e2e4 d7d5\n", engine->input);
    expect_still_searching();
    send_line(engine, "stop");
    expect_legal_bestmove(engine, game);
    play_moves(game, "e2e4 d7d5");
    expect_position(engine, game);
}
END_TEST

static const char *const LONG_WORK[][2] = {{"go infinite", "bestmove "},
                                           {"go depth 120", "bestmove "},
                                           {"go mate 30", "bestmove "},
                                           {"go perft 30", "Nodes searched: "},
                                           {"bench 100", "rule set classic"}};

static void expect_end_of_long_work(int kind)
{
    expect_later(engine, LONG_WORK[kind][1]);
    if (starts_with(LONG_WORK[kind][0], "bench"))
        ck_assert_ptr_nonnull(strstr(expect_next(engine, ""), " nps"));
}

START_TEST(stops_and_quits_from_any_work)
{
    send_line(engine, "setoption name Threads value 2\n%s", LONG_WORK[_i][0]);
    expect_still_searching();
    send_line(engine, "stop\n%s\nstatus\nquit\nuci", LONG_WORK[_i][0]);
    expect_end_of_long_work(_i);
    expect_end_of_long_work(_i);
    expect_next(engine, "status ongoing");
    ck_assert_ptr_null(read_line(engine)); /* with its input still open */
}
END_TEST

START_TEST(finishes_only_limited_work_at_the_end_of_input)
{
    send_line(engine, "go infinite\ngo\ngo ponder " ENDLESS_CLOCKS "\ngo depth 5\ngo perft 4");
    end_input(engine);
    for (int i = 0; i < 3; i++)
        expect_legal_bestmove(engine, game);
    expect_later(engine, "info depth 5 ");
    expect_legal_bestmove(engine, game);
    ck_assert_str_eq(expect_later(engine, "Nodes searched: "), "178080");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("control");
    TCase *control = add_engine_case(suite, "control");
    tcase_add_loop_test(control, holds_its_bestmove, 0, COUNT_OF(HELD_SEARCHES));
    tcase_add_loop_test(control, hears_a_signal_however_early, 0, COUNT_OF(HELD_SEARCHES));
    tcase_add_test(control, holds_even_without_a_move);
    tcase_add_test(control, queues_commands_in_order_and_stops_every_search);
    tcase_add_test(control, does_not_stop_a_later_search);
    tcase_add_test(control, keeps_reading_behind_a_long_queue);
    tcase_add_loop_test(control, stops_and_quits_from_any_work, 0, COUNT_OF(LONG_WORK));
    tcase_add_test(control, finishes_only_limited_work_at_the_end_of_input);
    return suite;
}
