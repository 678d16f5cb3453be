/* How likely each move is to be the best. The position's features and the move's own add up to a
 * small hidden layer, whose positive neurons are weighed into the move's logit. */
#ifndef NETWORK_POLICY_H
#define NETWORK_POLICY_H

#include "network/findings.h"
#include "network/move_findings.h"
#include "network/placement.h"
#include "support/fixed_point.h"

INLINE PolicySum policy_context(const Policy *policy, const Placement *placement,
                                const Features *features, Colour mover)
{
    PolicySum sum = policy_sum_of(&placement->policy[mover]);
#pragma GCC unroll 3
    FOR_EACH_PLAYER (player) {
        const PolicyRow *rows = (const PolicyRow *)policy->context + place_from(mover, player);
        for (int i = 0; i < features->count[player]; i++)
            add_policy_row(&sum, rows + PLAYERS * (size_t)features->of[player][i], +1);
    }
    return sum;
}

INLINE int logit_of(const PolicyRow *output, const PolicySum *sum)
{
    PolicyRow hidden;
    store_policy_sum(&hidden, sum);
    uint32_t total = 0;
#pragma GCC unroll 4 /* no further, or it is not vectorised */
    for (int neuron = 0; neuron < POLICY_NEURONS; neuron++) {
        int16_t positive = (int16_t)(hidden.of[neuron] < 0 ? 0 : hidden.of[neuron]);
        total += (uint32_t)(positive * output->of[neuron]);
    }
    return (int32_t)total / (POLICY_NEURON_ONE * POLICY_OUTPUT_ONE / LOG_ONE);
}

/* A move is twice as likely for each LOG_ONE that its logit is greater. */
OUT_OF_LINE void rate_moves(const Network *network, Placement *placement, const Position *position,
                            const AttackMap *map, Colour favourite, const Move *moves,
                            int move_count, int *logits)
{
    const Policy *policy = &network->policy;
    follow_position(placement, network, position);
    Features features;
    list_all_but_places(&features, position, map);
    note_favourite(&features, favourite);
    const PolicyRow *output = &policy->output[role_of(position->turn, favourite)];
    PolicySum context = policy_context(policy, placement, &features, position->turn);
    MoveSurvey survey;
    survey_moves(&survey, position, map);
    for (int i = 0; i < move_count; i++) {
        MoveNotes notes = {.rows = policy->moves, .sum = context};
        note_move_features(&survey, &notes, moves[i]);
        logits[i] = logit_of(output, &notes.sum);
    }
}

#endif
