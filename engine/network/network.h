/* The weights of a network, and the arithmetic on them. Its value tells what a position is worth to
 * one player, the viewer, and its policy rates moves. It is all in integers, so every CPU gets the
 * same values. */
#ifndef NETWORK_NETWORK_H
#define NETWORK_NETWORK_H

#include "network/move_features.h"
#include "rules/position.h"

enum { NEURONS = 64 };

/* The numbers that stand for 1. An output of 1 is POINTS_SCALE centipawns. */
enum { NEURON_ONE = 512, SLOPE_ONE = 2048, BEND_ONE = 8192, POINTS_SCALE = 1024 };

typedef struct Neurons {
    _Alignas(CACHE_LINE) int16_t of[NEURONS];
} Neurons;

/* A neuron x adds x (slope + bend clamp(x, 0, 1)) to the output. */
typedef struct Head {
    Neurons slope, bend;
} Head;

/* The viewer is among equals, or the favourite has one of the three places, or all are ambitious.
 */
enum { AMONG_EQUALS, AMONG_AMBITIOUS = 1 + PLAYERS, ROLES };

/* In each role, one for each place of the mover, and two more for a duel: with the viewer to move,
 * and not. */
enum { DUEL_HEAD = PLAYERS, ROLE_HEADS = DUEL_HEAD + 2, HEADS = ROLES * ROLE_HEADS };

enum { POLICY_NEURONS = 32, POLICY_NEURON_ONE = 256, POLICY_OUTPUT_ONE = 1024 };

typedef struct PolicyRow {
    _Alignas(CACHE_LINE) int16_t of[POLICY_NEURONS];
} PolicyRow;

typedef struct Policy {
    PolicyRow context[FEATURE_COUNT][PLAYERS]; /* as a Network's rows, with the mover as viewer */
    PolicyRow moves[MOVE_FEATURE_COUNT];
    PolicyRow output[ROLES]; /* by the mover's */
} Policy;

typedef struct Network {
    Neurons rows[FEATURE_COUNT][PLAYERS]; /* by feature, and the place of the player who has it */
    Head heads[HEADS];
    Policy policy;
} Network;

extern INTERNAL const Network *const BUILT_IN_NETWORKS[NET_COUNT];

INLINE const Network *built_in_network(const RuleSet *rules)
{
    return BUILT_IN_NETWORKS[rules->net];
}

/* 0 for the viewer, 1 for the next player and 2 for the previous one. */
INLINE int place_from(Colour viewer, Colour player)
{
    return player < viewer ? player - viewer + PLAYERS : player - viewer;
}

INLINE int role_of(Colour viewer, Colour favourite)
{
    if (favourite < PLAYERS)
        return 1 + place_from(viewer, favourite);
    return favourite == NOBODY ? AMONG_EQUALS : AMONG_AMBITIOUS;
}

INLINE int head_for(const Position *position, Colour viewer, Colour favourite)
{
    Colour mover = position->turn;
    return ROLE_HEADS * role_of(viewer, favourite) +
           (is_duel(position) ? DUEL_HEAD + (mover != viewer) : place_from(viewer, mover));
}

/* Unsigned, since a sum may wrap on its way. */
#if defined(__AVX512BW__)
typedef uint16_t NeuronLanes __attribute__((vector_size(64), may_alias));
#elif defined(__AVX2__)
typedef uint16_t NeuronLanes __attribute__((vector_size(32), may_alias));
#else
typedef uint16_t NeuronLanes __attribute__((vector_size(16), may_alias));
#endif
enum { NEURON_PARTS = NEURONS * sizeof(int16_t) / sizeof(NeuronLanes) };

#define FOR_EACH_PART(part)                                                                        \
    _Pragma("GCC unroll 8") for (int(part) = 0; (part) < NEURON_PARTS; (part)++)

/* Neurons in the shape that the compiler keeps in registers. */
typedef struct NeuronSum {
    NeuronLanes parts[NEURON_PARTS];
} NeuronSum;

INLINE NeuronSum sum_of(const Neurons *neurons)
{
    NeuronSum sum;
    FOR_EACH_PART (part)
        sum.parts[part] = ((const NeuronLanes *)neurons->of)[part];
    return sum;
}

INLINE void add_row(NeuronSum *sum, const Neurons *row, int sign)
{
    FOR_EACH_PART (part)
        sum->parts[part] += (uint16_t)sign * ((const NeuronLanes *)row->of)[part];
}

INLINE void store_sum(Neurons *neurons, const NeuronSum *sum)
{
    FOR_EACH_PART (part)
        ((NeuronLanes *)neurons->of)[part] = sum->parts[part];
}

enum { POLICY_PARTS = sizeof(PolicyRow) / sizeof(NeuronLanes) };

#define FOR_EACH_POLICY_PART(part)                                                                 \
    _Pragma("GCC unroll 4") for (int(part) = 0; (part) < POLICY_PARTS; (part)++)

typedef struct PolicySum {
    NeuronLanes parts[POLICY_PARTS];
} PolicySum;

INLINE void add_policy_row(PolicySum *sum, const PolicyRow *row, int sign)
{
    FOR_EACH_POLICY_PART (part)
        sum->parts[part] += (uint16_t)sign * ((const NeuronLanes *)row->of)[part];
}

INLINE PolicySum policy_sum_of(const PolicyRow *row)
{
    PolicySum sum = {0};
    add_policy_row(&sum, row, +1);
    return sum;
}

INLINE void store_policy_sum(PolicyRow *row, const PolicySum *sum)
{
    FOR_EACH_POLICY_PART (part)
        ((NeuronLanes *)row->of)[part] = sum->parts[part];
}

/* The bend's factor is scaled up so that the high half of their product is a slope. */
enum { BEND_BOOST = (1 << 16) / NEURON_ONE * SLOPE_ONE / BEND_ONE };
enum { OUTPUT_DIVISOR = NEURON_ONE * SLOPE_ONE / POINTS_SCALE };

INLINE int16_t bent_slope(const Head *head, const Neurons *hidden, int neuron)
{
    int16_t x = hidden->of[neuron];
    x = (int16_t)(x < 0 ? 0 : x);
    x = (int16_t)(x > NEURON_ONE ? NEURON_ONE : x);
    int16_t boosted = (int16_t)(x * BEND_BOOST);
    return (int16_t)(head->slope.of[neuron] + (int16_t)(boosted * head->bend.of[neuron] >> 16));
}

INLINE int32_t weigh_portable(const Head *head, const NeuronSum *sum)
{
    Neurons hidden;
    store_sum(&hidden, sum);
    uint32_t total = 0;
#pragma GCC unroll 4 /* no further, or it is not vectorised */
    for (int neuron = 0; neuron < NEURONS; neuron++)
        total += (uint32_t)(hidden.of[neuron] * bent_slope(head, &hidden, neuron));
    return (int32_t)total;
}

#if defined(__AVX512BW__)
typedef __m512i WideVector;
#define WIDE(operation) _mm512_##operation
#elif defined(__AVX2__)
typedef __m256i WideVector;
#define WIDE(operation) _mm256_##operation
#endif

/* The sum of the neurons, each times its bent slope. */
INLINE int32_t weigh(const Head *head, const NeuronSum *sum)
{
#ifdef WIDE
    const WideVector *slope = (const WideVector *)head->slope.of;
    const WideVector *bend = (const WideVector *)head->bend.of;
    WideVector zero = {0}, one = WIDE(set1_epi16)(NEURON_ONE), total = zero;
    FOR_EACH_PART (part) {
        WideVector x = (WideVector)sum->parts[part];
        NeuronLanes boosted =
            (NeuronLanes)WIDE(min_epi16)(WIDE(max_epi16)(x, zero), one) * (uint16_t)BEND_BOOST;
        WideVector bent =
            WIDE(add_epi16)(WIDE(mulhi_epi16)((WideVector)boosted, bend[part]), slope[part]);
        total = WIDE(add_epi32)(total, WIDE(madd_epi16)(x, bent));
    }
#ifdef __AVX512BW__
    __m256i lanes =
        _mm256_add_epi32(_mm512_castsi512_si256(total), _mm512_extracti64x4_epi64(total, 1));
#else
    __m256i lanes = total;
#endif
    __m128i half = _mm_add_epi32(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
    half = _mm_add_epi32(half, _mm_unpackhi_epi64(half, half));
    return _mm_cvtsi128_si32(_mm_add_epi32(half, _mm_srli_epi64(half, 32)));
#else
    return weigh_portable(head, sum);
#endif
}

/* In centipawns. */
INLINE int output_of(const Head *head, const NeuronSum *sum)
{
    return weigh(head, sum) / OUTPUT_DIVISOR;
}

/* To the hidden layer of each player as the viewer. */
INLINE void add_features(NeuronSum sums[PLAYERS], const Network *network, const Features *features)
{
#pragma GCC unroll 3
    FOR_EACH_PLAYER (player)
        for (int i = 0; i < features->count[player]; i++)
#pragma GCC unroll 3
            FOR_EACH_PLAYER (viewer)
                add_row(&sums[viewer],
                        &network->rows[features->of[player][i]][place_from(viewer, player)], +1);
}

#endif
