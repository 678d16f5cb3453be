#include "common/process.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PATIENTLY deadline_in_ms(60000)

static Process *start_script(const char *script, const int *cancel)
{
    const char *const argv[] = {"sh", "-c", script, NULL};
    Process *process = process_start(&(ProcessSpec){.argv = argv, .cancel = cancel}, NULL);
    ck_assert_ptr_nonnull(process);
    return process;
}

static void expect_line(Process *process, const char *expected)
{
    char *line = NULL;
    ck_assert_int_eq(process_read_line(process, &line, PATIENTLY), PROCESS_OK);
    ck_assert_str_eq(line, expected);
}

START_TEST(reads_lines_and_explains_the_end)
{
    Process *process = start_script(
        "read -r x; printf '%s\\r\\n\\n' \"$x\"; echo a >&2; echo why >&2; exit 3", NULL);
    char *line = NULL, end[64];
    ck_assert_int_eq(process_write_line(process, "a $b", PATIENTLY), PROCESS_OK);
    expect_line(process, "a $b");
    expect_line(process, "");
    ck_assert_int_eq(process_read_line(process, &line, PATIENTLY), PROCESS_CLOSED);
    ck_assert(process_wait(process, PATIENTLY) && !process_succeeded(process));
    process_describe_end(process, end, sizeof end);
    ck_assert_str_eq(end, "exited with status 3: why");
    ck_assert_int_eq(process_write_line(process, "more", PATIENTLY), PROCESS_CLOSED);
    process_free(process, deadline_now());
}
END_TEST

START_TEST(goes_on_after_a_line_that_is_too_long)
{
    Process *process = start_script("head -c 3000000 /dev/zero; echo; echo next", NULL);
    char *line = NULL;
    ck_assert_int_eq(process_read_line(process, &line, PATIENTLY), PROCESS_FLOOD);
    expect_line(process, "next");
    process_free(process, deadline_now());
}
END_TEST

START_TEST(a_flood_does_not_hold_up_a_deadline)
{
    Process *process = start_script(_i ? "yes" : "yes >&2", NULL);
    Deadline deadline = deadline_in_ms(20);
    ProcessStatus status = PROCESS_OK;
    for (char *line; status == PROCESS_OK;)
        status = process_read_line(process, &line, deadline);
    ck_assert_int_eq(status, PROCESS_TIMEOUT);
    process_free(process, deadline_now());
}
END_TEST

START_TEST(what_came_in_time_is_read_late)
{
    Process *process = start_script("echo early", NULL);
    char *line = NULL;
    ck_assert(process_wait(process, PATIENTLY) && process_succeeded(process));
    ck_assert_int_eq(process_read_line(process, &line, 0), PROCESS_OK);
    ck_assert_str_eq(line, "early");
    process_free(process, deadline_now());
}
END_TEST

START_TEST(waits_end_at_the_deadline_or_on_cancel)
{
    int cancel[2];
    ck_assert_int_eq(pipe(cancel), 0);
    Process *process = start_script("sleep 600", &cancel[0]);
    char *line = NULL, *big = calloc(PROCESS_MAX_LINE, 1);
    memset(big, 'x', PROCESS_MAX_LINE - 1);
    ck_assert_int_eq(process_write_line(process, big, deadline_in_ms(10)), PROCESS_TIMEOUT);
    ck_assert_int_eq(write(cancel[1], "", 1), 1);
    ck_assert_int_eq(process_write_line(process, big, DEADLINE_NEVER), PROCESS_CANCELLED);
    ck_assert_int_eq(process_read_line(process, &line, DEADLINE_NEVER), PROCESS_CANCELLED);
    process_free(process, deadline_now());
    free(big);
}
END_TEST

/* The child's own child inherits a pipe, which ends only when both are gone. */
START_TEST(grandchildren_end_with_the_process)
{
    int witness[2];
    char byte = 0;
    ck_assert_int_eq(pipe(witness), 0);
    static const char *const scripts[] = {
        "trap '' TERM; sleep 600 & echo ready; wait",
        "(setsid sh -c 'setsid sleep 600 & echo ready; wait' &); sleep 600"};
    Process *process = start_script(scripts[_i], NULL);
    close(witness[1]);
    expect_line(process, "ready");
    process_free(process, deadline_now());
    ck_assert_int_eq(read(witness[0], &byte, 1), 0);
}
END_TEST

START_TEST(says_why_it_cannot_start)
{
    const char *const argv[] = {"./no such engine", NULL};
    tertius_error error;
    ck_assert_ptr_null(process_start(&(ProcessSpec){.argv = argv}, &error));
    ck_assert_str_eq(error.message, "cannot run ./no such engine: No such file or directory");
    ck_assert_ptr_null(process_start(&(ProcessSpec){.argv = argv, .directory = "nowhere"}, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "directory nowhere"));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("process");
    TCase *all = add_case(suite, "all");
    tcase_add_test(all, reads_lines_and_explains_the_end);
    tcase_add_test(all, goes_on_after_a_line_that_is_too_long);
    tcase_add_loop_test(all, a_flood_does_not_hold_up_a_deadline, 0, 2);
    tcase_add_test(all, what_came_in_time_is_read_late);
    tcase_add_test(all, waits_end_at_the_deadline_or_on_cancel);
    tcase_add_loop_test(all, grandchildren_end_with_the_process, 0, 2);
    tcase_add_test(all, says_why_it_cannot_start);
    return suite;
}
