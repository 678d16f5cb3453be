/* The seam for check: what the safety of the mover's king allows each piece to do. */
#ifndef RULES_GUARD_H
#define RULES_GUARD_H

#include "rules/attack_map.h"

typedef struct Guard {
    Bitboard own, foes, occupied;
    Bitboard checkers;
    Bitboard remedies; /* the cells where a piece answers every check; all cells if there is none */
    Bitboard pinned, pinners;
    Cell king;
    bool active; /* false if the king may be left to its fate */
} Guard;

INLINE void guard_nothing(Guard *guard, const Position *position)
{
    guard->own = army_of(position, position->turn);
    guard->foes = foes_of(position, position->turn);
    guard->occupied = occupied_cells(position);
    guard->checkers = guard->pinned = guard->pinners = NO_CELLS;
    guard->remedies = ALL_CELLS;
    guard->king = position->king[position->turn];
    guard->active = false;
}

INLINE bool is_active(const Guard *guard, const Position *position)
{
    return rules_of(position)->check || guard->active;
}

INLINE Bitboard line_to(Cell king, Cell attacker)
{
    return geometry.between[king][attacker] | bit(attacker);
}

/* Masks are intersected, not chosen among: diagonals fork, so one cell can block two checks and
 * one piece can be pinned twice. */
INLINE void guard_king(Guard *guard, const Position *position)
{
    guard_nothing(guard, position);
    guard->active = true;
    Cell king = guard->king;
    Bitboard threats =
        (aligned_sliders(position, king) | leaping_attackers(position, king)) & guard->foes;
    if (!any(threats))
        return;
    FOR_EACH_CELL (attacker, threats) {
        Bitboard path = geometry.between[king][attacker];
        Bitboard blockers = path & guard->occupied;
        if (!any(blockers)) {
            guard->checkers |= bit(attacker);
            guard->remedies &= path | bit(attacker);
        } else if (count(blockers) == 1 && overlap(blockers, guard->own)) {
            guard->pinned |= blockers;
            guard->pinners |= bit(attacker);
        }
    }
}

/* A pinned piece is both seen from its king and attacked along a line of the same kind. */
INLINE bool may_be_checked_or_pinned(const Position *position, const AttackMap *map)
{
    Colour mover = position->turn;
    const Bitboard *own = map->layer[mover], *next = map->layer[next_of(mover)],
                   *previous = map->layer[previous_of(mover)];
    Bitboard attacked = army_of(position, mover) & map->by_foes[mover];
    if (!overlap(attacked, own[KING_DIAGONALS] | own[KING_STRAIGHTS] | position->by_type[KING]))
        return false;
    Bitboard diagonal = next[BISHOP_LINES] | next[QUEEN_DIAGONALS] | previous[BISHOP_LINES] |
                        previous[QUEEN_DIAGONALS];
    Bitboard straight =
        next[ROOK_LINES] | next[QUEEN_STRAIGHTS] | previous[ROOK_LINES] | previous[QUEEN_STRAIGHTS];
    Bitboard suspects = (own[KING_DIAGONALS] & diagonal) | (own[KING_STRAIGHTS] & straight) |
                        position->by_type[KING];
    return overlap(suspects, attacked);
}

INLINE void guard_king_by_map(Guard *guard, const Position *position, const AttackMap *map)
{
    if (may_be_checked_or_pinned(position, map)) {
        guard_king(guard, position);
        return;
    }
    guard_nothing(guard, position);
    guard->active = true;
}

INLINE void guard_by_rules(Guard *guard, const Position *position)
{
    if (rules_of(position)->check)
        guard_king(guard, position);
    else
        guard_nothing(guard, position);
}

/* Where a piece other than the king may land. */
INLINE Bitboard allowed_cells(const Guard *guard, Cell from)
{
    Bitboard allowed = guard->remedies;
    if (RARELY(!is_known_empty(guard->pinned) && has(guard->pinned, from)))
        FOR_EACH_CELL (pinner, guard->pinners)
            if (has(geometry.between[guard->king][pinner], from))
                allowed &= line_to(guard->king, pinner);
    return allowed;
}

INLINE Bitboard safe_king_steps(const Guard *guard, const Position *position, Bitboard steps)
{
    Bitboard occupied = guard->occupied ^ bit(guard->king);
    FOR_EACH_CELL (to, steps)
        steps ^= is_attacked(position, to, guard->foes, occupied) ? bit(to) : NO_CELLS;
    return steps;
}

/* For the captures that masks cannot judge, since they change a third cell: en passant, and those
 * with a rebirth, which can shield the king or attack it. */
OUT_OF_LINE bool capture_is_safe(const Position *position, Bitboard foes, Move move)
{
    Cell from = move_from(move), to = move_to(move), fell_on = victim_cell(move);
    Cell king = from == position->king[position->turn] ? to : position->king[position->turn];
    Bitboard occupied = (occupied_cells(position) ^ bit(from) ^ bit(fell_on)) | bit(to);
    if (rules_of(position)->captured == CAPTURED_IS_REBORN) {
        Piece victim = position->board[fell_on];
        Cell reborn = rebirth_cell(victim, fell_on);
        if (!has(occupied, reborn) && has(foes, fell_on) &&
            has(piece_attacks(victim, reborn, occupied), king))
            return false;
        occupied |= bit(reborn);
    }
    return !is_attacked(position, king, foes & ~bit(fell_on), occupied);
}

OUT_OF_LINE bool castling_is_safe(const Position *position, Bitboard foes, Move move)
{
    Cell from = move_from(move), to = castled_king_cell(move);
    Bitboard occupied = occupied_cells(position);
    FOR_EACH_CELL (cell, geometry.between[from][to] | bit(from))
        if (is_attacked(position, cell, foes, occupied))
            return false;
    occupied = (occupied ^ bit(from) ^ bit(move_to(move))) | bit(castled_rook_cell(move));
    return !is_attacked(position, to, foes, occupied);
}

#endif
