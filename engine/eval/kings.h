/* King safety. Two opponents can press on one king, and only one of them can win by it. */
#ifndef EVAL_KINGS_H
#define EVAL_KINGS_H

#include "eval/survey.h"

enum { FAR_AWAY = 7, HUNTING_LEAD = 2, HUNTED_FORCE = 4 };

INLINE bool is_playing(const Position *position, Colour player)
{
    return !plays_past_a_fall(position) || !is_out(position, player);
}

/* What a piece of this type would attack from the player's king; for PAWN, the cells near it. */
INLINE Bitboard view_from_king(const Survey *survey, Colour player, PieceType type)
{
    Cell king = survey->position->king[player];
    if (!is_playing(survey->position, player))
        return NO_CELLS;
    return type == PAWN ? geometry.near[king] : officer_attacks(type, king, survey->occupied);
}

INLINE void store_views(const Survey *survey, PerPlayer *views, PieceType type)
{
    store_each(views, view_from_king(survey, WHITE, type), view_from_king(survey, RED, type),
               view_from_king(survey, BLACK, type));
}

INLINE void survey_kings(Survey *survey)
{
    store_views(survey, &survey->king_zone, KING);
    store_views(survey, &survey->near_king, PAWN);
    store_views(survey, &survey->checks_by[KNIGHT], KNIGHT);
    store_views(survey, &survey->checks_by[BISHOP], BISHOP);
    store_views(survey, &survey->checks_by[ROOK], ROOK);
}

INLINE CellLanes checking_cells(const Batch *batch, PieceType type)
{
    const PerPlayer *by = batch->survey->checks_by;
    if (type == QUEEN)
        return seen(batch, &by[BISHOP], SELF) | seen(batch, &by[ROOK], SELF);
    return seen(batch, &by[type], SELF);
}

/* Returns the pressure of the attacker in this seat: the cells beside the king that it attacks,
 * with those that it attacks twice or that only the king defends counting again. */
INLINE NumberLanes siege_terms(Batch *batch, int seat)
{
    const Survey *survey = batch->survey;
    CellLanes zone = seen(batch, &survey->king_zone, SELF),
              defended = seen(batch, &survey->attacks, SELF);
    CellLanes twice = seen(batch, &survey->attacks_twice, seat),
              besiegers = seen(batch, &survey->pieces, seat);
    CellLanes safe = ~(besiegers | defended | (zone & ~twice));
#pragma GCC unroll 4
    for (PieceType type = KNIGHT; type < KING; type++) {
        CellLanes checks =
            checking_cells(batch, type) & safe & seen(batch, &survey->attacks_by[type], seat);
        earn_both(batch, seat, SAFE_CHECK + SIDES * (OFFICERS * (seat - NEXT) + type - KNIGHT),
                  at_most(count_lanes(checks), 1));
    }
    earn_both(batch, seat, QUEEN_ON_KING,
              count_lanes(zone & seen(batch, &survey->attacks_by[QUEEN], seat)));
    earn_both(
        batch, seat, QUEEN_NEAR_KING,
        count_lanes(seen(batch, &survey->near_king, SELF) & besiegers & all_of_type(batch, QUEEN)));
    CellLanes attacked = zone & seen(batch, &survey->attacks, seat);
    NumberLanes pressure = count_lanes(attacked) + count_lanes(attacked & (twice | ~defended));
    NumberLanes force =
        count_lanes(besiegers & ~all_of_type(batch, PAWN) & ~all_of_type(batch, KING)) +
        3 * count_lanes(besiegers & all_of_type(batch, QUEEN));
    NumberLanes openings = count_lanes(checking_cells(batch, QUEEN) & ~defended);
    earn_both(batch, seat, EXPOSURE + SIDES * (seat - NEXT), (force * openings) >> 2);
    earn_both(batch, seat, SIEGE + SIDES * (seat - NEXT), (force * pressure) >> 2);
    earn_level(batch, seat, KING_PRESSURE + LEVELS * (seat - NEXT), pressure);
    return pressure;
}

INLINE void king_terms(Batch *batch)
{
    const Survey *survey = batch->survey;
    CellLanes zone = seen(batch, &survey->king_zone, SELF),
              own = seen(batch, &survey->pieces, SELF);
    CellLanes attacked =
        seen(batch, &survey->attacks, NEXT) | seen(batch, &survey->attacks, PREVIOUS);
    NumberLanes pressure = siege_terms(batch, NEXT);
    pressure += siege_terms(batch, PREVIOUS);
    earn_level(batch, SELF, KING_DANGER, (pressure + 1) >> 1);
    earn_level(batch, SELF, KING_FLIGHTS, count_lanes(zone & ~own & ~attacked));
    earn_lanes(batch, SELF, KING_SHELTER, count_lanes(zone & own & all_of_type(batch, PAWN)));
    earn_lanes(batch, SELF, KING_OPEN_LINES, count_lanes(checking_cells(batch, QUEEN) & ~own));
}

INLINE void earn_pair(Survey *survey, Colour attacker, Colour defender, int weight, int times)
{
    earn(&survey->ledger, attacker, weight + FOR_ATTACKER, times);
    earn(&survey->ledger, defender, weight + FOR_DEFENDER, times);
}

/* A few pieces cannot mate without their king's help. */
INLINE void hunt_terms(Survey *survey, Colour hunted)
{
    const Position *position = survey->position;
    if (survey->force[hunted] > HUNTED_FORCE)
        return;
    FOR_EACH_PLAYER (hunter)
        if (survey->force[hunter] >= survey->force[hunted] + HUNTING_LEAD)
            earn_pair(survey, hunter, hunted, KING_HUNT,
                      FAR_AWAY - geometry.distance[position->king[hunted]][position->king[hunter]]);
}

#endif
