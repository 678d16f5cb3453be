/* Runs the programs of examples/, whose paths are in the environment. */
#include "support/geometry.h"
#include "support/suite.h"

#include <stdlib.h>
#include <tertius/tertius.h>

START_TEST(the_duel_is_a_finished_game)
{
    FILE *output = popen("\"$DUEL\"", "r");
    tertius_reader *reader = tertius_reader_from_file(output, NULL);
    tertius_record *record;
    tertius_error error = {0};
    ck_assert_msg(tertius_reader_next(reader, &record, &error) == TERTIUS_READ_GAME, "%s",
                  error.message);
    tertius_ending ending = tertius_position_outcome(tertius_record_position(record)).ending;
    ck_assert_int_ne(ending, TERTIUS_ONGOING);
    ck_assert_str_eq(tertius_record_tag(record, "Termination"), tertius_ending_name(ending));
    ck_assert_str_ne(tertius_record_tag(record, "White"), tertius_record_tag(record, "Red"));
    tertius_record_free(record);
    tertius_reader_free(reader);
    ck_assert_int_eq(pclose(output), 0);
}
END_TEST

/* The puzzle again without the library, by another method: every peaceful set, counted by size. */
typedef struct Census {
    bool attacks[CELLS][CELLS];
    unsigned long sets[CELLS];
} Census;

static void count_sets(Census *census, int size, const int *free_cells, int count)
{
    census->sets[size]++;
    for (int i = 0; i < count; i++) {
        int left[CELLS], left_count = 0;
        for (int j = i + 1; j < count; j++)
            if (!census->attacks[free_cells[i]][free_cells[j]])
                left[left_count++] = free_cells[j];
        count_sets(census, size + 1, left, left_count);
    }
}

START_TEST(the_queens_are_counted_right)
{
    Census census = {0};
    int cells[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
        cells[cell] = cell;
        mark_attacks(0, 'Q', cell, (char[CELLS]){0}, census.attacks[cell]);
    }
    count_sets(&census, 0, cells, CELLS);

    FILE *output = popen("\"$QUEENS\"", "r");
    int most;
    unsigned long ways;
    ck_assert_int_eq(fscanf(output, "%d queens fit, in %lu ways, such as", &most, &ways), 2);
    ck_assert_uint_eq(ways, census.sets[most]);
    ck_assert_uint_eq(census.sets[most + 1], 0);
    for (int i = 0; i < most; i++) {
        char name[4];
        ck_assert_int_eq(fscanf(output, "%3s", name), 1);
        cells[i] = tertius_cell_parse(name);
        for (int j = 0; j < i; j++)
            ck_assert(cells[i] != cells[j] && !census.attacks[cells[i]][cells[j]]);
    }
    ck_assert_int_eq(pclose(output), 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("examples");
    TCase *programs = add_case(suite, "programs");
    tcase_add_test(programs, the_duel_is_a_finished_game);
    tcase_add_test(programs, the_queens_are_counted_right);
    return suite;
}
