/* King safety. Two opponents can press on one king, and only one of them can win by it. */
#ifndef EVAL_KINGS_H
#define EVAL_KINGS_H

#include "eval/survey.h"

enum { USUAL_DISTANCE = 5, HUNTING_LEAD = 2, HUNTED_FORCE = 4 };

typedef struct Siege {
    Colour defender;
    Bitboard zone; /* the cells beside the king */
    int flights;
} Siege;

INLINE bool has_queen(const Position *position, Colour player)
{
    return overlap(position->by_type[QUEEN], army_of(position, player));
}

INLINE Bitboard checks_with(const Survey *survey, Colour attacker, Colour defender, PieceType type)
{
    return checking_cells(survey->map, survey->position, defender, type) &
           attacks_by_type(survey->map, attacker, type);
}

/* The previous player's check has to be answered at once. The next player's can first be lifted by
 * the third, who is then the previous one. */
INLINE void check_terms(Survey *survey, const Siege *siege, Seat seat)
{
    const AttackMap *map = survey->map;
    Colour defender = siege->defender, attacker = player_in(seat, defender);
    Bitboard by_queen = checks_with(survey, attacker, defender, QUEEN);
    Bitboard by_rook = checks_with(survey, attacker, defender, ROOK);
    Bitboard by_minor = checks_with(survey, attacker, defender, KNIGHT) |
                        checks_with(survey, attacker, defender, BISHOP);
    Bitboard third = map->by_army[player_in(seat == NEXT ? PREVIOUS : NEXT, defender)];
    Bitboard safe = ~(army_of(survey->position, attacker) | map->by_army[defender] |
                      (seat == NEXT ? third : NO_CELLS));
    if (!overlap(by_queen | by_rook | by_minor, safe))
        return;
    Bitboard distant = safe & ~siege->zone;
    const Bitboard *layer = map->layer[attacker];
    Bitboard support = layer[PAWN_CAPTURES] | layer[KNIGHT_LEAPS] | layer[BISHOP_LINES] |
                       layer[ROOK_LINES] | map->by_king[attacker] | third;
    const bool can_check[CHECK_KINDS] = {[MINOR_CHECK] = overlap(by_minor, distant),
                                         [ROOK_CHECK] = overlap(by_rook, distant),
                                         [QUEEN_CHECK] = overlap(by_queen, distant),
                                         [CONTACT_CHECK] =
                                             overlap(by_queen & siege->zone & safe, support)};
    bool can = false;
#pragma GCC unroll 4
    for (int kind = 0; kind < CHECK_KINDS; kind++) {
        earn_if(&survey->ledger, defender, SAFE_CHECK + CHECK_KINDS * (int)seat + kind,
                can_check[kind]);
        can |= can_check[kind];
    }
    earn_if(&survey->ledger, defender, CORNERED + FLIGHT_LEVELS * (int)seat + siege->flights, can);
}

/* The cells beside the king that the attacker reaches. Those that only the king defends count
 * twice.
 */
INLINE int pressure_terms(Survey *survey, const Siege *siege, Seat seat)
{
    Colour defender = siege->defender, attacker = player_in(seat, defender);
    Bitboard attacked = siege->zone & survey->map->by_army[attacker];
    if (!any(attacked))
        return 0;
    int pressure = count(attacked) + count(attacked & ~survey->map->by_army[defender]);
    int row = 2 * (int)seat + has_queen(survey->position, attacker);
    earn(&survey->ledger, defender, KING_PRESSURE + LEVELS * row + min_int(pressure, LEVELS) - 1,
         1);
    return pressure;
}

/* A few pieces cannot mate without their king's help. */
INLINE void hunt_terms(Survey *survey, Colour hunted, Seat seat)
{
    const uint8_t *king = survey->position->king;
    Colour hunter = player_in(seat, hunted);
    if (survey->force[hunter] >= survey->force[hunted] + HUNTING_LEAD)
        earn(&survey->ledger, hunted, KING_HUNTED + (int)seat,
             USUAL_DISTANCE - geometry.distance[king[hunted]][king[hunter]]);
}

INLINE void queen_terms(Survey *survey, Colour defender, Seat seat)
{
    const Position *position = survey->position;
    Bitboard queens = position->by_type[QUEEN] & army_of(position, player_in(seat, defender));
    FOR_EACH_CELL (queen, queens)
        earn(&survey->ledger, defender,
             QUEEN_DISTANCE + LEVELS * (int)seat +
                 min_int(geometry.distance[position->king[defender]][queen], LEVELS) - 1,
             1);
}

INLINE void king_terms(Survey *survey, Colour player)
{
    const Position *position = survey->position;
    const AttackMap *map = survey->map;
    Ledger *ledger = &survey->ledger;
    Bitboard own = army_of(position, player);
    Siege siege = {.defender = player, .zone = map->by_king[player]};
    siege.flights = min_int(count(siege.zone & ~(own | map->by_foes[player])), FLIGHT_LEVELS - 1);
    earn(ledger, player, KING_FLIGHTS + siege.flights, 1);
    int shelter = count(siege.zone & own & position->by_type[PAWN]);
    earn(ledger, player, KING_SHELTER + min_int(shelter, FLIGHT_LEVELS - 1), 1);
    earn(ledger, player, KING_OPEN_LINES + has_queen(position, previous_of(player)),
         count(checking_cells(map, position, player, QUEEN) & ~own));
    int pressure = 0;
#pragma GCC unroll 2
    for (Seat seat = NEXT; seat < SEATS; seat++) {
        pressure += pressure_terms(survey, &siege, seat);
        check_terms(survey, &siege, seat);
        queen_terms(survey, player, seat);
    }
    earn(ledger, player, KING_DANGER + min_int((pressure + 1) / 2, LEVELS - 1), 1);
    if (survey->force[player] <= HUNTED_FORCE) {
        hunt_terms(survey, player, NEXT);
        hunt_terms(survey, player, PREVIOUS);
    }
}

#endif
