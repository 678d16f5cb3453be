/* Whole games of the program against itself, driven as a GUI would. */
#include "analysis.h"

#include <stdlib.h>

typedef struct Pairing {
    const char *rules, *algorithm;
    int threads;
} Pairing;

static const Pairing PAIRINGS[] = {
    {"classic", "paranoid", 2},   {"classic", "maxn", 2},     {"classic", "brs", 2},
    {"circe", "brs", 1},          {"kingcapture", "maxn", 1}, {"uwa", "paranoid", 1},
    {"survival", "maxn", 1},      {"takeover", "brs", 2},     {"reale", "paranoid", 1},
    {"classic+960", "brs", 1},    {"atomic", "brs", 1},       {"antichess", "maxn", 2},
    {"extinction", "paranoid", 1}};

START_TEST(plays_a_game_to_its_end)
{
    const Pairing *p = &PAIRINGS[_i];
    set_up(p->rules, NULL);
    send_line(engine,
              "setoption name Algorithm value %s\nsetoption name Threads value %d\n"
              "setoption name Ponder value true\nsetoption name Hash value 1\nucinewgame",
              p->algorithm, p->threads);
    char *moves = calloc(TERTIUS_MAX_PLIES + 1, TERTIUS_MOVE_TEXT_SIZE);
    ck_assert_ptr_nonnull(moves);
    for (char *end = moves; tertius_position_outcome(game).ending == TERTIUS_ONGOING;) {
        send_line(engine, "position startpos moves%s\ngo nodes 600", moves);
        Analysis result = read_analysis();
        play_moves(game, result.best);
        end += sprintf(end, " %s", result.best);
    }
    send_line(engine, "position startpos moves%s\nstatus", moves);
    require_text(expect_next(engine, "status "), status_of(game).text, moves);
    expect_position(engine, game);
    free(moves);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("self-play");
    tcase_add_loop_test(add_engine_case(suite, "games"), plays_a_game_to_its_end, 0,
                        COUNT_OF(PAIRINGS));
    return suite;
}
