/* All the features of a position, with those that only some rule sets have. */
#ifndef NETWORK_FINDINGS_H
#define NETWORK_FINDINGS_H

#include "network/goals.h"
#include "network/kings.h"
#include "network/pieces.h"

INLINE void note_hand(Survey *survey, Colour player)
{
    const Position *position = survey->position;
    const uint8_t *hand = position->hand[player];
    for (PieceType type = PAWN; type < KING; type++)
        if (hand[type])
            note(survey, player, FEATURE(IN_HAND, type, hand[type] - 1));
    if (!(hand[KNIGHT] | hand[BISHOP] | hand[ROOK] | hand[QUEEN]))
        return;
#pragma GCC unroll 2
    for (Seat seat = NEXT; seat < SEATS; seat++) {
        Colour other = player_in(seat, player);
        if (!is_playing(position, other))
            continue;
        Bitboard checks = NO_CELLS;
#pragma GCC unroll 4
        for (PieceType type = KNIGHT; type < KING; type++)
            checks |= hand[type] ? checking_cells(survey->map, position, other, type) : NO_CELLS;
        checks &= ~occupied_cells(position) & ~survey->map->by_army[other];
        note(survey, other, FEATURE(DROP_CHECKS, seat == NEXT ? PREVIOUS : NEXT, count(checks)));
    }
}

INLINE void note_frozen(Survey *survey, Colour player)
{
    Bitboard frozen = army_of(survey->position, NOBODY);
    note(survey, player, FEATURE(FROZEN_ATTACKED, 0, count(frozen & survey->map->by_army[player])));
    note(survey, player, FEATURE(FROZEN_SHELTER, 0, count(frozen & survey->map->by_king[player])));
}

/* Every feature but the places of the pieces. */
INLINE void note_features(Survey *survey)
{
    const Position *position = survey->position;
    Bitboard outranked[PLAYERS];
#pragma GCC unroll 3
    FOR_EACH_PLAYER (player)
        outranked[player] = outranked_by(survey, player);
#pragma GCC unroll 3
    FOR_EACH_PLAYER (player) {
        if (!is_playing(position, player)) {
            note(survey, player, FALLEN);
            continue;
        }
        note_officers(survey, player);
        note_activity(survey, player);
        note_pawns(survey, player);
        note_threats(survey, player, outranked);
        if (has_royal_king(position, player))
            note_king(survey, player);
        if (has_hands(rules_of(position)))
            note_hand(survey, player);
        if (is_duel(position))
            note_frozen(survey, player);
        if (position->turn == player)
            note(survey, player, TEMPO);
    }
    if (!is_like_check(rules_of(position)))
        note_goal(survey);
}

OUT_OF_LINE void list_all_but_places(Features *list, const Position *position, const AttackMap *map)
{
    Survey survey = {.position = position, .map = map, .list = list};
    list->favourite = NOBODY;
#pragma GCC unroll 3
    FOR_EACH_PLAYER (player)
        list->count[player] = 0;
    note_features(&survey);
}

/* A commanded army counts for its commander, and a frozen one for nobody. */
OUT_OF_LINE void list_features(Features *list, const Position *position, const AttackMap *map)
{
    list_all_but_places(list, position, map);
    Survey survey = {.position = position, .map = map, .list = list};
#pragma GCC unroll 3
    FOR_EACH_PLAYER (player)
        FOR_EACH_CELL (cell, army_of(position, player))
            note(&survey, player, place_feature(position->board[cell], cell));
}

#endif
