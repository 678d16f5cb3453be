/* What each army reaches, and what it threatens to win. */
#ifndef EVAL_PIECES_H
#define EVAL_PIECES_H

#include "eval/pawns.h"

enum { ROOMY = 4 };

INLINE Pair mobility_terms(const Survey *survey, Colour player, Army *army, PieceType type,
                           Bitboard open)
{
    Bitboard reached = NO_CELLS;
    int cells = 0, lacking = 0;
    FOR_EACH_CELL (from, survey->position->by_type[type] & army->pieces) {
        Bitboard attacks = officer_attacks(type, from, survey->occupied);
        army->attacks_twice |= army->attacks & attacks;
        army->attacks |= attacks;
        reached |= attacks;
        int room = count(attacks & open);
        cells += room;
        lacking += max_int(0, ROOMY - room);
    }
    army->attacks_by[type] = reached;
    return earn(survey, player, MOBILITY + type - KNIGHT, cells) +
           earn(survey, player, CRAMPED + type - KNIGHT, lacking);
}

INLINE Pair hand_terms(const Survey *survey, Colour player)
{
    Pair value = 0;
    if (rules_of(survey->position)->captured == CAPTURED_GOES_TO_HAND)
        for (PieceType type = PAWN; type < KING; type++)
            value += earn(survey, player, IN_HAND + type, survey->position->hand[player][type]);
    return value;
}

INLINE Pair frozen_terms(const Survey *survey, Colour player, const Army *army)
{
    if (!plays_past_a_fall(survey->position))
        return 0;
    Bitboard frozen = army_of(survey->position, NOBODY);
    Bitboard beside_king = geometry.reach[KING][survey->position->king[player]];
    return earn(survey, player, FROZEN_ATTACKED, count(frozen & army->attacks)) +
           earn(survey, player, FROZEN_SHELTER, count(frozen & beside_king));
}

/* Fills in the player's army. Its attacks leave out the king's, which cannot enter a fight. */
INLINE Pair survey_army(Survey *survey, Colour player, const PawnEntry *pawns)
{
    const Position *position = survey->position;
    Army *army = &survey->army[player];
    army->pieces = army_of(position, player);
    army->attacks = army->attacks_by[PAWN] = pawns->attacks[player];
    army->attacks_twice = NO_CELLS;
    Bitboard open =
        ~(army->pieces | pawns->attacks[next_of(player)] | pawns->attacks[previous_of(player)]);
    Pair value = pawns->value[player] + hand_terms(survey, player);
    value += mobility_terms(survey, player, army, KNIGHT, open);
    value += mobility_terms(survey, player, army, BISHOP, open);
    value += mobility_terms(survey, player, army, ROOK, open);
    value += mobility_terms(survey, player, army, QUEEN, open);
    value += earn(survey, player, BISHOP_PAIR, count(position->by_type[BISHOP] & army->pieces) > 1);
    FOR_EACH_CELL (rook, position->by_type[ROOK] & army->pieces)
        value += earn(survey, player, ROOK_ON_OPEN_FILE,
                      !(pawns->files[player] & geometry.file_flag[rook]));
    return value + frozen_terms(survey, player, army);
}

INLINE int moves_until_turn(const Position *position, Colour player)
{
    return player - position->turn + (player < position->turn ? PLAYERS : 0);
}

/* A piece is threatened if it is attacked and undefended, or attacked by a lesser one. */
INLINE void threat_terms(const Survey *survey, Colour attacker, Colour defender,
                         Pair strength[PLAYERS])
{
    const Position *position = survey->position;
    const Army *attack = &survey->army[attacker], *defence = &survey->army[defender];
    Bitboard defended = defence->attacks | geometry.reach[KING][position->king[defender]];
    Bitboard minor_attacks = attack->attacks_by[KNIGHT] | attack->attacks_by[BISHOP];
    Bitboard threatened = (attack->attacks & ~defended) |
                          (attack->attacks_by[PAWN] & ~position->by_type[PAWN]) |
                          (minor_attacks & straight_sliders(position)) |
                          (attack->attacks_by[ROOK] & position->by_type[QUEEN]);
    threatened &= defence->pieces & ~position->by_type[KING];
    if (!any(threatened))
        return;
    bool live = moves_until_turn(position, attacker) < moves_until_turn(position, defender);
    FOR_EACH_CELL (cell, threatened) {
        int weight = (live ? LIVE_THREAT : THREAT) + SIDES * type_of(position->board[cell]);
        strength[attacker] += earn(survey, attacker, weight + FOR_ATTACKER, 1);
        strength[defender] += earn(survey, defender, weight + FOR_DEFENDER, 1);
    }
}

#endif
