/* With Selective off, both algorithms give plain minimax's score, on any number of threads. */
#include "harness.h"
#include "minimax.h"

static void require_exact(tertius_engine *engine, tertius_position *position, int depth)
{
    char fen[TERTIUS_FEN_SIZE];
    tertius_position_fen(position, fen);
    for (int maxn = 0; maxn < 2; maxn++) {
        int expected = minimax_score(position, depth, maxn);
        set_options(engine, maxn ? "Algorithm=maxn" : "Algorithm=paranoid");
        for (int threaded = 0; threaded < 2; threaded++) {
            set_options(engine, threaded ? "Threads=3,Clear Hash=1" : "Threads=1");
            int score = search_to_depth(engine, position, depth).score;
            REQUIRE(score == expected, "%s, maxn %d, threaded %d, depth %d: %d, not %d, in %s",
                    tertius_position_variant(position), maxn, threaded, depth, score, expected,
                    fen);
        }
    }
}

/* The deepest that plain minimax can afford. */
static int affordable_depth(tertius_engine *engine, const tertius_position *position)
{
    enum { MOST_LEAVES = 12000, DEEPEST = 8 };
    int depth = 1;
    for (uint64_t leaves = 0; depth < DEEPEST; depth++) {
        tertius_engine_perft(engine, position, depth + 1, NULL, &leaves, NULL);
        if (leaves > MOST_LEAVES)
            break;
    }
    return depth;
}

START_TEST(random_games_are_exact)
{
    uint64_t seed = (uint64_t)_i;
    tertius_engine *engine = engine_with("Selective=false");
    tertius_position *position = position_of(tertius_variant_name((size_t)_i), NULL);
    for (int stage = 0; stage < 8; stage++) {
        wander(position, 35, &seed);
        require_exact(engine, position, affordable_depth(engine, position));
    }
    tertius_position_free(position);
    tertius_engine_free(engine);
}
END_TEST

#define CORNERS "wK7/wP7/8/8/rK7/rP7/8/8/bK7/bP7/8/8"
#define KINGS_IN_REACH "wK7/wP7/8/8/rK6wR/8/8/8/bK6rR/8/8/8"

static const struct {
    const char *rules, *fen, *moves;
    int depth;
} CASES[] = {
    /* Deep enough for transpositions, with draws by repetition and the quiet count in reach. */
    {"classic", CORNERS " w", "", 7},
    {"classic", CORNERS " w - - 146 200", "", 6},
    {"classic", CORNERS " w", "a1b1 l8k8 h12g12 b1a1 k8l8 g12h12 a1b1 l8k8", 6},
    {"circe", CORNERS " w", "a1b1 l8k8 h12g12 b1a1 k8l8 g12h12 a1b1", 6},
    {"survival", "wK7/wP7/8/8/8/rP7/8/8/bK7/8/8/8 w - - 0 9 rw", "a1b1 h12g12 b1a1 g12h12", 7},
    /* A mate that can be lifted or stolen. */
    {"classic", "wK7/8/8/8/6rK1/8/8/8/wR6bK/6bPbP/8/1rR6 r", "", 4},
    /* Through the fall of the root player, of the next and of the previous. */
    {"survival", KINGS_IN_REACH " w", "", 4},
    {"survival", KINGS_IN_REACH " b", "", 4},
    {"takeover", KINGS_IN_REACH " r", "", 4},
    {"takeover", KINGS_IN_REACH " w", "", 4},
    {"reale", KINGS_IN_REACH " r", "", 4},
    {"kingcapture", KINGS_IN_REACH " b", "", 4},
    {"uwa", KINGS_IN_REACH " r", "", 4},
    /* Ends in which two players tie. */
    {"atomic", "wK7/8/2wB5/8/8/8/8/3rNrK3/8/8/8/4bK3 r", "", 4},
    {"antichess", "8/1bN6/8/8/8/8/8/6rR1/8/8/2wN5/8 w", "", 5},
    {"extinction", "wRwNwBwQwK3/8/8/8/rRrNrBrQrK3/rP5wP1/8/8/bRbNbBbQbK3/bP7/8/8 b", "", 3},
};

START_TEST(composed_positions_are_exact)
{
    tertius_engine *engine = engine_with("Selective=false");
    tertius_position *position = position_of(CASES[_i].rules, CASES[_i].fen);
    play_moves(position, CASES[_i].moves);
    require_exact(engine, position, CASES[_i].depth);
    /* The table now holds deeper results, which a shallower search must not use. */
    require_exact(engine, position, CASES[_i].depth - 2);
    tertius_position_free(position);
    tertius_engine_free(engine);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("exact search");
    TCase *exact = add_case(suite, "exact");
    tcase_add_loop_test(exact, random_games_are_exact, 0, VARIANT_COUNT);
    tcase_add_loop_test(exact, composed_positions_are_exact, 0, COUNT_OF(CASES));
    return suite;
}
