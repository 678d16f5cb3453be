/* Questions about moves that are cheaper to answer than by listing them all. */
#ifndef RULES_LEGALITY_H
#define RULES_LEGALITY_H

#include "rules/movegen.h"

OUT_OF_LINE bool is_listed(const Position *position, const Guard *guard, Move move)
{
    Move moves[MAX_MOVES];
    int move_count = list_all_moves(position, guard, moves);
    for (int i = 0; i < move_count; i++)
        if (moves[i] == move)
            return true;
    return false;
}

/* The targets of a pawn's plain moves or double step. */
INLINE Bitboard pawn_targets(const Guard *guard, Colour colour, Cell from, int kind)
{
    if (promotes_next(colour, from))
        return NO_CELLS;
    Bitboard step = geometry.pawn_step[colour][from] & ~guard->occupied;
    if (kind == DOUBLE_STEP)
        return row_of(from) == PAWN_ROW ? (step << COLUMNS) & ~guard->occupied : NO_CELLS;
    return step | (geometry.pawn_attacks[colour][from] & guard->occupied);
}

/* Safe for any number at all, such as one from a damaged table entry. */
OUT_OF_LINE bool is_legal(const Position *position, const Guard *guard, Move move)
{
    Cell from = move_from(move), to = move_to(move);
    int kind = move_kind(move);
    if (from >= CELLS || to >= CELLS)
        return false;
    if (kind == DROP)
        return dropped_type(move) < KING && position->hand[position->turn][dropped_type(move)] &&
               has(drop_cells(position, guard, dropped_type(move)), to);
    if (!has(guard->own, from))
        return false;
    if (kind > DOUBLE_STEP)
        return is_listed(position, guard, move);
    Piece piece = position->board[from];
    Bitboard target = bit(to) & ~guard->own;
    if (type_of(piece) == PAWN)
        target &= pawn_targets(guard, colour_of(piece), from, kind);
    else if (kind != PLAIN)
        return false;
    else
        target &= officer_attacks(type_of(piece), from, guard->occupied);
    return any(from == guard->king ? legal_king_targets(position, guard, target)
                                   : legal_targets(position, guard, from, target));
}

INLINE bool has_pawn_step(const Position *position, const Guard *guard)
{
    Colour colour = position->turn;
    Bitboard pawns = position->by_type[PAWN] & position->by_colour[colour] & ~guard->pinned;
    Bitboard steps = (pawns & third_cells(colour) & ~ROW_CELLS(FRONT_ROW)) << COLUMNS;
    return overlap(steps & guard->landings, ~guard->occupied);
}

/* Misses some, since it shuns all that a checking piece reaches on an empty board. */
INLINE bool has_plain_flight(const Position *position, const Guard *guard, const AttackMap *map)
{
    Bitboard steps =
        map->by_king[position->turn] & ~(guard->occupied | map->by_foes[position->turn]);
    FOR_EACH_CELL (checker, guard->checkers)
        steps &= ~geometry.reach[type_of(position->board[checker])][checker];
    return any(steps);
}

/* The map may be NULL. */
INLINE bool has_legal_move(const Position *position, const Guard *guard, const AttackMap *map)
{
    return has_pawn_step(position, guard) || (map && has_plain_flight(position, guard, map)) ||
           count_all_moves(position, guard) > 0;
}

#endif
