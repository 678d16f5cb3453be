/* What the terms of the evaluation share while they look at one position. */
#ifndef EVAL_SURVEY_H
#define EVAL_SURVEY_H

#include "eval/lanes.h"
#include "rules/position.h"

static_assert((int)LEVELS == LANE_TABLE_SIZE, "a weight by level is looked up in lanes");

/* Every term is earned through a ledger, which keeps the evaluation linear in its weights. */
typedef struct Ledger {
    const Pair *weight;
    Pair strength[PLAYERS];
#ifdef EVAL_TRACE
    int (*trace)[WEIGHT_COUNT]; /* for the tuner: how often each player earned each weight */
#endif
} Ledger;

INLINE void trace_weight(const Ledger *ledger, Colour player, int weight, NumberLanes times)
{
#ifdef EVAL_TRACE
    ledger->trace[player % PLAYERS][weight] += (int)times;
#else
    (void)ledger, (void)player, (void)weight, (void)times;
#endif
}

INLINE void earn(Ledger *ledger, Colour player, int weight, int times)
{
    trace_weight(ledger, player, weight, (NumberLanes){0} + times);
    ledger->strength[player] += ledger->weight[weight] * times;
}

/* A player who is out has empty sets. */
typedef struct Survey {
    PerPlayer pieces;
    PerPlayer attacks_by[KING];       /* by type; a king cannot enter a fight */
    PerPlayer attacks, attacks_twice; /* twice means by two types */
    PerPlayer king_zone;
    PerPlayer checks_by[QUEEN]; /* where a knight, bishop or rook would check the player's king */
    PerPlayer near_king;
    PerPlayer threats[PLAYERS]; /* by seat: the player's pieces that this opponent threatens */
    const Position *position;
    Bitboard occupied;
    int force[PLAYERS]; /* the officers, counted as for the phase */
    Ledger ledger;
} Survey;

/* The players whose terms are being worked out side by side, and what they earn for each seat. */
typedef struct Batch {
    Survey *survey;
    Colour first;
    NumberLanes earned[PLAYERS];
} Batch;

INLINE CellLanes seen(const Batch *batch, const PerPlayer *sets, int seat)
{
    return lanes_of(sets, batch->first, seat);
}

INLINE CellLanes all_of_type(const Batch *batch, PieceType type)
{
    return in_all_lanes(batch->survey->position->by_type[type]);
}

INLINE void earn_lanes(Batch *batch, int seat, int weight, NumberLanes times)
{
    trace_weight(&batch->survey->ledger, batch->first + seat, weight, times);
    batch->earned[seat] += times * batch->survey->ledger.weight[weight];
}

INLINE void earn_level(Batch *batch, int seat, int weight, NumberLanes level)
{
    level = at_most(level, LEVELS - 1);
    trace_weight(&batch->survey->ledger, batch->first + seat,
                 weight + (int)number_in_lane(level, 0), (NumberLanes){0} + 1);
    batch->earned[seat] += look_up_lanes(batch->survey->ledger.weight + weight, level);
}

/* For a term between the attacker in this seat and the lane's own player. */
INLINE void earn_both(Batch *batch, int seat, int weight, NumberLanes times)
{
    earn_lanes(batch, seat, weight + FOR_ATTACKER, times);
    earn_lanes(batch, SELF, weight + FOR_DEFENDER, times);
}

INLINE void close_batch(const Batch *batch)
{
#pragma GCC unroll 9
    for (int i = 0; i < LANES * PLAYERS; i++) {
        int lane = i / PLAYERS, seat = i % PLAYERS;
        batch->survey->ledger.strength[(batch->first + lane + seat) % PLAYERS] +=
            number_in_lane(batch->earned[seat], lane);
    }
}

#endif
