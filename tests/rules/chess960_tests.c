#include "cases.h"
#include "duel.h"

#include <string.h>

enum { ARRANGEMENTS = 960 };

static void put_on_free_column(char row[8], int skipped, char type)
{
    int column = 0;
    while (row[column] || skipped-- > 0)
        column++;
    row[column] = type;
}

/* Scharnagl's numbering: the bishops, the queen and the knights are the digits of the number. */
static void arrange(int number, char row[8])
{
    static const int KNIGHTS[][2] = {{0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 2},
                                     {1, 3}, {1, 4}, {2, 3}, {2, 4}, {3, 4}};
    memset(row, 0, 8);
    row[number % 4 * 2 + 1] = 'B';
    row[number / 4 % 4 * 2] = 'B';
    put_on_free_column(row, number / 16 % 6, 'Q');
    put_on_free_column(row, KNIGHTS[number / 96][1], 'N');
    put_on_free_column(row, KNIGHTS[number / 96][0], 'N');
    for (const char *type = "RKR"; *type; type++)
        put_on_free_column(row, 0, *type);
}

static RefPosition start_number(const char *rules, int number)
{
    tertius_position *start = tertius_position_new(split_rules(rules).variant, true, number, NULL);
    REQUIRE(start, "start %d is refused", number);
    RefPosition p = ref_from_fen(rules, fen_of(start).text);
    tertius_position_free(start);
    return p;
}

START_TEST(numbers_the_starts_as_usual)
{
    char row[9] = "";
    arrange(0, row);
    ck_assert_str_eq(row, "BBQNNRKR");
    arrange(518, row);
    ck_assert_str_eq(row, "RNBQKBNR");
    arrange(959, row);
    ck_assert_str_eq(row, "RKRNNQBB");
    for (int number = 0; number < ARRANGEMENTS; number++) {
        arrange(number, row);
        RefPosition p = start_number("classic+960", number);
        for (int cell = 0; cell < CELLS; cell++) {
            int type = row_of(cell) == 0 ? row[column_of(cell)] : row_of(cell) == 1 ? 'P' : 0;
            REQUIRE(p.type[cell] == type && p.may_castle[cell] == (type == 'R') &&
                        (!type || p.colour[cell] == third_of(cell)),
                    "start %d on %s", number, name_of(cell).text);
        }
    }
}
END_TEST

static int castling_move(const Duel *game, int rook)
{
    for (int i = 0; i < game->move_count; i++)
        if (game->moves[i].castles && game->moves[i].to == rook)
            return i;
    return -1;
}

static void castle_with(const char *rules, RefPosition p, int rook)
{
    int king = ref_king(&p, p.turn);
    for (int cell = cell_at(p.turn, 0, 0); cell < cell_at(p.turn, 1, 0); cell++)
        if (cell != king && cell != rook)
            p.type[cell] = 0;
    char fen[REF_TEXT_SIZE];
    ref_fen(&p, fen);
    Duel *game = duel_start(rules, fen);
    int found = castling_move(game, rook);
    REQUIRE(found >= 0, "%s: no castling with %s", fen, name_of(rook).text);
    duel_play(game, &game->moves[found]);
    duel_end(game);
}

/* As it stands, where other pieces are mostly in the way, and then with each rook's way cleared. */
START_TEST(castles_from_every_start)
{
    for (int number = 0; number < ARRANGEMENTS; number++) {
        const char *rules = "classic+960";
        RefPosition p = start_number(rules, number);
        p.turn = number % PLAYERS;
        char fen[REF_TEXT_SIZE];
        ref_fen(&p, fen);
        duel_end(duel_start(rules, fen));
        for (int cell = cell_at(p.turn, 0, 0); cell < cell_at(p.turn, 1, 0); cell++)
            if (p.type[cell] == 'R')
                castle_with(rules, p, cell);
    }
}
END_TEST

void add_chess960_tests(TCase *test_case)
{
    tcase_add_test(test_case, numbers_the_starts_as_usual);
    tcase_add_test(test_case, castles_from_every_start);
}
