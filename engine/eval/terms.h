/* All the terms together, with those that only some rule sets have. */
#ifndef EVAL_TERMS_H
#define EVAL_TERMS_H

#include "eval/kings.h"
#include "eval/pieces.h"

INLINE void hand_terms(Survey *survey, Colour player)
{
    const uint8_t *hand = survey->position->hand[player];
    for (PieceType type = PAWN; type < KING; type++)
        earn(&survey->ledger, player, IN_HAND + type, hand[type]);
    if (!(hand[KNIGHT] | hand[BISHOP] | hand[ROOK] | hand[QUEEN]))
        return;
    for (Colour other = next_of(player); other != player; other = next_of(other)) {
        Bitboard checks = survey->checks_by[KNIGHT].of[other] |
                          survey->checks_by[BISHOP].of[other] | survey->checks_by[ROOK].of[other];
        earn_pair(survey, player, other, DROP_CHECK,
                  count(checks & ~survey->occupied & ~survey->attacks.of[other]));
    }
}

INLINE void frozen_terms(Survey *survey, Colour player)
{
    Bitboard frozen = army_of(survey->position, NOBODY);
    earn(&survey->ledger, player, FROZEN_ATTACKED, count(frozen & survey->attacks.of[player]));
    earn(&survey->ledger, player, FROZEN_SHELTER, count(frozen & survey->king_zone.of[player]));
}

INLINE void player_terms(Survey *survey, Colour player, const PawnEntry *pawns)
{
    survey->ledger.strength[player] += pawns->strength[player];
    hunt_terms(survey, player);
    if (rules_of(survey->position)->captured == CAPTURED_GOES_TO_HAND)
        hand_terms(survey, player);
    if (plays_past_a_fall(survey->position))
        frozen_terms(survey, player);
}

/* Adds every term but the placement, which the accumulator keeps. */
INLINE void add_terms(Survey *survey, const PawnEntry *pawns)
{
    const Position *position = survey->position;
    survey_kings(survey);
    survey_armies(survey, pawns);
#pragma GCC unroll 3
    for (Colour first = WHITE; first < PLAYERS; first += LANES) {
        Batch batch = {.survey = survey, .first = first};
        activity_terms(&batch, pawns);
        weakness_terms(&batch);
        king_terms(&batch);
        close_batch(&batch);
    }
    threat_terms(survey, NEXT);
    threat_terms(survey, PREVIOUS);
    passed_pawn_terms(survey, pawns->passed);
    FOR_EACH_PLAYER (player)
        if (is_playing(position, player))
            player_terms(survey, player, pawns);
    earn(&survey->ledger, position->turn, TEMPO, 1);
    earn(&survey->ledger, player_after(position, position->turn), TEMPO + 1, 1);
}

#endif
