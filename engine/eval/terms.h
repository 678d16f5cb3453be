/* All the terms together: each player's strength, as a pair. */
#ifndef EVAL_TERMS_H
#define EVAL_TERMS_H

#include "eval/kings.h"
#include "eval/pieces.h"

INLINE bool is_playing(const Position *position, Colour player)
{
    return !plays_past_a_fall(position) || !is_out(position, player);
}

INLINE void contact_terms(const Survey *survey, Colour player, const PawnEntry *pawns,
                          Pair strength[PLAYERS])
{
    Colour next = next_of(player), previous = previous_of(player);
    Bitboard attacked = survey->army[next].attacks | survey->army[previous].attacks;
    threat_terms(survey, next, player, strength);
    threat_terms(survey, previous, player, strength);
    king_terms(survey, player, attacked, strength);
    strength[player] +=
        passed_pawn_terms(survey, player, pawns->passed, survey->occupied | attacked);
}

/* Adds every term but the placement, which the accumulator keeps. */
INLINE void add_terms(Survey *survey, const PawnEntry *pawns, Pair strength[PLAYERS])
{
    const Position *position = survey->position;
#pragma GCC unroll 3
    FOR_EACH_PLAYER (player) {
        if (is_playing(position, player))
            strength[player] += survey_army(survey, player, pawns);
        else
            survey->army[player] = (Army){0};
    }
#pragma GCC unroll 3
    FOR_EACH_PLAYER (player)
        if (is_playing(position, player))
            contact_terms(survey, player, pawns, strength);
    Colour mover = position->turn, next = player_after(position, mover);
    strength[mover] += earn(survey, mover, TEMPO, 1);
    strength[next] += earn(survey, next, TEMPO + 1, 1);
}

#endif
