/* All the terms together, with those that only some rule sets have. */
#ifndef EVAL_TERMS_H
#define EVAL_TERMS_H

#include "eval/kings.h"
#include "eval/pieces.h"

INLINE void hand_terms(Survey *survey, Colour player)
{
    const Position *position = survey->position;
    const uint8_t *hand = position->hand[player];
    for (PieceType type = PAWN; type < KING; type++)
        earn(&survey->ledger, player, IN_HAND + type, hand[type]);
    if (!(hand[KNIGHT] | hand[BISHOP] | hand[ROOK] | hand[QUEEN]))
        return;
#pragma GCC unroll 2
    for (Seat seat = NEXT; seat < SEATS; seat++) {
        Colour other = player_in(seat, player);
        if (!is_playing(position, other))
            continue;
        Bitboard checks = checking_cells(survey->map, position, other, KNIGHT) |
                          checking_cells(survey->map, position, other, QUEEN);
        earn(&survey->ledger, other, DROP_CHECK + (seat == NEXT ? PREVIOUS : NEXT),
             count(checks & ~occupied_cells(position) & ~survey->map->by_army[other]));
    }
}

INLINE void frozen_terms(Survey *survey, Colour player)
{
    Bitboard frozen = army_of(survey->position, NOBODY);
    earn(&survey->ledger, player, FROZEN_ATTACKED, count(frozen & survey->map->by_army[player]));
    earn(&survey->ledger, player, FROZEN_SHELTER, count(frozen & survey->map->by_king[player]));
}

INLINE void player_terms(Survey *survey, Colour player, const PawnEntry *pawns)
{
    const Position *position = survey->position;
    survey->ledger.earned[player] += pawns->earned[player];
    activity_terms(survey, player, pawns);
    threat_terms(survey, player);
    king_terms(survey, player);
    if (any(pawns->runners))
        runner_terms(survey, player, pawns->runners);
    if (rules_of(position)->captured == CAPTURED_GOES_TO_HAND)
        hand_terms(survey, player);
    if (plays_past_a_fall(position))
        frozen_terms(survey, player);
    earn_if(&survey->ledger, player, TEMPO, position->turn == player);
}

/* Adds every term but the placement, which the accumulator keeps. */
INLINE void add_terms(Survey *survey, const PawnEntry *pawns)
{
#pragma GCC unroll 3
    FOR_EACH_PLAYER (player)
        survey->outranked[player] = outranked_by(survey, player);
#pragma GCC unroll 3
    FOR_EACH_PLAYER (player)
        if (is_playing(survey->position, player))
            player_terms(survey, player, pawns);
}

#endif
