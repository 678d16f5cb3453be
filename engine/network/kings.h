/* King safety. Two opponents can press on one king, and only one of them can win by it. */
#ifndef NETWORK_KINGS_H
#define NETWORK_KINGS_H

#include "network/survey.h"

typedef struct Siege {
    Colour defender;
    Bitboard zone; /* the cells beside the king */
    int flights;
} Siege;

INLINE Bitboard queens_of(const Position *position, Colour player)
{
    return position->by_type[QUEEN] & army_of(position, player);
}

INLINE Bitboard checks_with(const Survey *survey, Colour attacker, Colour defender, PieceType type)
{
    return checking_cells(survey->map, survey->position, defender, type) &
           attacks_by_type(survey->map, attacker, type);
}

/* The previous player's check has to be answered at once. The next player's can first be lifted by
 * the third, who is then the previous one. */
INLINE void note_safe_checks(Survey *survey, const Siege *siege, Seat seat)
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
#pragma GCC unroll 4
    for (int kind = 0; kind < CHECK_KINDS; kind++)
        if (can_check[kind])
            note(survey, defender,
                 FEATURE(SAFE_CHECK, CHECK_KINDS * (int)seat + kind, siege->flights));
}

/* A bit for each type of the attacker's officers that reaches one of these cells. */
INLINE int types_reaching(const AttackMap *map, Colour attacker, Bitboard cells)
{
    int types = 0;
#pragma GCC unroll 4
    for (PieceType type = KNIGHT; type < KING; type++)
        types |= overlap(attacks_by_type(map, attacker, type), cells) << (type - KNIGHT);
    return types;
}

/* The cells beside the king that the attacker reaches. Those that only the king defends count
 * twice. */
INLINE void note_pressure(Survey *survey, const Siege *siege, Seat seat)
{
    const Position *position = survey->position;
    Colour defender = siege->defender, attacker = player_in(seat, defender);
    Bitboard attacked = siege->zone & survey->map->by_army[attacker];
    Bitboard queens = queens_of(position, attacker);
    int pressure = count(attacked) + count(attacked & ~survey->map->by_army[defender]);
    note(survey, defender, FEATURE(KING_PRESSURE, 2 * (int)seat + any(queens), pressure));
    note(survey, defender,
         FEATURE(KING_ATTACKERS, seat, types_reaching(survey->map, attacker, siege->zone)));
    FOR_EACH_CELL (queen, queens)
        note(survey, defender,
             FEATURE(QUEEN_DISTANCE, seat, geometry.distance[position->king[defender]][queen] - 1));
}

/* 0, or 1 + the seat of who gives check: the previous player, if both do. */
INLINE int check_on(const Survey *survey, Colour player)
{
    Cell king = survey->position->king[player];
    if (!RARELY(has(survey->map->by_foes[player], king)))
        return 0;
    return 1 + (has(survey->map->by_army[previous_of(player)], king) ? PREVIOUS : NEXT);
}

INLINE void note_king(Survey *survey, Colour player)
{
    const Position *position = survey->position;
    const AttackMap *map = survey->map;
    Bitboard own = army_of(position, player);
    Siege siege = {.defender = player, .zone = map->by_king[player]};
    siege.flights = count(siege.zone & ~(own | map->by_foes[player]));
    note(survey, player, FEATURE(KING_FLIGHTS, check_on(survey, player), siege.flights));
    note(survey, player,
         FEATURE(KING_WEAKNESS, 0,
                 count(siege.zone & map->by_foes[player] & ~map->by_army[player])));
    note(survey, player,
         FEATURE(KING_SHELTER, 0, count(siege.zone & own & position->by_type[PAWN])));
    note(survey, player,
         FEATURE(KING_OPEN_LINES, 0,
                 count(checking_cells(map, position, player, QUEEN) & ~own) >> 1));
    Cell other_king = position->king[player_after(position, player)];
    note(survey, player,
         FEATURE(KING_DISTANCE, 0, geometry.distance[position->king[player]][other_king] - 1));
#pragma GCC unroll 2
    for (Seat seat = NEXT; seat < SEATS; seat++) {
        note_pressure(survey, &siege, seat);
        note_safe_checks(survey, &siege, seat);
    }
}

#endif
