/* The seam for what forbids a move: check, a blast beside the mover's king, or a capture that has
 * to be made. */
#ifndef RULES_GUARD_H
#define RULES_GUARD_H

#include "rules/attack_map.h"

typedef struct Guard {
    Bitboard own, foes, occupied;
    Bitboard checkers;
    Bitboard landings; /* where a piece may land; in check, the cells that answer every one */
    Bitboard pinned, pinners;
    Cell king;      /* the royal one, or NO_CELL */
    bool active;    /* false if the king may be left to its fate */
    bool is_urgent; /* something other than check leaves the mover little choice */
} Guard;

INLINE void guard_nothing(Guard *guard, const Position *position)
{
    guard->own = army_of(position, position->turn);
    guard->foes = foes_of(position, position->turn);
    guard->occupied = occupied_cells(position);
    guard->checkers = guard->pinned = guard->pinners = NO_CELLS;
    guard->landings = ALL_CELLS;
    guard->king = position->king[position->turn];
    guard->active = guard->is_urgent = false;
}

INLINE bool is_active(const Guard *guard, const Position *position)
{
    return rules_of(position)->check || guard->active;
}

INLINE bool is_pressed(const Guard *guard, const Position *position)
{
    return any(guard->checkers) || (!rules_of(position)->check && guard->is_urgent);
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
            guard->landings &= path | bit(attacker);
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

/* A slider that its own pieces hem in needs no look-up. */
INLINE Bitboard slide_targets(const Guard *guard, PieceType type, Cell from)
{
    Bitboard first_steps = geometry.reach[KING][from] & geometry.reach[type][from];
    return overlap(first_steps, ~guard->own) ? officer_attacks(type, from, guard->occupied)
                                             : NO_CELLS;
}

INLINE Bitboard attacks_by_mover(const Guard *guard, const Position *position)
{
    Colour mover = position->turn;
    Bitboard attacks = captures_of_pawns(position, mover) | leaps_of(position, mover, KNIGHT) |
                       leaps_of(position, mover, KING);
    FOR_EACH_CELL (from, diagonal_sliders(position) & guard->own)
        attacks |= slide_targets(guard, BISHOP, from);
    FOR_EACH_CELL (from, straight_sliders(position) & guard->own)
        attacks |= slide_targets(guard, ROOK, from);
    return attacks;
}

OUT_OF_LINE bool can_capture(const Position *position, const AttackMap *map)
{
    Guard guard;
    guard_nothing(&guard, position);
    Bitboard attacks =
        map ? attacks_by_player(map, position->turn) : attacks_by_mover(&guard, position);
    if (overlap(attacks, guard.foes))
        return true;
    for (RowFlags flags = position->passed; flags; flags &= flags - 1) {
        Cell cell = first_flagged_cell(flags, PASSED_ROW);
        if (has(attacks, cell) && overlap(pawn_attackers(position, cell), guard.own))
            return true;
    }
    return false;
}

/* The map spares some work, and may be NULL. */
INLINE void guard_by_rules(Guard *guard, const Position *position, const AttackMap *map)
{
    const RuleSet *rules = rules_of(position);
    if (rules->check && map) {
        guard_king_by_map(guard, position, map);
    } else if (rules->check) {
        guard_king(guard, position);
    } else {
        guard_nothing(guard, position);
        if (has_blasts(rules))
            guard->landings ^= blast_zone(position, position->turn) & guard->occupied;
        guard->is_urgent = rules->must_capture && can_capture(position, map);
        if (guard->is_urgent)
            guard->landings = guard->occupied;
    }
}

/* Where a piece other than the king may land. */
INLINE Bitboard allowed_cells(const Guard *guard, Cell from)
{
    Bitboard allowed = guard->landings;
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
