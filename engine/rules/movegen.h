/* Legal moves, straight from the guard's masks. One generator lists or counts them; its constant
 * arguments leave only the code that each use needs. */
#ifndef RULES_MOVEGEN_H
#define RULES_MOVEGEN_H

#include "rules/attack_map.h"
#include "rules/guard.h"

/* Noisy moves are captures and promotions. */
typedef enum MoveClass { NOISY = 1, QUIET = 2, ALL_MOVES = NOISY | QUIET } MoveClass;

typedef struct Generator {
    const Position *position;
    const Guard *guard;
    MoveClass wanted;
    Bitboard victims, vacancies; /* each empty if no wanted move ends there */
    const AttackMap *map;        /* spares some work, and may be NULL */
    const Bitboard *goals; /* by type, where a quiet move may end; NULL for anywhere. Castling goes
                              with any goal of the king's. */
    Bitboard prey;         /* the pieces that may be captured, en passant aside */
    bool counting;
    Tally tally, captures; /* of moves counted in sets */
    int singles;           /* of moves counted one by one: en passant and castling */
    Move *end;
} Generator;

INLINE void emit_move(Generator *generator, Move move)
{
    if (generator->counting)
        generator->singles++;
    else
        *generator->end++ = move;
}

INLINE void count_targets(Generator *generator, Bitboard targets)
{
    generator->tally += tally_of(targets);
    generator->captures += tally_of(targets & generator->guard->occupied);
}

INLINE void emit_targets(Generator *generator, Cell from, Bitboard targets, int kind)
{
    if (generator->counting)
        count_targets(generator, targets);
    else
        FOR_EACH_CELL (to, targets)
            *generator->end++ = make_move(from, to, kind);
}

INLINE Bitboard wanted_vacancies(const Generator *generator, PieceType type)
{
    return generator->goals ? generator->vacancies & generator->goals[type] : generator->vacancies;
}

INLINE Bitboard wanted_cells(const Generator *generator, PieceType type)
{
    return generator->victims | wanted_vacancies(generator, type);
}

INLINE bool may_attack(const Generator *generator, PieceType type, Bitboard cells)
{
    return !generator->map ||
           overlap(attacks_by_type(generator->map, generator->position->turn, type), cells);
}

/* Pawns of one colour that moved by `offset` cells in their own third, or two rows less in another.
 */
INLINE void emit_pawn_set(Generator *generator, Colour colour, Bitboard targets, int offset,
                          int kind)
{
    if (generator->counting)
        count_targets(generator, targets);
    else
        FOR_EACH_CELL (to, targets) {
            Cell from = to - offset + (third_of(to) == colour ? 0 : 2 * COLUMNS);
            *generator->end++ = make_move(from, to, kind);
        }
}

INLINE bool judges_each_capture(const Position *position, const Guard *guard)
{
    return rules_of(position)->captured == CAPTURED_IS_REBORN && is_active(guard, position);
}

INLINE Bitboard safe_captures(const Position *position, const Guard *guard, Cell from,
                              Bitboard victims)
{
    if (any(victims))
        FOR_EACH_CELL (to, victims)
            if (!capture_is_safe(position, guard->foes, make_move(from, to, PLAIN)))
                victims ^= bit(to);
    return victims;
}

/* Those of a piece's targets that the guard allows. */
INLINE Bitboard legal_targets(const Position *position, const Guard *guard, Cell from,
                              Bitboard targets)
{
    if (!is_active(guard, position))
        return targets & guard->landings;
    Bitboard judged = NO_CELLS;
    if (judges_each_capture(position, guard)) {
        judged = safe_captures(position, guard, from, targets & guard->occupied);
        targets &= ~guard->occupied;
    }
    return judged | (targets & allowed_cells(guard, from));
}

INLINE Bitboard legal_king_targets(const Position *position, const Guard *guard, Bitboard targets)
{
    if (!is_active(guard, position))
        return targets & guard->landings;
    if (!any(targets))
        return targets;
    if (!judges_each_capture(position, guard))
        return safe_king_steps(guard, position, targets);
    return safe_captures(position, guard, guard->king, targets & guard->occupied) |
           safe_king_steps(guard, position, targets & ~guard->occupied);
}

INLINE Bitboard officer_targets(const Guard *guard, PieceType type, Cell from)
{
    if (type == QUEEN)
        return slide_targets(guard, BISHOP, from) | slide_targets(guard, ROOK, from);
    return type == KNIGHT || type == KING ? geometry.reach[type][from]
                                          : slide_targets(guard, type, from);
}

INLINE void generate_officers(Generator *generator, PieceType type)
{
    const Guard *guard = generator->guard;
    Bitboard wanted = wanted_cells(generator, type);
    if (!may_attack(generator, type, wanted))
        return;
    FOR_EACH_CELL (from, generator->position->by_type[type] & guard->own) {
        Bitboard targets = officer_targets(guard, type, from) & wanted;
        emit_targets(generator, from, legal_targets(generator->position, guard, from, targets),
                     PLAIN);
    }
}

INLINE void generate_king_steps(Generator *generator)
{
    const Position *position = generator->position;
    const Guard *guard = generator->guard;
    Bitboard steps = geometry.reach[KING][guard->king] & wanted_cells(generator, KING);
    bool trusts_map =
        generator->map && is_active(guard, position) && !judges_each_capture(position, guard);
    if (trusts_map)
        steps &= ~generator->map->by_foes[position->turn];
    /* The map does not show the cells behind a king in check. */
    if (!trusts_map || any(guard->checkers))
        steps = legal_king_targets(position, guard, steps);
    emit_targets(generator, guard->king, steps, PLAIN);
}

INLINE bool promotes_next(Colour colour, Cell from)
{
    return row_of(from) == PAWN_ROW && third_of(from) != colour;
}

INLINE void generate_one_pawn(Generator *generator, Colour colour, Cell from)
{
    const Position *position = generator->position;
    const Guard *guard = generator->guard;
    Bitboard step = geometry.pawn_step[colour][from] & ~guard->occupied;
    Bitboard captures = geometry.pawn_attacks[colour][from] & generator->victims;
    if (RARELY(promotes_next(colour, from))) {
        Bitboard targets = legal_targets(position, guard, from, step | captures);
        PieceType least = rules_of(position)->promotes_to_queen_only ? QUEEN : KNIGHT;
        PieceType greatest = has_royal_kings(rules_of(position)) ? QUEEN : KING;
        for (PieceType type = greatest; type >= least && (generator->wanted & NOISY); type--)
            emit_targets(generator, from, targets, PROMOTION + type - KNIGHT);
        return;
    }
    Bitboard vacancies = wanted_vacancies(generator, PAWN);
    emit_targets(generator, from,
                 legal_targets(position, guard, from, (step & vacancies) | captures), PLAIN);
    if (RARELY(row_of(from) == PAWN_ROW)) {
        Bitboard far = (step << COLUMNS) & vacancies;
        emit_targets(generator, from, legal_targets(position, guard, from, far), DOUBLE_STEP);
    }
}

/* Most pawns move as a set, by shifts. The others cross a border, promote or are pinned. */
INLINE void generate_pawns(Generator *generator, Colour colour)
{
    const Position *position = generator->position;
    const Guard *guard = generator->guard;
    Bitboard pawns = position->by_type[PAWN] & position->by_colour[colour];
    Bitboard home = third_cells(colour), free = pawns & ~guard->pinned;
    if (generator->wanted == NOISY && !may_attack(generator, PAWN, generator->victims) &&
        !overlap(pawns & ~home, ROW_CELLS(PAWN_ROW)))
        return;
    Bitboard outbound = free & home & ~ROW_CELLS(FRONT_ROW);
    Bitboard inbound = free & ~home & ~ROW_CELLS(PAWN_ROW);
    Bitboard ahead = (outbound << COLUMNS) | (inbound >> COLUMNS);
    Bitboard left = shifted_left(ahead) & generator->victims;
    Bitboard right = shifted_right(ahead) & generator->victims;
    if (!judges_each_capture(position, guard) || !any(left | right)) {
        Bitboard vacancies = wanted_vacancies(generator, PAWN), steps = ahead & vacancies;
        Bitboard far =
            ((ahead & ~guard->occupied & home & ROW_CELLS(PASSED_ROW)) << COLUMNS) & vacancies;
        emit_pawn_set(generator, colour, left & guard->landings, COLUMNS - 1, PLAIN);
        emit_pawn_set(generator, colour, right & guard->landings, COLUMNS + 1, PLAIN);
        emit_pawn_set(generator, colour, steps & guard->landings, COLUMNS, PLAIN);
        emit_pawn_set(generator, colour, far & guard->landings, 2 * COLUMNS, DOUBLE_STEP);
        pawns ^= outbound | inbound;
    }
    FOR_EACH_CELL (from, pawns)
        generate_one_pawn(generator, colour, from);
}

INLINE void generate_en_passant(Generator *generator)
{
    const Position *position = generator->position;
    const Guard *guard = generator->guard;
    if (!overlap(own_pawns_abroad(position, position->turn), ROW_CELLS(FRONT_ROW)))
        return;
    for (RowFlags flags = position->passed; flags; flags &= flags - 1) {
        Cell to = first_flagged_cell(flags, PASSED_ROW);
        if (has_blasts(rules_of(position)) && has(blast_zone(position, position->turn), to))
            continue;
        FOR_EACH_CELL (from, pawn_attackers(position, to) & guard->own) {
            Move move = make_move(from, to, EN_PASSANT);
            if (!is_active(guard, position) || capture_is_safe(position, guard->foes, move))
                emit_move(generator, move);
        }
    }
}

/* The seam for who may castle: the mover's rooks that have the right. */
INLINE RowFlags castling_rooks(const Position *position, Cell king)
{
    Colour player = position->turn;
    if (rules_of(position)->castling != CASTLES_IF_IN_PLACE)
        return position->castling & third_flags(player) & ~row_flag(king);
    if (king != king_home(player))
        return 0;
    uint32_t rooks = lane_of(position->by_type[ROOK] & position->by_colour[player], player);
    return (rooks & 0x81) << (COLUMNS * player);
}

/* The first piece on either side of a king on its home row. The left corner stands in for none. */
INLINE RowFlags nearest_pieces(Cell king, Bitboard occupied)
{
    uint32_t row = lane_of(occupied, third_of(king)) & 0xFF, own = 1U << column_of(king);
    uint32_t right = row & -(2 * own), left = row & (own - 1);
    return ((right & -right) | 1U << (31 - __builtin_clz(left | 1))) << (COLUMNS * third_of(king));
}

INLINE void generate_castling(Generator *generator)
{
    const Position *position = generator->position;
    const Guard *guard = generator->guard;
    Cell king = has_royal_kings(rules_of(position)) ? guard->king : king_home(position->turn);
    RowFlags flags = castling_rooks(position, king);
    if (!flags)
        return;
    for (flags &= nearest_pieces(king, guard->occupied); flags; flags &= flags - 1) {
        Cell rook = first_flagged_cell(flags, HOME_ROW);
        Move move = make_move(king, rook, CASTLING);
        Bitboard path =
            line_to(king, castled_king_cell(move)) | line_to(rook, castled_rook_cell(move));
        if (overlap(path, guard->occupied ^ bit(king) ^ bit(rook)))
            continue;
        if (!is_active(guard, position) || castling_is_safe(position, guard->foes, move))
            emit_move(generator, move);
    }
}

INLINE Bitboard drop_cells(const Position *position, const Guard *guard, PieceType type)
{
    Bitboard barred = type == PAWN ? ROW_CELLS(HOME_ROW) & ~third_cells(position->turn) : NO_CELLS;
    return guard->landings & ~guard->occupied & ~barred;
}

INLINE void generate_drops(Generator *generator)
{
    const Position *position = generator->position;
    for (PieceType type = PAWN; type < KING; type++)
        if (position->hand[position->turn][type])
            emit_targets(generator, type,
                         drop_cells(position, generator->guard, type) &
                             wanted_vacancies(generator, type),
                         DROP);
}

INLINE void generate(Generator *generator)
{
    const Position *position = generator->position;
    const Guard *guard = generator->guard;
    generator->victims =
        generator->wanted & NOISY ? (guard->occupied ^ guard->own) & generator->prey : NO_CELLS;
    generator->vacancies = generator->wanted & QUIET ? guard->occupied ^ ALL_CELLS : NO_CELLS;
    Colour colour = position->turn;
    do {
        if (commander_of(position, colour) == position->turn)
            generate_pawns(generator, colour);
        colour = next_of(colour);
    } while (commands_fallen_army(position, position->turn) && colour != position->turn);
    generate_officers(generator, KNIGHT);
    generate_officers(generator, BISHOP);
    generate_officers(generator, ROOK);
    generate_officers(generator, QUEEN);
    if (has_royal_kings(rules_of(position)))
        generate_king_steps(generator);
    else
        generate_officers(generator, KING);
    if (generator->wanted & NOISY)
        generate_en_passant(generator);
    if ((generator->wanted & QUIET) && (!generator->goals || any(generator->goals[KING])))
        generate_castling(generator);
    if ((generator->wanted & QUIET) && has_hands(rules_of(position)))
        generate_drops(generator);
}

/* These are for a game that is not won. */

INLINE int list_wanted_moves(Generator generator, Move *moves)
{
    generator.end = moves;
    generate(&generator);
    return (int)(generator.end - moves);
}

/* The compiler drops the counts that go unread. */
INLINE Generator counted(const Position *position, const Guard *guard)
{
    Generator generator = {.position = position,
                           .guard = guard,
                           .wanted = ALL_MOVES,
                           .prey = ALL_CELLS,
                           .counting = true};
    generate(&generator);
    return generator;
}

INLINE int count_moves(const Position *position, const Guard *guard)
{
    Generator generator = counted(position, guard);
    return tally_total(generator.tally) + generator.singles;
}

OUT_OF_LINE int list_all_moves(const Position *position, const Guard *guard, Move *moves)
{
    return list_wanted_moves(
        (Generator){.position = position, .guard = guard, .wanted = ALL_MOVES, .prey = ALL_CELLS},
        moves);
}

OUT_OF_LINE int count_all_moves(const Position *position, const Guard *guard)
{
    return count_moves(position, guard);
}

OUT_OF_LINE int list_legal_moves(const Position *position, Move *moves)
{
    if (is_won(position))
        return 0;
    Guard guard;
    guard_by_rules(&guard, position, NULL);
    return list_all_moves(position, &guard, moves);
}

#endif
