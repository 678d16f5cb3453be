/* A test program defines test_suite(), and main.c runs it. */
#ifndef TESTS_SUPPORT_SUITE_H
#define TESTS_SUPPORT_SUITE_H

#include <check.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* For hot loops: unlike ck_assert_msg, it makes no system call when it passes. */
#define REQUIRE(condition, ...) ((condition) ? (void)0 : (void)ck_abort_msg(__VA_ARGS__))

/* Unlike ck_assert_str_eq, it is safe on a temporary such as fen_of(position).text. */
void require_text(const char *actual, const char *expected, const char *where);

Suite *test_suite(void);

/* Adds a new test case to the suite, and returns it. */
TCase *add_case(Suite *suite, const char *name);

#endif
