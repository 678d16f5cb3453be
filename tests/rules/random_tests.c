/* Seeded random games against the reference. TERTIUS_TEST_ROUNDS=50 plays fifty times as many. */
#include "cases.h"
#include "duel.h"

#include "support/random.h"

#include <stdlib.h>
#include <string.h>

static const char *const ALL_RULES[] = {
    "classic",      "circe",        "kingcapture", "uwa",        "survival",     "takeover",
    "reale",        "atomic",       "antichess",   "extinction", "classic+960",  "kingcapture+960",
    "survival+960", "takeover+960", "reale+960",   "atomic+960", "antichess+960"};

static long test_rounds(void)
{
    const char *rounds = getenv("TERTIUS_TEST_ROUNDS");
    return rounds ? strtol(rounds, NULL, 10) : 1;
}

/* Even chances would seldom reach the moves that have rules of their own. */
static size_t weight_of(const RefPosition *p, const RefMove *move)
{
    if (move->from == NOBODY)
        return 1;
    bool by_pawn = p->type[move->from] == 'P';
    if (move->castles || (by_pawn && p->passed[move->to]))
        return 200;
    return p->type[move->to] ? 12 : by_pawn ? 8 : 4;
}

static const RefMove *choose_move(const Duel *game, uint64_t *seed)
{
    const RefMove *chosen = game->moves;
    size_t total = 0;
    for (const RefMove *move = game->moves; move < game->moves + game->move_count; move++) {
        size_t weight = weight_of(&game->reference, move);
        total += weight;
        if (random_below(seed, total) < weight)
            chosen = move;
    }
    return chosen;
}

/* Returns the number of positions that were compared. */
static int play_out(const char *rules, const char *fen, int most_plies, tertius_engine *engine,
                    uint64_t *seed)
{
    Duel *game = duel_start(rules, fen);
    while (game->move_count > 0 && game->plies < most_plies) {
        duel_check_counting(game, engine);
        duel_play(game, random_below(seed, 500) == 0 ? NULL : choose_move(game, seed));
    }
    int positions = game->plies + 1;
    duel_end(game);
    return positions;
}

static PositionText random_start(const char *rules, uint64_t *seed)
{
    RulesName name = split_rules(rules);
    int number = name.chess960 ? (int)random_below(seed, 960) : TERTIUS_STANDARD_ARRANGEMENT;
    tertius_position *start = tertius_position_new(name.variant, name.chess960, number, NULL);
    ck_assert_ptr_nonnull(start);
    PositionText fen = fen_of(start);
    tertius_position_free(start);
    fen.text[strcspn(fen.text, " ") + 1] = "wrb"[random_below(seed, PLAYERS)];
    return fen;
}

START_TEST(agrees_in_games_from_the_start)
{
    tertius_engine *engine = tertius_engine_new(NULL);
    uint64_t seed = (uint64_t)_i;
    for (long left = 600 * test_rounds(); left > 0;)
        left -= play_out(ALL_RULES[_i], random_start(ALL_RULES[_i], &seed).text, DUEL_MAX_PLIES,
                         engine, &seed);
    tertius_engine_free(engine);
}
END_TEST

static void scatter_piece(RefPosition *p, char type, int colour, uint64_t *seed)
{
    int cell;
    do
        cell = (int)random_below(seed, CELLS);
    while (p->type[cell] || (type == 'P' && row_of(cell) == 0));
    p->type[cell] = type;
    p->colour[cell] = colour;
}

static bool is_valid(const RefPosition *p)
{
    if (!p->rules.check)
        return !ref_is_decided(p);
    int next = (p->turn + 1) % PLAYERS;
    int previous = (p->turn + 2) % PLAYERS;
    int king = ref_king(p, previous);
    return !ref_is_attacked_by(p, king, p->turn) && !ref_is_attacked_by(p, king, next) &&
           !ref_attacks(p, ref_king(p, p->turn), ref_king(p, next));
}

/* Loose kings among many sliders: pins, forked and multiple checks, promotions and endings. */
static RefPosition scattered_position(const char *rules, uint64_t *seed)
{
    static const char TYPES[] = "PPPPNBBBRRQ";
    for (;;) {
        RefPosition p = ref_from_fen(rules, "8/8/8/8/8/8/8/8/8/8/8/8 w - - 0 0");
        p.turn = (int)random_below(seed, PLAYERS);
        p.quiet = (int)random_below(seed, 150);
        for (int player = 0; player < PLAYERS; player++)
            for (const char *type = p.rules.extinction ? &"KKQRBNP"[player % 2] : "K"; *type;
                 type++)
                scatter_piece(&p, *type, player, seed);
        for (size_t left = random_below(seed, 24); left > 0; left--) {
            char type = TYPES[random_below(seed, sizeof TYPES - 1)];
            scatter_piece(&p, type, (int)random_below(seed, PLAYERS), seed);
        }
        if (is_valid(&p))
            return p;
    }
}

START_TEST(agrees_in_scattered_positions)
{
    tertius_engine *engine = tertius_engine_new(NULL);
    uint64_t seed = 100 + (uint64_t)_i;
    long positions = _i < 2 ? 2000 : 300; /* the rule sets with check have the most to get wrong */
    for (long left = positions * test_rounds(); left > 0;) {
        RefPosition p = scattered_position(ALL_RULES[_i], &seed);
        char fen[REF_TEXT_SIZE];
        ref_fen(&p, fen);
        left -= play_out(ALL_RULES[_i], fen, 9, engine, &seed);
    }
    tertius_engine_free(engine);
}
END_TEST

/* As many queens as a FEN3 may hold, and every type in hand. */
START_TEST(agrees_on_the_longest_move_lists)
{
    uint64_t seed = 200;
    for (int round = 0; round < 10; round++) {
        RefPosition p = ref_from_fen("reale", "8/8/8/8/8/8/8/8/8/8/8/8[wPwNwBwRwQ] w - - 0 0 rw");
        scatter_piece(&p, 'K', TERTIUS_WHITE, &seed);
        scatter_piece(&p, 'K', TERTIUS_BLACK, &seed);
        for (int queens = 0; queens < 41 - 2 * round; queens++)
            scatter_piece(&p, 'Q', TERTIUS_WHITE, &seed);
        char fen[REF_TEXT_SIZE];
        ref_fen(&p, fen);
        Duel *game = duel_start("reale", fen);
        ck_assert_int_gt(game->move_count, 400);
        duel_end(game);
    }
}
END_TEST

START_TEST(covers_every_rule_set)
{
    for (size_t i = 0; tertius_variant_name(i); i++)
        ck_assert_str_eq(ALL_RULES[i], tertius_variant_name(i));
}
END_TEST

void add_random_tests(TCase *test_case)
{
    enum { WITHOUT_CHESS960 = 10 };
    tcase_add_test(test_case, agrees_on_the_longest_move_lists);
    tcase_add_test(test_case, covers_every_rule_set);
    tcase_add_loop_test(test_case, agrees_in_games_from_the_start, 0, COUNT_OF(ALL_RULES));
    tcase_add_loop_test(test_case, agrees_in_scattered_positions, 0, WITHOUT_CHESS960);
}
