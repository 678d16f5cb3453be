/* The float model against the engine's network, and its gradient against differences. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "api/game.h"
#include "fit.h"
#include "games.h"
#include "loss.h"
#include "materialist.h"
#include "network/file.h"
#include "network/points.h"
#include "network/policy.h"
#include "sidelines.h"
#include "targets.h"
#undef COUNT_OF
#include "harness.h"

static Model model, gradient;
static Inputs inputs;

static Sample random_sample(const tertius_position *game, uint64_t *seed)
{
    Sample sample = sample_seated_as(current(game), &(Sample){0});
    sample.learner = (uint8_t)random_below(seed, PLAYERS);
    sample.favourite = (uint8_t)random_below(seed, EVERYBODY + 1);
    tertius_move moves[TERTIUS_MAX_MOVES];
    size_t move_count = tertius_position_moves(game, moves);
    for (size_t i = 0; i < 3 && i < move_count; i++) {
        sample.moves[i] = moves[move_count - 1 - i];
        sample.visits[i] = (uint16_t)(1 + random_below(seed, 99));
    }
    FOR_EACH_PLAYER (player)
        sample.target[player] = (uint16_t)(1000 + random_below(seed, 900));
    return sample;
}

static void check_value(const Network *network)
{
    Values outputs = outputs_of(network, &inputs.position, &inputs.features);
    FOR_EACH_PLAYER (viewer) {
        float modelled = model_output(&model, &inputs, viewer) * POINTS_SCALE;
        REQUIRE(abs(outputs.of[viewer]) == GREATEST_OUTPUT ||
                    fabsf(modelled - (float)outputs.of[viewer]) < 25,
                "%d is modelled as %f", outputs.of[viewer], modelled);
    }
}

static void check_policy(const Network *network)
{
    AttackMap map;
    int logits[MAX_MOVES] = {0};
    float modelled[MAX_MOVES];
    map_attacks(&map, &inputs.position);
    Placement placement = {0};
    rate_moves(network, &placement, &inputs.position, &map, inputs.features.favourite, inputs.moves,
               inputs.move_count, logits);
    model_logits(&model, &inputs, modelled);
    for (int i = 0; i < inputs.move_count; i++)
        REQUIRE(fabsf(modelled[i] * LOG_ONE - (float)logits[i]) < 1.5F, "%d is modelled as %f",
                logits[i], modelled[i] * LOG_ONE);
}

START_TEST(the_integer_network_agrees_with_the_float_one)
{
    uint64_t seed = (uint64_t)_i;
    tertius_position *game = position_of(tertius_variant_name((size_t)_i), NULL);
    const Network *network = built_in_network(current(game)->rules);
    model_from_network(&model, network);
    for (int ply = 0; ply < 200; ply++) {
        wander(game, 1, &seed);
        Sample sample = random_sample(game, &seed);
        REQUIRE(inputs_for(&inputs, &sample, current(game)->rules), "refused at ply %d", ply);
        REQUIRE(inputs.position.key == current(game)->key, "another position at ply %d", ply);
        check_value(network);
        check_policy(network);
    }
    Network *back = network_new(NULL);
    model_to_network(&model, back);
    ck_assert(memcmp(back, network, sizeof *back) == 0);
    network_free(back);
    tertius_position_free(game);
}
END_TEST

static double loss_with(float *weight, float value)
{
    float kept = *weight;
    *weight = value;
    double loss = value_loss(&model, &inputs, NULL) + policy_loss(&model, &inputs, NULL);
    *weight = kept;
    return loss;
}

/* Returns how many weights of this layer it has checked. Where a neuron bends the two one-sided
 * slopes differ, and the gradient lies between them. */
static int check_layer(size_t start, size_t end, uint64_t *seed)
{
    const float step = 0.002F;
    int checked = 0;
    for (int tries = 0; tries < 3000 && checked < 12; tries++) {
        size_t index = (start + random_below(seed, end - start)) / sizeof(float);
        float *weight = (float *)&model + index, slope = ((float *)&gradient)[index];
        if (fabsf(slope) < 0.003F && tries % 300)
            continue;
        double here = loss_with(weight, *weight);
        double above = (loss_with(weight, *weight + step) - here) / step;
        double below = (here - loss_with(weight, *weight - step)) / step;
        double slack = 0.002 + 0.03 * fabsf(slope);
        REQUIRE(slope > fmin(above, below) - slack && slope < fmax(above, below) + slack,
                "weight %zu has the slope %f, not %f to %f", index, slope, below, above);
        checked += fabsf(slope) >= 0.003F;
    }
    return checked;
}

START_TEST(the_gradient_is_the_slope_of_the_loss)
{
    static const size_t LAYERS[] = {0,
                                    offsetof(Model, heads),
                                    offsetof(Model, context),
                                    offsetof(Model, moves),
                                    offsetof(Model, output),
                                    sizeof(Model)};
    uint64_t seed = (uint64_t)_i;
    tertius_position *game = position_of(tertius_variant_name((size_t)_i), NULL);
    model_from_network(&model, built_in_network(current(game)->rules));
    break_symmetry(&model, seed);
    int checked[COUNT_OF(LAYERS) - 1] = {0};
    for (int stage = 0; stage < 5; stage++) {
        wander(game, 25, &seed);
        Sample sample = random_sample(game, &seed);
        ck_assert(inputs_for(&inputs, &sample, current(game)->rules));
        memset(&gradient, 0, sizeof gradient);
        value_loss(&model, &inputs, &gradient);
        policy_loss(&model, &inputs, &gradient);
        for (int layer = 0; layer < COUNT_OF(checked); layer++)
            checked[layer] += check_layer(LAYERS[layer], LAYERS[layer + 1], &seed);
    }
    for (int layer = 0; layer < COUNT_OF(checked); layer++)
        ck_assert_int_ge(checked[layer], 10);
    tertius_position_free(game);
}
END_TEST

static Samples four_games(Pool *pool, const RuleSet *rules)
{
    const Network *teacher = built_in_network(rules);
    Field field = {teacher, teacher, teacher, teacher, .nodes = 20, .mixed_percent = 50};
    Samples samples = {0};
    ck_assert(pool_resize(pool, 2));
    ck_assert(play_games(pool, &(Pairing){rules, teacher, field, 1}, 0, 4, &samples, NULL));
    ck_assert_uint_eq(score_of(samples.of, samples.count).games, 4);
    return samples;
}

START_TEST(a_blank_network_learns_from_games)
{
    const RuleSet *rules = rule_set_at(0);
    Pool *pool = pool_new(sizeof(Thread));
    Samples samples = four_games(pool, rules);
    Network *network = network_new(NULL);
    Fit *fit = fit_new(rules, network, network, 2, 1, NULL);
    Losses before = fit_measure(fit, &samples);
    fit_learn(fit, &samples, &(Samples){0}, 24000);
    fit_export(fit, network);
    fit_free(fit);
    fit = fit_new(rules, network, network, 1, 1, NULL);
    Losses after = fit_measure(fit, &samples);
    ck_assert_double_lt(after.value, 0.9 * before.value);
    ck_assert_double_lt(after.policy, 0.95 * before.policy);
    fit_free(fit);
    network_free(network);
    free(samples.of);
    pool_free(pool);
}
END_TEST

START_TEST(side_lines_teach_the_value_alone)
{
    const RuleSet *rules = rule_set_at(0);
    Pool *pool = pool_new(sizeof(Thread));
    Samples games = four_games(pool, rules), lines = {0};
    Branching branching = {rules, built_in_network(rules), &games, 1};
    ck_assert(play_sidelines(pool, &branching, 50, &lines, NULL));
    ck_assert(lines.count > 200 && lines.count <= 300);

    Network *network = network_new(NULL);
    Fit *fit = fit_new(rules, network, network, 2, 1, NULL);
    Losses before = fit_measure(fit, &lines);
    Samples one_position = {games.of, 1, 1};
    fit_learn(fit, &one_position, &lines, 48000);
    ck_assert_double_lt(fit_measure(fit, &lines).value, 0.9 * before.value);
    ck_assert_double_eq(before.policy, 0);
    fit_free(fit);
    network_free(network);
    free(games.of);
    free(lines.of);
    pool_free(pool);
}
END_TEST

/* White is to move, and it is red who is the favourite. */
START_TEST(a_side_line_keeps_the_favourite_of_its_game)
{
    tertius_position *game = position_of("classic", NULL);
    const RuleSet *rules = current(game)->rules;
    Pool *pool = pool_new(sizeof(Thread));
    Samples lines = {0};
    const Sample seatings[] = {{.learner = RED, .favourite = RED}, {.favourite = NOBODY}};
    int points[COUNT_OF(seatings)];
    for (size_t i = 0; i < COUNT_OF(seatings); i++) {
        Sample start = sample_seated_as(current(game), &seatings[i]);
        Branching branching = {rules, built_in_network(rules), &(Samples){&start, 1, 1}, 1};
        lines.count = 0;
        ck_assert(play_sidelines(pool, &branching, 1, &lines, NULL));
        ck_assert_uint_eq(lines.count, 6);
        ck_assert_int_eq(lines.of[5].favourite, seatings[i].favourite);
        points[i] = lines.of[0].target[RED];
    }
    ck_assert_int_gt(points[0], points[1] + 100);
    free(lines.of);
    pool_free(pool);
    tertius_position_free(game);
}
END_TEST

START_TEST(a_materialist_counts_its_lead_over_the_two_others)
{
    Network *network = materialist_new(NULL);
    tertius_position *game = position_of("classic", "wK7/8/8/8/rK7/8/8/8/bK7/7bP/8/8 w");
    Sample sample = sample_seated_as(current(game), &(Sample){0});
    ck_assert(inputs_for(&inputs, &sample, current(game)->rules));
    Values outputs = outputs_of(network, &inputs.position, &inputs.features);
    ck_assert_int_eq(outputs.of[BLACK], 106);
    ck_assert_int_eq(outputs.of[WHITE], -52);
    ck_assert_int_eq(outputs.of[RED], -52);
    network_free(network);
    tertius_position_free(game);
}
END_TEST

START_TEST(a_damaged_sample_is_passed_over)
{
    uint64_t seed = 1;
    tertius_position *game = position_of(tertius_variant_name((size_t)_i), NULL);
    int refused = 0;
    for (int i = 0; i < 2000; i++) {
        Sample sample = random_sample(game, &seed);
        ((uint8_t *)&sample)[random_below(&seed, sizeof sample)] =
            (uint8_t)(random_next(&seed) % (i % 2 ? 256 : 5));
        refused += !inputs_for(&inputs, &sample, current(game)->rules);
    }
    ck_assert(refused > 100 && refused < 1500);
    tertius_position_free(game);
}
END_TEST

START_TEST(targets_blend_the_searches_that_followed_with_the_result)
{
    Sample game[] = {{.turn = BLACK, .out = NOBODY},
                     {.turn = WHITE, .out = NOBODY, .search = {1100, 1000, 900}},
                     {.turn = RED, .out = NOBODY},
                     {.turn = WHITE, .out = NOBODY, .search = {1200, 900, 900}, .strays = 1},
                     {.turn = WHITE, .out = NOBODY, .search = {1000, 700, 1300}},
                     {.turn = RED, .out = NOBODY}};
    set_targets(game, COUNT_OF(game), (uint16_t[]){2000, 0, 1000});
    static const uint16_t TARGETS[][PLAYERS] = {{1251, 838, 910},  {1251, 838, 910},
                                                {1279, 811, 910},  {1279, 811, 910},
                                                {1728, 191, 1081}, {2000, 0, 1000}};
    for (int i = 0; i < COUNT_OF(game); i++)
        ck_assert_mem_eq(game[i].target, TARGETS[i], sizeof TARGETS[i]);
}
END_TEST

START_TEST(among_equals_a_round_is_three_searches)
{
    Sample game = {.turn = RED, .out = NOBODY, .favourite = NOBODY, .search = {1000, 1000, 1000}};
    set_targets(&game, 1, (uint16_t[]){2000, 0, 1000});
    ck_assert_mem_eq(game.target, ((uint16_t[]){1899, 101, 1000}), sizeof game.target);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("the trainer's model");
    TCase *fitting = add_case(suite, "fitting");
    tcase_add_loop_test(fitting, the_integer_network_agrees_with_the_float_one, 0, VARIANT_COUNT);
    tcase_add_loop_test(fitting, the_gradient_is_the_slope_of_the_loss, 0, VARIANT_COUNT);
    TCase *threads = add_case(suite, "threads");
    tcase_add_test(threads, a_blank_network_learns_from_games);
    tcase_add_test(threads, side_lines_teach_the_value_alone);
    tcase_add_test(fitting, a_side_line_keeps_the_favourite_of_its_game);
    tcase_add_test(fitting, a_materialist_counts_its_lead_over_the_two_others);
    tcase_add_loop_test(fitting, a_damaged_sample_is_passed_over, 0, VARIANT_COUNT);
    tcase_add_test(fitting, targets_blend_the_searches_that_followed_with_the_result);
    tcase_add_test(fitting, among_equals_a_round_is_three_searches);
    return suite;
}
