/* Each intrinsic against its portable twin, on the code path that TERTIUS_CPU names. */
#include "twins.h"

#include "support/random.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>
#include <tertius/board.h>

enum { EXIT_SKIPPED = 77 };

static void fill(uint64_t cells[2], size_t percent, uint64_t *seed)
{
    cells[0] = cells[1] = 0;
    for (int cell = 0; cell < TERTIUS_CELLS; cell++)
        cells[cell / 64] |= (uint64_t)(random_below(seed, 100) < percent) << (cell % 64);
}

START_TEST(agrees_with_the_portable_code)
{
    uint64_t seed = 1;
    for (size_t round = 0; round < 20000; round++) {
        uint64_t first[2];
        uint64_t second[2];
        fill(first, round % 101, &seed);
        fill(second, round % 7, &seed);
        const char *unlike = find_unlike_twin(first, second);
        REQUIRE(!unlike, "%s, in round %zu", unlike, round);
    }
}
END_TEST

Suite *test_suite(void)
{
    const char *wanted = getenv("TERTIUS_CPU");
    if (!wanted || strcmp(wanted, tertius_cpu_path()) != 0)
        exit(EXIT_SKIPPED); /* this CPU does not run that path */
    Suite *suite = suite_create("twins");
    tcase_add_test(add_case(suite, wanted), agrees_with_the_portable_code);
    return suite;
}
