#include "cases.h"

Suite *test_suite(void)
{
    Suite *suite = suite_create(tertius_cpu_path());
    add_vector_tests(add_case(suite, "vectors"));
    add_random_tests(add_case(suite, "random"));
    add_chess960_tests(add_case(suite, "chess960"));
    add_notation_tests(add_case(suite, "notation"));
    add_reading_tests(add_case(suite, "reading"));
    add_refusal_tests(add_case(suite, "refusals"));
    return suite;
}
