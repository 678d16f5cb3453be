/* The parts of the rules suite, a file each. */
#ifndef TESTS_RULES_CASES_H
#define TESTS_RULES_CASES_H

#include "support/positions.h"
#include "support/suite.h"

void add_vector_tests(TCase *test_case);
void add_random_tests(TCase *test_case);
void add_chess960_tests(TCase *test_case);
void add_notation_tests(TCase *test_case);
void add_reading_tests(TCase *test_case);
void add_refusal_tests(TCase *test_case);

#endif
