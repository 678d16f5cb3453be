/* What each army reaches, and what it threatens to win. */
#ifndef EVAL_PIECES_H
#define EVAL_PIECES_H

#include "eval/pawns.h"

INLINE Bitboard attacks_of_type(const Survey *survey, Colour player, PieceType type)
{
    Bitboard attacks = NO_CELLS;
    FOR_EACH_CELL (from, survey->position->by_type[type] & army_of(survey->position, player))
        attacks |= officer_attacks(type, from, survey->occupied);
    return attacks;
}

INLINE void survey_armies(Survey *survey, const PawnEntry *pawns)
{
    const Position *position = survey->position;
    store_each(&survey->pieces, army_of(position, WHITE), army_of(position, RED),
               army_of(position, BLACK));
#pragma GCC unroll 4
    for (PieceType type = KNIGHT; type < KING; type++)
        store_each(&survey->attacks_by[type], attacks_of_type(survey, WHITE, type),
                   attacks_of_type(survey, RED, type), attacks_of_type(survey, BLACK, type));
    for (Colour first = WHITE; first < PLAYERS; first += LANES) {
        CellLanes once = lanes_of(&pawns->attacks, first, SELF), twice = {0};
        store_lanes(&survey->attacks_by[PAWN], first, once);
        for (PieceType type = KNIGHT; type < KING; type++) {
            twice |= once & lanes_of(&survey->attacks_by[type], first, SELF);
            once |= lanes_of(&survey->attacks_by[type], first, SELF);
        }
        store_lanes(&survey->attacks, first, once);
        store_lanes(&survey->attacks_twice, first, twice);
    }
}

INLINE void activity_terms(Batch *batch, const PawnEntry *pawns)
{
    static const PerPlayer HOMES = {
        {{UINT32_MAX, 0}, {(uint64_t)UINT32_MAX << 32, 0}, {0, UINT32_MAX}}};
    const Survey *survey = batch->survey;
    CellLanes own = seen(batch, &survey->pieces, SELF);
    CellLanes open =
        ~(own | seen(batch, &pawns->attacks, NEXT) | seen(batch, &pawns->attacks, PREVIOUS));
#pragma GCC unroll 4
    for (PieceType type = KNIGHT; type < KING; type++)
        earn_lanes(batch, SELF, MOBILITY + type - KNIGHT,
                   count_lanes(seen(batch, &survey->attacks_by[type], SELF) & open));
    earn_lanes(batch, SELF, REACH_ABROAD,
               count_lanes(seen(batch, &survey->attacks, SELF) & ~seen(batch, &HOMES, SELF)));
    earn_lanes(batch, SELF, BISHOP_PAIR,
               at_most(count_lanes(own & all_of_type(batch, BISHOP)) >> 1, 1));
    earn_lanes(batch, SELF, ROOK_ON_OPEN_FILE,
               count_lanes(own & all_of_type(batch, ROOK) & ~seen(batch, &pawns->files, SELF)));
}

/* A piece is threatened if it is attacked and loose, or attacked by a lesser one. */
INLINE CellLanes find_threats(Batch *batch, int seat, CellLanes victims, CellLanes loose)
{
    const PerPlayer *by = batch->survey->attacks_by;
    CellLanes queens = all_of_type(batch, QUEEN);
    CellLanes threats = (seen(batch, &batch->survey->attacks, seat) & loose) |
                        (seen(batch, &by[PAWN], seat) & ~all_of_type(batch, PAWN)) |
                        ((seen(batch, &by[KNIGHT], seat) | seen(batch, &by[BISHOP], seat)) &
                         (all_of_type(batch, ROOK) | queens)) |
                        (seen(batch, &by[ROOK], seat) & queens);
    store_lanes(&batch->survey->threats[seat], batch->first, threats & victims);
    return threats & victims;
}

INLINE void weakness_terms(Batch *batch)
{
    const Survey *survey = batch->survey;
    CellLanes victims = seen(batch, &survey->pieces, SELF) & ~all_of_type(batch, KING);
    CellLanes loose =
        victims & ~(seen(batch, &survey->attacks, SELF) | seen(batch, &survey->king_zone, SELF));
    CellLanes threats =
        find_threats(batch, NEXT, victims, loose) | find_threats(batch, PREVIOUS, victims, loose);
    earn_lanes(batch, SELF, LOOSE_OFFICER, count_lanes(loose & ~all_of_type(batch, PAWN)));
    earn_lanes(batch, SELF, DOUBLE_THREAT,
               at_most(count_lanes(threats & ~all_of_type(batch, PAWN)) >> 1, 1));
}

INLINE int moves_until_turn(const Position *position, Colour player)
{
    return player - position->turn + (player < position->turn ? PLAYERS : 0);
}

INLINE void threat_terms(Survey *survey, int seat)
{
    const Position *position = survey->position;
    const Bitboard *threats = survey->threats[seat].of;
    FOR_EACH_CELL (cell, threats[WHITE] | threats[RED] | threats[BLACK]) {
        Piece victim = position->board[cell];
        Colour defender = commander_of(position, colour_of(victim));
        Colour attacker = seat == NEXT ? next_of(defender) : previous_of(defender);
        bool live = moves_until_turn(position, attacker) < moves_until_turn(position, defender);
        int weight = (live ? LIVE_THREAT : THREAT) + SIDES * type_of(victim);
        earn(&survey->ledger, attacker, weight + FOR_ATTACKER, 1);
        earn(&survey->ledger, defender, weight + FOR_DEFENDER, 1);
    }
}

#endif
