/* King safety. Two opponents can press on one king, and only one of them can win by it. */
#ifndef EVAL_KINGS_H
#define EVAL_KINGS_H

#include "eval/survey.h"

enum { FAR_AWAY = 7, HUNTING_LEAD = 2, HUNTED_FORCE = 4 };

typedef struct KingSite {
    Colour owner;
    Cell cell;
    Bitboard zone;
    Bitboard diagonals, straights; /* where a slider would give check */
    Bitboard defended;             /* by other pieces than the king */
} KingSite;

INLINE void earn_both(const Survey *survey, Colour attacker, Colour defender, int weight, int times,
                      Pair strength[PLAYERS])
{
    strength[attacker] += earn(survey, attacker, weight + FOR_ATTACKER, times);
    strength[defender] += earn(survey, defender, weight + FOR_DEFENDER, times);
}

INLINE void check_terms(const Survey *survey, const KingSite *site, Colour attacker,
                        Pair strength[PLAYERS])
{
    const Army *attack = &survey->army[attacker];
    Bitboard safe = ~(attack->pieces | site->defended | (site->zone & ~attack->attacks_twice));
    Bitboard lines = site->diagonals | site->straights;
    const Bitboard checks[OFFICERS] = {geometry.reach[KNIGHT][site->cell], site->diagonals,
                                       site->straights, lines};
#pragma GCC unroll 4
    for (int officer = 0; officer < OFFICERS; officer++)
        earn_both(survey, attacker, site->owner, SAFE_CHECK + SIDES * officer,
                  overlap(checks[officer] & safe, attack->attacks_by[KNIGHT + officer]), strength);
    const uint8_t *hand = survey->position->hand[attacker];
    if (rules_of(survey->position)->captured == CAPTURED_GOES_TO_HAND &&
        (hand[KNIGHT] | hand[BISHOP] | hand[ROOK] | hand[QUEEN]))
        earn_both(survey, attacker, site->owner, DROP_CHECK,
                  count((lines | checks[0]) & safe & ~survey->occupied), strength);
}

INLINE void approach_terms(const Survey *survey, const KingSite *site, Colour attacker,
                           Pair strength[PLAYERS])
{
    const Position *position = survey->position;
    const uint8_t *distance = geometry.distance[site->cell];
    Bitboard queens = position->by_type[QUEEN] & survey->army[attacker].pieces;
    int nearest = FAR_AWAY;
    FOR_EACH_CELL (queen, queens)
        nearest = min_int(nearest, distance[queen]);
    earn_both(survey, attacker, site->owner, QUEEN_NEAR_KING, FAR_AWAY - nearest, strength);
    int force = survey->army[site->owner].force;
    if (force <= HUNTED_FORCE && survey->army[attacker].force >= force + HUNTING_LEAD)
        earn_both(survey, attacker, site->owner, KING_HUNT,
                  FAR_AWAY - distance[position->king[attacker]], strength);
}

/* Returns the attacker's pressure: the cells beside the king that it attacks, with those that it
 * attacks twice or that only the king defends counting again. */
INLINE int siege_terms(const Survey *survey, const KingSite *site, Colour attacker,
                       Pair strength[PLAYERS])
{
    const Army *attack = &survey->army[attacker];
    Bitboard attacked = site->zone & attack->attacks;
    int pressure = tally_total(tally_of(attacked) +
                               tally_of(attacked & (attack->attacks_twice | ~site->defended)));
    strength[attacker] +=
        earn(survey, attacker, KING_PRESSURE + min_int(pressure, DANGER_LEVELS - 1), 1);
    check_terms(survey, site, attacker, strength);
    approach_terms(survey, site, attacker, strength);
    return pressure;
}

INLINE void king_terms(const Survey *survey, Colour player, Bitboard attacked,
                       Pair strength[PLAYERS])
{
    const Position *position = survey->position;
    const Army *army = &survey->army[player];
    Cell cell = position->king[player];
    KingSite site = {player,
                     cell,
                     geometry.reach[KING][cell],
                     bishop_attacks(cell, survey->occupied),
                     rook_attacks(cell, survey->occupied),
                     army->attacks};
    int pressure = 0;
    if (!plays_past_a_fall(position) || !is_out(position, next_of(player)))
        pressure += siege_terms(survey, &site, next_of(player), strength);
    if (!plays_past_a_fall(position) || !is_out(position, previous_of(player)))
        pressure += siege_terms(survey, &site, previous_of(player), strength);
    int flights = count(site.zone & ~army->pieces & ~attacked);
    strength[player] +=
        earn(survey, player, KING_DANGER + min_int((pressure + 1) / 2, DANGER_LEVELS - 1), 1) +
        earn(survey, player, KING_FLIGHTS + min_int(flights, KING_FLIGHTS_LAST - KING_FLIGHTS), 1) +
        earn(survey, player, KING_SHELTER,
             count(site.zone & army->pieces & position->by_type[PAWN])) +
        earn(survey, player, KING_OPEN_LINES,
             count((site.diagonals | site.straights) & ~army->pieces));
}

#endif
