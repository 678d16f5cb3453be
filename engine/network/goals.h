/* What matters where a game is not won by a plain attack on one king. */
#ifndef NETWORK_GOALS_H
#define NETWORK_GOALS_H

#include "network/pieces.h"
#include "tactics/see.h"
#include "tactics/threats.h"

INLINE void note_piece_counts(Survey *survey, Colour player)
{
    const Position *position = survey->position;
    for (PieceType type = PAWN; type <= KING; type++)
        note(survey, player,
             FEATURE(PIECE_COUNT, type,
                     count(position->by_type[type] & position->by_colour[player])));
}

/* By type, the cells from which an officer would attack one of the targets. */
INLINE void map_approaches(Bitboard approaches[KING], const Position *position, Bitboard targets)
{
    approaches[KNIGHT] = approaches[BISHOP] = approaches[ROOK] = NO_CELLS;
    FOR_EACH_CELL (cell, targets)
#pragma GCC unroll 3
        for (PieceType type = KNIGHT; type < QUEEN; type++)
            approaches[type] |= officer_attacks(type, cell, occupied_cells(position));
    approaches[QUEEN] = approaches[BISHOP] | approaches[ROOK];
}

/* The captures that would finish the player now, and the moves that would threaten one. */
INLINE void note_perils(Survey *survey, Colour player)
{
    const Position *position = survey->position;
    const AttackMap *map = survey->map;
    Bitboard fatal[SEATS] = {fatal_cells(position, next_of(player), player),
                             fatal_cells(position, previous_of(player), player)};
    Bitboard approaches[KING];
    map_approaches(approaches, position, fatal[NEXT] | fatal[PREVIOUS]);
    for (Seat seat = NEXT; seat < SEATS; seat++) {
        Colour attacker = player_in(seat, player);
        Bitboard captures = fatal[seat] & attacks_by_player(map, attacker);
        if (any(captures))
            note(survey, player,
                 FEATURE(PERIL, 2 * (int)seat + strikes_first(survey, seat, player),
                         count(captures) - 1));
#pragma GCC unroll 4
        for (PieceType type = KNIGHT; type < KING; type++) {
            Bitboard cells =
                approaches[type] & attacks_by_type(map, attacker, type) & ~occupied_cells(position);
            Bitboard safe = cells & ~map->by_army[player];
            if (any(cells))
                note(survey, player,
                     FEATURE(LOOMING, 2 * (OFFICERS * (int)seat + type - KNIGHT) + any(safe),
                             count(any(safe) ? safe : cells) - 1));
        }
    }
}

INLINE void note_last_pieces(Survey *survey, Colour player)
{
    const Position *position = survey->position;
    Bitboard open = ~(position->by_colour[player] | survey->map->by_foes[player]);
    FOR_EACH_CELL (cell, vital_pieces(position, player)) {
        PieceType type = type_of(position->board[cell]);
        Bitboard moves = type == PAWN ? geometry.pawn_step[player][cell] & ~occupied_cells(position)
                                      : attacks_by_type(survey->map, player, type);
        note(survey, player, FEATURE(LAST_FLIGHTS, type, count(moves & open)));
    }
}

/* A pawn and a half to a step. */
INLINE int blast_step(int worth)
{
    return worth / (3 * see_value(PAWN) / 2);
}

/* Of the player's best capture by its least piece; all 0 if none gains anything. */
INLINE Casualties best_blast(const Survey *survey, Colour player)
{
    const Position *position = survey->position;
    Casualties best = {{0}};
    FOR_EACH_CELL (cell, survey->map->by_army[player] & foes_of(position, player) &
                             ~blast_zone(position, player)) {
        Casualties lost = casualties_of(position, (blast_around(position, cell) | bit(cell)) &
                                                      ~position->by_type[KING]);
        PieceType capturer = PAWN;
        while (!has(attacks_by_type(survey->map, player, capturer), cell))
            capturer++;
        lost.of[player] += see_value(capturer);
        best = net_gain(lost, player) > net_gain(best, player) ? lost : best;
    }
    return best;
}

INLINE void note_blasts(Survey *survey, Colour player)
{
    const Position *position = survey->position;
    Bitboard zone = survey->map->by_king[player];
    note(survey, player, FEATURE(KING_CROWD, 0, count(zone & position->by_colour[player])));
    note(survey, player, FEATURE(KING_CROWD, 1, count(zone & foes_of(position, player))));
    Casualties lost = best_blast(survey, player);
    if (net_gain(lost, player) == 0)
        return;
    note(survey, player, FEATURE(BLAST_GAIN, 0, blast_step(net_gain(lost, player))));
    for (Seat seat = NEXT; seat < SEATS; seat++) {
        Colour other = player_in(seat, player);
        if (lost.of[other])
            note(survey, other,
                 FEATURE(BLAST_LOSS, seat == NEXT ? PREVIOUS : NEXT, blast_step(lost.of[other])));
    }
}

INLINE void note_army_size(Survey *survey, Colour player)
{
    const Bitboard *army = survey->position->by_colour;
    note(survey, player, FEATURE(ARMY_SIZE, 0, count(army[player]) - 1));
    for (Seat seat = NEXT; seat < SEATS; seat++) {
        int lead = count(army[player]) - count(army[player_in(seat, player)]);
        note(survey, player, FEATURE(ARMY_LEAD, seat, max_int(0, lead + ARMY_LEAD_STEPS / 2)));
    }
}

INLINE void note_duties(Survey *survey, Colour player)
{
    const Position *position = survey->position;
    const AttackMap *map = survey->map;
    Bitboard attacks = attacks_by_player(map, player);
    for (Seat seat = NEXT; seat < SEATS; seat++) {
        Colour other = player_in(seat, player);
        Bitboard reach = attacks_by_player(map, other);
        note(survey, player,
             FEATURE(CAPTURES_DUE, seat, count(attacks & position->by_colour[other])));
        note(survey, player,
             FEATURE(OFFERS, 2 * (int)seat + overlap(reach, foes_of(position, other)),
                     (count(attacks & reach & ~occupied_cells(position)) + 1) / 2));
    }
#pragma GCC unroll 6
    for (PieceType type = PAWN; type <= KING; type++)
        if (overlap(attacks_by_type(map, player, type), foes_of(position, player)))
            note(survey, player, FEATURE(COMPELLED, type, 0));
}

OUT_OF_LINE void list_goal_features(Features *list, const Position *position, const AttackMap *map)
{
    const RuleSet *rules = rules_of(position);
    Survey survey = {.position = position, .map = map, .list = list};
    FOR_EACH_PLAYER (player)
        list->count[player] = 0;
    FOR_EACH_PLAYER (player) {
        note_piece_counts(&survey, player);
        if (rules->goal == LOSE_ALL_PIECES)
            note_army_size(&survey, player);
        else
            note_perils(&survey, player);
        if (rules->goal == WIPE_OUT_A_TYPE)
            note_last_pieces(&survey, player);
        if (has_blasts(rules))
            note_blasts(&survey, player);
        if (rules->must_capture)
            note_duties(&survey, player);
    }
}

/* They go by way of a list, so that their code is compiled once. */
INLINE void note_goal(Survey *survey)
{
    Features list;
    list_goal_features(&list, survey->position, survey->map);
#pragma GCC unroll 3
    FOR_EACH_PLAYER (player)
        for (int i = 0; i < list.count[player]; i++)
            note(survey, player, list.of[player][i]);
}

#endif
