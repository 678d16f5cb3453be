#include "support/geometry.h"
#include "support/random.h"
#include "support/suite.h"

#include <stdio.h>
#include <tertius/position.h>

static bool holds(tertius_cells cells, int cell)
{
    return cells.thirds[cell / 32] >> (cell % 32) & 1;
}

static int count_cells(tertius_cells cells)
{
    int count = 0;
    for (int cell = 0; cell < CELLS; cell++)
        count += holds(cells, cell);
    return count;
}

START_TEST(names_every_cell)
{
    for (int cell = 0; cell < CELLS; cell++) {
        require_text(tertius_cell_name(cell), name_of(cell).text, "the name of a cell");
        ck_assert_int_eq(tertius_cell_parse(name_of(cell).text), cell);
    }
    ck_assert_int_eq(tertius_cell_parse("I12"), 68);
    ck_assert_ptr_null(tertius_cell_name(-1));
    ck_assert_ptr_null(tertius_cell_name(CELLS));
}
END_TEST

START_TEST(refuses_names_of_no_cell)
{
    static const char *const NAMES[] = {"",    "a",   "1",   "a0",  "a9",  "e5",  "i4",   "m1",
                                        "l13", "a01", "e4x", "e4 ", "a-1", "e44", "e100", "\xE9"};
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        ck_assert_msg(tertius_cell_parse(NAMES[i]) == TERTIUS_NO_CELL, "'%s'", NAMES[i]);
}
END_TEST

static void check_empty_board(tertius_piece_type type, const char *from, const char *targets)
{
    tertius_cells cells =
        tertius_attacks(TERTIUS_WHITE, type, tertius_cell_parse(from), (tertius_cells){{0}});
    char names[CELLS * 4] = "";
    for (int cell = 0, length = 0; cell < CELLS; cell++)
        if (holds(cells, cell))
            length += sprintf(names + length, "%s%s", length ? " " : "", name_of(cell).text);
    require_text(names, targets, from);
}

START_TEST(follows_the_examples_in_the_rules)
{
    check_empty_board(TERTIUS_BISHOP, "a1", "b2 c3 d4 l8 k7 j6 i5 h12 g11 f10 e9");
    check_empty_board(TERTIUS_BISHOP, "h1", "g2 f3 e4 a8 b7 c6 d5 l12 k11 j10 i9");
    check_empty_board(TERTIUS_PAWN, "d4", "i5 c5 e9");
    check_empty_board(TERTIUS_ROOK, "i5", "i8 i7 i6 l5 k5 j5 d5 c5 b5 a5 i12 i11 i10 i9");
}
END_TEST

START_TEST(has_the_known_most_targets)
{
    static const int EXPECTED[] = {3, 10, 17, 14, 31, 9};
    for (tertius_piece_type type = TERTIUS_PAWN; type <= TERTIUS_KING; type++) {
        int most = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            int count = count_cells(tertius_attacks(TERTIUS_RED, type, cell, (tertius_cells){{0}}));
            most = count > most ? count : most;
        }
        ck_assert_int_eq(most, EXPECTED[type]);
    }
}
END_TEST

/* The size of a move list rests on these figures. */
START_TEST(bounds_the_number_of_moves)
{
    int cells_past_30 = 0;
    for (int cell = 0; cell < CELLS; cell++)
        cells_past_30 += count_cells(tertius_attacks(TERTIUS_RED, TERTIUS_QUEEN, cell,
                                                     (tertius_cells){{0}})) > 30;
    ck_assert_int_eq(cells_past_30, 6);
    for (int types_in_hand = 0; types_in_hand <= 5; types_in_hand++)
        for (int pieces = 0; pieces + types_in_hand <= 46; pieces++)
            ck_assert_int_le(30 * pieces + cells_past_30 + 11 + types_in_hand * (94 - pieces),
                             TERTIUS_MAX_MOVES);
}
END_TEST

static void compare_with_walking(tertius_colour colour, int from, const char board[CELLS],
                                 tertius_cells occupied)
{
    for (tertius_piece_type type = TERTIUS_PAWN; type <= TERTIUS_KING; type++) {
        bool walked[CELLS] = {false};
        mark_attacks(colour, "PNBRQK"[type], from, board, walked);
        tertius_cells attacked = tertius_attacks(colour, type, from, occupied);
        for (int to = 0; to < CELLS; to++)
            REQUIRE(holds(attacked, to) == walked[to], "%c%c on %s and %s", "wrb"[colour],
                    "PNBRQK"[type], name_of(from).text, name_of(to).text);
    }
}

START_TEST(attacks_what_walking_reaches)
{
    uint64_t seed = 1;
    for (size_t round = 0; round < 300; round++) {
        char board[CELLS];
        tertius_cells occupied = {{0}};
        for (int cell = 0; cell < CELLS; cell++) {
            board[cell] = (char)(random_below(&seed, 500) < round);
            occupied.thirds[cell / 32] |= (uint32_t)board[cell] << (cell % 32);
        }
        for (int from = 0; from < CELLS; from++)
            compare_with_walking((tertius_colour)(round % PLAYERS), from, board, occupied);
    }
}
END_TEST

START_TEST(attacks_nothing_from_bad_arguments)
{
    tertius_cells none = {{0}};
    ck_assert_int_eq(count_cells(tertius_attacks(TERTIUS_WHITE, TERTIUS_ROOK, -1, none)), 0);
    ck_assert_int_eq(count_cells(tertius_attacks(TERTIUS_WHITE, TERTIUS_ROOK, CELLS, none)), 0);
    ck_assert_int_eq(count_cells(tertius_attacks(TERTIUS_WHITE, TERTIUS_NO_PIECE, 9, none)), 0);
    ck_assert_int_eq(count_cells(tertius_attacks(TERTIUS_NOBODY, TERTIUS_PAWN, 9, none)), 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("board");
    TCase *cells = add_case(suite, "cells");
    tcase_add_test(cells, names_every_cell);
    tcase_add_test(cells, refuses_names_of_no_cell);
    TCase *attacks = add_case(suite, "attacks");
    tcase_add_test(attacks, follows_the_examples_in_the_rules);
    tcase_add_test(attacks, has_the_known_most_targets);
    tcase_add_test(attacks, bounds_the_number_of_moves);
    tcase_add_test(attacks, attacks_what_walking_reaches);
    tcase_add_test(attacks, attacks_nothing_from_bad_arguments);
    return suite;
}
