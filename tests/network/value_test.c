#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "api/game.h"
#include "kernel/kernel.h"
#include "network/eval.h"
#include "network/move_findings.h"
#include "network/placement.h"
#include "network/points.h"
#include "rules/play.h"
#include "rules/setup.h"
#include "support/fixed_point.h"
#undef COUNT_OF
#include "harness.h"

static Colour turned(Colour player)
{
    return player == NOBODY ? NOBODY : next_of(player);
}

/* Everything moved on by one seat. */
static Position rotated(const Position *position)
{
    Setup setup = setup_empty(position->rules, false);
    FOR_EACH_CELL (cell, occupied_cells(position)) {
        Piece piece = position->board[cell];
        setup.board[(cell + THIRD_CELLS) % CELLS] =
            (uint8_t)(make_piece(turned(colour_of(piece)), type_of(piece)) |
                      (piece & PROMOTED_MARK));
    }
    FOR_EACH_PLAYER (player)
        for (PieceType type = PAWN; type < KING; type++)
            setup.hand[turned(player)][type] = position->hand[player][type];
    setup.turn = turned(position->turn);
    setup.fall_count = position->fall_count;
    setup.falls[0] = (Fall){(uint8_t)turned(position->falls[0].player),
                            (uint8_t)turned(position->falls[0].captor)};
    Position result;
    REQUIRE(position_from_setup(&result, &setup, NULL), "the rotation is refused");
    return result;
}

static const Network *network_of(const Position *position)
{
    return built_in_network(position->rules);
}

static Features features_of(const Position *position)
{
    Features features;
    kernel_for(position)->list_features(position, &features);
    return features;
}

static Values values_at(const Position *position)
{
    Features features = features_of(position);
    return values_of(network_of(position), position, &features);
}

static int output_for(const Position *position, Colour viewer)
{
    Features features = features_of(position);
    NeuronSum sums[PLAYERS] = {0};
    add_features(sums, network_of(position), &features);
    const Head *head = &network_of(position)->heads[head_for(position, viewer, NOBODY)];
    return output_of(head, &sums[viewer]);
}

static void check_rotation(const Position *position)
{
    Position other = rotated(position);
    Values before = values_at(position), after = values_at(&other);
    int sum = 0;
    FOR_EACH_PLAYER (player) {
        REQUIRE(before.of[player] == after.of[turned(player)], "a seat matters at ply %d",
                position->ply);
        sum += before.of[player];
    }
    REQUIRE(position->fall_count ? sum <= 0 : sum == 0, "the values add up to %d", sum);
}

static void check_accumulator(const GameStep *step, Colour viewer)
{
    const Position *position = &step->position;
    const Network *network = network_of(position);
    Accumulator accumulator;
    Position after;
    accumulate(&accumulator, network, &step[-1].position, viewer);
    play_move((Edit){&after, true, eval_note_piece, &accumulator}, &step[-1].position, step->move);
    if (position->fall_count > step[-1].position.fall_count)
        accumulate(&accumulator, network, position, viewer);
    AttackMap map;
    map_attacks(&map, position);
    REQUIRE(eval_output(network, position, &map, &accumulator, viewer) ==
                clamp_int(output_for(position, viewer), -GREATEST_OUTPUT, GREATEST_OUTPUT),
            "the accumulator drifts at ply %d", position->ply);
}

static void check_placement(Placement *placement, const Position *position)
{
    const Network *network = network_of(position);
    follow_position(placement, network, position);
    Features features = features_of(position);
    FOR_EACH_PLAYER (viewer) {
        NeuronSum value = {0};
        PolicySum policy = {0};
        FOR_EACH_PLAYER (player)
            for (int i = 0; i < features.count[player]; i++) {
                int feature = features.of[player][i], place = place_from(viewer, player);
                if (feature > PLACE_LAST)
                    continue;
                add_row(&value, &network->rows[feature][place], +1);
                add_policy_row(&policy, &network->policy.context[feature][place], +1);
            }
        Neurons neurons;
        PolicyRow row;
        store_sum(&neurons, &value);
        store_policy_sum(&row, &policy);
        REQUIRE(memcmp(neurons.of, placement->value[viewer].of, sizeof neurons.of) == 0 &&
                    memcmp(row.of, placement->policy[viewer].of, sizeof row.of) == 0,
                "the placement drifts at ply %d", position->ply);
    }
}

static void check_points(const Position *position, Points points)
{
    Stakes stakes = stakes_in(position);
    int shown[PLAYERS];
    points_in_thousandths(points, position->turn, shown);
    FOR_EACH_PLAYER (player)
        REQUIRE(shown[player] >= 1000 * stakes.least.of[player] / ONE_POINT &&
                    shown[player] <= 1000 * stakes.most.of[player] / ONE_POINT,
                "%d points", shown[player]);
    REQUIRE(shown[WHITE] + shown[RED] + shown[BLACK] == 3000, "points go missing");
}

static Values random_outputs(uint64_t *seed)
{
    Values outputs;
    FOR_EACH_PLAYER (player)
        outputs.of[player] = ((int)random_below(seed, 18001) - 9000) / (1 << random_below(seed, 6));
    return outputs;
}

START_TEST(holds_through_random_games)
{
    uint64_t seed = (uint64_t)_i;
    tertius_position *game = position_of(tertius_variant_name((size_t)_i % VARIANT_COUNT), NULL);
    Placement placement = {0};
    for (int ply = 0; ply < 300; ply++) {
        wander(game, 1, &seed);
        check_rotation(current(game));
        check_placement(&placement, &game->steps[random_below(&seed, game->count)].position);
        const Position *position = current(game);
        check_points(position, points_around(position, values_at(position), 100 * ply));
        check_points(position, points_of_outputs(position, random_outputs(&seed)));
        FOR_EACH_PLAYER (viewer)
            if (!is_out(position, viewer))
                check_accumulator(&game->steps[game->count - 1], viewer);
    }
    tertius_position_free(game);
}
END_TEST

START_TEST(an_army_is_placed_anew_under_another_captor)
{
    tertius_position *by_white =
        position_of("takeover", "wK7/8/8/8/rQ7/8/8/8/bK7/8/8/8 w - - 0 9 rw");
    tertius_position *by_black =
        position_of("takeover", "wK7/8/8/8/rQ7/8/8/8/bK7/8/8/8 w - - 0 9 rb");
    Placement placement = {0};
    check_placement(&placement, current(by_white));
    check_placement(&placement, current(by_black));
    tertius_position_free(by_white);
    tertius_position_free(by_black);
}
END_TEST

static int white_value(const char *rules, const char *fen)
{
    int values[TERTIUS_PLAYERS];
    tertius_position *position = position_of(rules, fen);
    tertius_evaluate(position, values);
    tertius_position_free(position);
    return values[WHITE];
}

START_TEST(values_hands_and_commanded_armies)
{
#define BOARD "wK7/8/8/8/rQ7/8/8/8/bK7/8/8/8"
    ck_assert_int_gt(white_value("reale", BOARD "[wR] w - - 0 9 rw"),
                     white_value("reale", BOARD " w - - 0 9 rw") + 100);
    ck_assert_int_gt(white_value("takeover", BOARD " w - - 0 9 rw"), EVEN_DUEL + 200);
    ck_assert_int_lt(white_value("takeover", BOARD " w - - 0 9 rb"), EVEN_DUEL - 200);
    ck_assert_int_eq(white_value("takeover", BOARD " w - - 0 9 r-"),
                     white_value("takeover", "wK7/8/8/8/rN7/8/8/8/bK7/8/8/8 w - - 0 9 r-"));
}
END_TEST

static bool white_has(const char *rules, const char *fen, Feature feature)
{
    tertius_position *game = position_of(rules, fen);
    Features features = features_of(current(game));
    tertius_position_free(game);
    for (int i = 0; i < features.count[WHITE]; i++)
        if (features.of[WHITE][i] == feature)
            return true;
    return false;
}

START_TEST(knows_the_officers_and_who_presses_on_the_king)
{
    ck_assert(white_has("classic", NULL, FEATURE(OFFICER_SET, 3 + 2, 4)));
    /* Red's rook on b4 reaches b1 and b2, and black's knight on c4 reaches b2. */
    const char *siege = "wK7/8/8/1rRbN5/rK7/8/8/8/bK7/8/8/8 w";
    ck_assert(white_has("classic", siege, FEATURE(OFFICER_SET, 0, 0)));
    ck_assert(white_has("classic", siege, FEATURE(KING_ATTACKERS, NEXT, 1 << (ROOK - KNIGHT))));
    ck_assert(white_has("classic", siege, FEATURE(KING_ATTACKERS, PREVIOUS, 1)));
    ck_assert(white_has("classic", siege, FEATURE(KING_WEAKNESS, 0, 2)));
}
END_TEST

START_TEST(knows_what_the_other_goals_turn_on)
{
    /* Black's rook can take the knight beside white's king, and red's can take a pawn. */
    const char *fen = "wKwN1wQwRwB2/7wP/8/1bR5rR/rKrQrBrN4/rP7/8/8/bKbQbBbN4/bP7/8/8 b";
    ck_assert(white_has("atomic", fen, FEATURE(PERIL, 2 * PREVIOUS + 1, 0)));
    ck_assert(!white_has("atomic", fen, FEATURE(PERIL, 2 * NEXT, 0)));
    ck_assert(white_has("atomic", fen, FEATURE(KING_CROWD, 0, 1)));
    ck_assert(white_has("extinction", fen, FEATURE(PERIL, 2 * NEXT, 0)));
    ck_assert(white_has("extinction", fen, FEATURE(LAST_FLIGHTS, PAWN, 0)));
    ck_assert(white_has("antichess", fen, FEATURE(ARMY_SIZE, 0, 5)));
    ck_assert(white_has("antichess", fen, FEATURE(CAPTURES_DUE, NEXT, 0)));
    ck_assert(!white_has("kingcapture", fen, FEATURE(PIECE_COUNT, PAWN, 1)));
}
END_TEST

/* The policy plays out only those moves that could change the answer. */
START_TEST(knows_every_move_that_imperils_the_mover)
{
    static MoveFeatures features;
    uint64_t seed = (uint64_t)_i;
    tertius_position *game = position_of(_i % 2 ? "atomic" : "extinction", NULL);
    int reckless = 0;
    for (int ply = 0; ply < 100; ply++) {
        wander(game, 1, &seed);
        const Position *position = current(game);
        Move moves[MAX_MOVES];
        int move_count = kernel_for(position)->list_moves(position, moves);
        kernel_for(position)->list_move_features(position, moves, move_count, &features);
        const uint16_t *feature = features.of;
        for (int i = 0; i < move_count; i++) {
            bool imperils = false;
            for (const uint16_t *end = feature + features.count[i]; feature < end; feature++)
                imperils |= *feature >= IMPERILS && *feature <= IMPERILS_LAST;
            reckless += imperils;
            REQUIRE(imperils == is_reckless(position, moves[i]) || move_kind(moves[i]) == CASTLING,
                    "move %#x in %s", moves[i], fen_of(game).text);
        }
    }
    ck_assert_int_gt(reckless, 0);
    tertius_position_free(game);
}
END_TEST

/* The sums are kept in 16 bits. */
START_TEST(the_largest_army_does_not_wrap_around)
{
#define QUEENS "wQwQwQwQwQwQwQwQ/"
    tertius_position *game = position_of(tertius_variant_name((size_t)_i),
                                         "wKwRwBwNwQwQwQwQ/wPwQwQwQwQwQwQwQ/" QUEENS QUEENS
                                         "rKrQrRrBrN3/rPrP6/8/8/bKbQbRbBbN3/bPbP6/8/6wQwQ w");
    const Network *network = network_of(current(game));
    Features features = features_of(current(game));
    FOR_EACH_PLAYER (viewer)
        for (int neuron = 0; neuron < NEURONS; neuron++) {
            int sum = 0;
            FOR_EACH_PLAYER (player)
                for (int i = 0; i < features.count[player]; i++)
                    sum += network->rows[features.of[player][i]][place_from(viewer, player)]
                               .of[neuron];
            ck_assert_int_le(abs(sum), INT16_MAX);
        }
    if (is_like_check(current(game)->rules))
        ck_assert_int_gt(values_at(current(game)).of[WHITE], 2000);
    tertius_position_free(game);
}
END_TEST

START_TEST(expected_points_follow_the_curve)
{
    tertius_position *game = position_of("classic", NULL);
    for (int score = -10000; score <= 10000; score += 250) {
        int points[PLAYERS];
        points_in_thousandths(points_around(current(game), (Values){{0}}, points_for(score)), WHITE,
                              points);
        double wanted = 1000 + 1000.0 * score / (POINTS_SCALE + abs(score));
        REQUIRE(fabs(points[WHITE] - wanted) < 4, "%d points for %d", points[WHITE], score);
        REQUIRE(abs(points[RED] - points[BLACK]) <= 1, "unfair shares");
    }
    tertius_position_free(game);
}
END_TEST

START_TEST(a_duel_is_worth_its_points)
{
    for (int lead = -3900; lead <= 3900; lead += 130)
        ck_assert_int_lt(abs(points_for(duel_value(lead)) - (ONE_POINT + points_for(lead) / 2)),
                         ONE_POINT / 1000);
}
END_TEST

START_TEST(logarithms_and_powers_are_right_within_a_hundredth)
{
    for (int exponent = 10 * LOG_ONE; exponent < 32 * LOG_ONE; exponent++) {
        double power = exp2((double)exponent / LOG_ONE);
        REQUIRE(fabs(exp2_fixed(exponent) / power - 1) < 0.01, "2 to the %d", exponent);
        REQUIRE(abs(log2_fixed((uint32_t)power) - exponent) <= 4, "logarithm of %f", power);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("evaluation");
    TCase *eval = add_case(suite, "eval");
    tcase_add_loop_test(eval, holds_through_random_games, 0, 3 * VARIANT_COUNT);
    tcase_add_test(eval, an_army_is_placed_anew_under_another_captor);
    tcase_add_test(eval, values_hands_and_commanded_armies);
    tcase_add_test(eval, knows_the_officers_and_who_presses_on_the_king);
    tcase_add_loop_test(eval, the_largest_army_does_not_wrap_around, 0, VARIANT_COUNT);
    tcase_add_test(eval, knows_what_the_other_goals_turn_on);
    tcase_add_loop_test(eval, knows_every_move_that_imperils_the_mover, 0, 4);
    tcase_add_test(eval, expected_points_follow_the_curve);
    tcase_add_test(eval, a_duel_is_worth_its_points);
    tcase_add_test(eval, logarithms_and_powers_are_right_within_a_hundredth);
    return suite;
}
