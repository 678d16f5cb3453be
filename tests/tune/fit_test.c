#include <math.h>
#include <stdlib.h>
#include <unistd.h>

#include "fit.h"
#include "tertius/record.h"
#undef COUNT_OF
#include "harness.h"

enum { GAMES = 12000, SCALE = 400 };
static const float TRUE_WORTH[KING] = {100, 420, 200, 500, 960}; /* an army of 4000 */

/* Games of one position, whose results are drawn from known piece values. */
static Samples invented_games(void)
{
    Samples samples = {.items = calloc(GAMES, sizeof(Sample)),
                       .terms = calloc(GAMES * KING, sizeof(Term)),
                       .count = GAMES,
                       .term_count = GAMES * KING};
    uint64_t seed = 1;
    for (size_t game = 0; game < GAMES; game++) {
        Sample *sample = &samples.items[game];
        *sample = (Sample){game * KING, KING, NOBODY, .ends_game = true, .middlegame = 1};
        float strength[PLAYERS] = {0};
        for (PieceType type = PAWN; type < KING; type++) {
            Term *term = &samples.terms[sample->first_term + (size_t)type];
            term->weight = (uint16_t)(MATERIAL + type);
            FOR_EACH_PLAYER (player) {
                term->times[player] = (int8_t)random_below(&seed, type == PAWN ? 8 : 2);
                strength[player] += TRUE_WORTH[type] * (float)term->times[player];
            }
        }
        FOR_EACH_PLAYER (player) {
            float lead = strength[player] - strength[next_of(player)];
            float chance = 0.5F + 0.5F * lead / (SCALE + fabsf(lead));
            sample->result[player] = (float)random_below(&seed, 10000) < 10000 * chance ? 1 : 0;
        }
    }
    return samples;
}

START_TEST(finds_the_values_behind_the_results)
{
    Samples samples = invented_games();
    Fit fit = {.scale = SCALE};
    static const float FIRST_GUESS[KING] = {100, 320, 320, 500, 920};
    for (PieceType type = PAWN; type < KING; type++)
        fit.weight[MATERIAL + type][value_index(FOR_SELF, MIDDLEGAME)] = FIRST_GUESS[type];
    fit_weights(&fit, &samples);
    for (PieceType type = PAWN; type < KING; type++)
        ck_assert_float_eq_tol(piece_value(&fit, &samples, type), TRUE_WORTH[type], 45);
    ck_assert_float_eq_tol(fit.scale, SCALE, 30);
    samples_free(&samples);
}
END_TEST

static Samples samples_of(const char *text, bool readable)
{
    char path[] = "fit_test_XXXXXX";
    FILE *file = fdopen(mkstemp(path), "w");
    ck_assert(file && fputs(text, file) >= 0 && fclose(file) == 0);
    Samples samples = {.rules = rule_set_at(0)};
    bool read = samples_read(&samples, path, NULL);
    unlink(path);
    ck_assert(read == readable);
    return samples;
}

#define MOVES "1. a3 l6 h10 2. b3 k6 g10 3. h3 a6 l10 4. g3 b6 k10 1-1-1\n\n"

START_TEST(reads_only_games_that_were_played_out)
{
    Samples samples =
        samples_of("[Termination \"adjudication\"]\n" MOVES "[Termination \"time-forfeit\"]\n" MOVES
                   "[Termination \"adjudication\"]\n[Variant \"uwa\"]\n" MOVES,
                   true);
    ck_assert_uint_eq(samples.games, 1);
    ck_assert_uint_eq(samples.count, 3);
    ck_assert_float_eq(samples.items[2].result[RED], 0.5F);
    samples_free(&samples);
    samples = samples_of("1. e5 1-1-1\n", false);
    samples_free(&samples);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("tuner");
    TCase *tuner = add_case(suite, "fit");
    tcase_add_test(tuner, finds_the_values_behind_the_results);
    tcase_add_test(tuner, reads_only_games_that_were_played_out);
    return suite;
}
