#include "match/game/clock.h"
#include "support/suite.h"

static Limits limits_of(const char *time_control)
{
    Limits limits = {.margin = -1};
    ck_assert(limits_read_time_control(&limits, time_control));
    return limits;
}

START_TEST(reads_time_controls)
{
    static const char *const good[][2] = {
        {"5+0.05", "5+0.05"}, {"40/1:30+1", "40/90+1"}, {".5", "0.5"}, {"2+0.02s", "2+0.02"},
        {"1s", "1"},          {"0+2", "2+2"},           {"inf", "-"}};
    static const char *const bad[] = {"",    "0",   "5+",    "-1",   "1e3",       "5+0,1",
                                      "nan", "40/", "1.5/2", "4s/1", "999999999", "1+2+3"};
    for (int i = 0; i < COUNT_OF(good); i++) {
        char text[TIME_CONTROL_SIZE];
        Limits limits = limits_of(good[i][0]);
        limits_time_control_text(&limits, text);
        ck_assert_str_eq(text, good[i][1]);
    }
    for (int i = 0; i < COUNT_OF(bad); i++)
        ck_assert_msg(!limits_read_time_control(&(Limits){0}, bad[i]), "'%s' is taken", bad[i]);
}
END_TEST

START_TEST(clocks_run_down_and_are_topped_up)
{
    Limits limits = limits_of("2/1+0.1");
    Clock clock = clock_new(&limits);
    clock_spend(&clock, 400000);
    ck_assert_int_eq(clock_allowance(&clock), 700000);
    limits.margin = 50000;
    ck_assert_int_eq(clock_allowance(&clock), 750000);
    clock_spend(&clock, 740000);
    ck_assert_int_eq(clock.left, 1100000);
    ck_assert_int_eq(clock.moves_to_go, 2);
}
END_TEST

START_TEST(go_gives_each_player_its_own_limits)
{
    Limits white = limits_of("40/2+0.01"), red = limits_of("1"),
           black = {.nodes = 500, .move_time = 20000};
    Clock clocks[] = {clock_new(&white), clock_new(&red), clock_new(&black)};
    char go[GO_SIZE];
    clock_spend(&clocks[1], 999900);
    clock_go_command(clocks, TERTIUS_WHITE, go);
    ck_assert_str_eq(go, "go wtime 2000 rtime 1 winc 10 movestogo 40");
    clock_go_command(clocks, TERTIUS_BLACK, go);
    ck_assert_str_eq(go, "go movetime 20 nodes 500");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("clock");
    TCase *all = add_case(suite, "all");
    tcase_add_test(all, reads_time_controls);
    tcase_add_test(all, clocks_run_down_and_are_topped_up);
    tcase_add_test(all, go_gives_each_player_its_own_limits);
    return suite;
}
