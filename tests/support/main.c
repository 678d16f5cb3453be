#include "suite.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

void require_text(const char *actual, const char *expected, const char *where)
{
    REQUIRE(strcmp(actual, expected) == 0, "%.400s\n     got: %.1500s\nexpected: %.1500s", where,
            actual, expected);
}

TCase *add_case(Suite *suite, const char *name)
{
    TCase *test_case = tcase_create(name);
    suite_add_tcase(suite, test_case);
    return test_case;
}

int main(void)
{
    /* A timeout only catches a hang. Check's 4 seconds are too few on a busy machine. */
    setenv("CK_DEFAULT_TIMEOUT", "240", 0);
    SRunner *runner = srunner_create(test_suite());
    srunner_run_all(runner, CK_ENV);
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
