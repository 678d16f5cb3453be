/* What the terms of the evaluation share while they look at one position. */
#ifndef EVAL_SURVEY_H
#define EVAL_SURVEY_H

#include "eval/model.h"
#include "rules/attack_map.h"

/* Every term is earned through a ledger, which keeps the evaluation linear in its weights. */
typedef struct Ledger {
    const Bundle *weight;
    Bundle earned[PLAYERS];
#ifdef EVAL_TRACE
    int (*trace)[WEIGHT_COUNT]; /* for the tuner: how often each player earned each weight */
#endif
} Ledger;

INLINE void earn(Ledger *ledger, Colour player, int weight, int times)
{
#ifdef EVAL_TRACE
    ledger->trace[player][weight] += times;
#endif
    ledger->earned[player] += ledger->weight[weight] * (Bundle)times;
}

INLINE void earn_if(Ledger *ledger, Colour player, int weight, bool is_earned)
{
    if (is_earned)
        earn(ledger, player, weight, 1);
}

typedef struct Survey {
    const Position *position;
    const AttackMap *map;
    Bitboard outranked[PLAYERS]; /* by attacker */
    int force[PLAYERS];          /* the officers, counted as for the phase */
    Ledger ledger;
} Survey;

INLINE bool is_playing(const Position *position, Colour player)
{
    return !plays_past_a_fall(position) || !is_out(position, player);
}

INLINE Colour player_in(Seat seat, Colour player)
{
    return seat == NEXT ? next_of(player) : previous_of(player);
}

#endif
