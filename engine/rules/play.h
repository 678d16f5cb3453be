/* Making a move. A move is made on a copy, so there is no unmaking. */
#ifndef RULES_PLAY_H
#define RULES_PLAY_H

#include "rules/goal.h"
#include "rules/keys.h"

/* Told of each piece that a move puts on the board (+1) or takes off it (-1). The search listens
 * for the evaluation. As a constant argument it is inlined, or vanishes if it is NULL. */
typedef void PieceListener(void *context, Piece piece, Cell cell, int sign);

/* A position being changed. */
typedef struct Edit {
    Position *position;
    bool keyed; /* perft has no use for keys */
    PieceListener *listener;
    void *context;
} Edit;

INLINE void copy_position(Position *to, const Position *from)
{
    /* Plain assignment of this size becomes a string instruction, which is slow to start. */
#if defined(__AVX512F__)
    enum { CHUNK = 64 };
#elif defined(__AVX2__)
    enum { CHUNK = 32 };
#else
    enum { CHUNK = 16 };
#endif
    typedef char Chunk __attribute__((vector_size(CHUNK), aligned(16), may_alias));
    static_assert(sizeof(Position) % CHUNK == 0, "a position is copied in whole chunks");
#pragma GCC unroll 20
    for (size_t i = 0; i < sizeof(Position) / CHUNK; i++)
        ((Chunk *)to)[i] = ((const Chunk *)from)[i];
}

INLINE void note_piece(Edit edit, Piece piece, Cell cell, int sign)
{
    if (edit.keyed)
        edit.position->material_key ^= keys.piece[piece][cell];
    if (edit.listener)
        edit.listener(edit.context, piece, cell, sign);
}

INLINE void toggle_cells(Position *position, Piece piece, Bitboard cells)
{
    position->by_type[type_of(piece)] ^= cells;
    position->by_colour[colour_of(piece)] ^= cells;
}

INLINE void put_piece(Edit edit, Piece piece, Cell cell)
{
    toggle_cells(edit.position, piece, bit(cell));
    edit.position->board[cell] = (uint8_t)piece;
    note_piece(edit, piece, cell, +1);
}

INLINE void take_piece(Edit edit, Piece piece, Cell cell)
{
    toggle_cells(edit.position, piece, bit(cell));
    edit.position->board[cell] = NO_PIECE;
    note_piece(edit, piece, cell, -1);
}

INLINE void shift_piece(Edit edit, Piece piece, Cell from, Cell to)
{
    toggle_cells(edit.position, piece, bit(from) | bit(to));
    edit.position->board[from] = NO_PIECE;
    edit.position->board[to] = (uint8_t)piece;
    note_piece(edit, piece, from, -1);
    note_piece(edit, piece, to, +1);
}

INLINE void put_in_hand(Position *position, Colour player, PieceType type)
{
    position->material_key ^= keys.hand[player][type][position->hand[player][type]++];
}

INLINE void take_from_hand(Position *position, Colour player, PieceType type)
{
    position->material_key ^= keys.hand[player][type][--position->hand[player][type]];
}

/* The seam for what becomes of a fallen player. A royal king is already off the board. */
OUT_OF_LINE void put_out(Position *position, Colour player, Colour captor)
{
    bool joins = rules_of(position)->fallen_army == ARMY_JOINS_CAPTOR;
    FOR_EACH_PLAYER (colour)
        if (position->commander[colour] == player)
            position->commander[colour] = (uint8_t)(joins ? captor : NOBODY);
    for (PieceType type = PAWN; type < KING; type++)
        while (position->hand[player][type])
            take_from_hand(position, player, type);
    position->material_key ^= keys.fall[position->fall_count][player][captor];
    position->falls[position->fall_count++] = (Fall){(uint8_t)player, (uint8_t)captor};
    position->is_decided = position->out || rules_of(position)->goal != KEEP_LAST_KING;
    position->out |= (uint8_t)(1 << player);
    position->king[player] = NO_CELL;
    position->castling &= ~third_flags(player);
    position->passed = 0;
}

INLINE void give_rebirth(Edit edit, Piece victim, Cell fell_on)
{
    Position *position = edit.position;
    Cell cell = rebirth_cell(victim, fell_on);
    if (position->board[cell] != NO_PIECE)
        return;
    put_piece(edit, victim, cell);
    RowFlags unmoved_king = row_flag(king_home(colour_of(victim)));
    if (type_of(victim) == ROOK && (position->castling & unmoved_king))
        position->castling |= row_flag(cell);
}

INLINE RowFlags flag_if_on_row(Cell cell, int row)
{
    return geometry.flag_on_row[row][cell];
}

INLINE void explode(Edit edit, Cell centre)
{
    Position *position = edit.position;
    FOR_EACH_CELL (cell, blast_around(position, centre) | bit(centre)) {
        take_piece(edit, position->board[cell], cell);
        position->castling &= ~flag_if_on_row(cell, HOME_ROW);
    }
    Colour mover = position->turn;
    for (Colour player = next_of(mover); player != mover; player = next_of(player))
        if (!overlap(position->by_type[KING], position->by_colour[player]))
            put_out(position, player, mover);
}

/* Of several kings, only the one that has never left its starting cell may castle. */
INLINE void note_king_gone(Position *position, Colour player, Cell from)
{
    if (has_royal_kings(rules_of(position)) || from == king_home(player))
        position->castling &= ~third_flags(player);
}

INLINE void note_king_move(Position *position, Colour player, Cell from, Cell to)
{
    note_king_gone(position, player, from);
    if (has_royal_kings(rules_of(position)))
        position->king[player] = (uint8_t)to;
}

INLINE void note_king_taken(Position *position, Colour player, Cell cell)
{
    note_king_gone(position, player, cell);
    if (has_royal_kings(rules_of(position)))
        put_out(position, player, position->turn);
}

/* The seam for what becomes of a captured piece. The captor already stands on its new cell. */
INLINE void settle_capture(Edit edit, Piece victim, Move move)
{
    Position *position = edit.position;
    const RuleSet *rules = rules_of(position);
    Cell fell_on = victim_cell(move);
    position->quiet_count = 0;
    if (row_of(fell_on) == FRONT_ROW)
        position->passed &= ~row_flag(fell_on);
    if (has_blasts(rules))
        explode(edit, move_to(move));
    else if (!rules->check && type_of(victim) == KING)
        note_king_taken(position, colour_of(victim), fell_on);
    else if (rules->captured == CAPTURED_IS_REBORN)
        give_rebirth(edit, victim, fell_on);
    else if (has_hands(rules))
        put_in_hand(position, position->turn, victim & PROMOTED_MARK ? PAWN : type_of(victim));
}

INLINE void play_castling(Edit edit, Move move)
{
    Colour player = edit.position->turn;
    take_piece(edit, make_piece(player, KING), move_from(move));
    take_piece(edit, make_piece(player, ROOK), move_to(move));
    put_piece(edit, make_piece(player, KING), castled_king_cell(move));
    put_piece(edit, make_piece(player, ROOK), castled_rook_cell(move));
    note_king_move(edit.position, player, move_from(move), castled_king_cell(move));
}

INLINE void play_drop(Edit edit, Move move)
{
    Position *position = edit.position;
    take_from_hand(position, position->turn, dropped_type(move));
    put_piece(edit, make_piece(position->turn, dropped_type(move)), move_to(move));
    position->passed &= ~flag_if_on_row(move_to(move), PASSED_ROW);
    if (dropped_type(move) == PAWN)
        position->quiet_count = 0;
}

INLINE Piece promoted_piece(const Position *position, Piece pawn, Move move)
{
    bool marked = has_hands(rules_of(position));
    return make_piece(colour_of(pawn), promotion_type(move)) | (marked ? PROMOTED_MARK : 0);
}

INLINE void play_on_board(Edit edit, const Position *before, Move move)
{
    Position *position = edit.position;
    Cell from = move_from(move), to = move_to(move), fell_on = victim_cell(move);
    Piece piece = before->board[from], victim = before->board[fell_on];
    if (victim != NO_PIECE)
        take_piece(edit, victim, fell_on);
    if (RARELY(is_promotion(move))) {
        take_piece(edit, piece, from);
        put_piece(edit, promoted_piece(before, piece, move), to);
    } else {
        shift_piece(edit, piece, from, to);
    }
    position->castling &= ~(flag_if_on_row(from, HOME_ROW) | flag_if_on_row(to, HOME_ROW));
    position->passed &= ~flag_if_on_row(to, PASSED_ROW);
    if (!rules_of(before)->no_en_passant)
        position->passed |= move_kind(move) == DOUBLE_STEP ? flag_if_on_row(to, FRONT_ROW) : 0;
    position->quiet_count = type_of(piece) == PAWN ? 0 : position->quiet_count;
    if (type_of(piece) == KING)
        note_king_move(position, colour_of(piece), from, to);
    if (victim != NO_PIECE)
        settle_capture(edit, victim, move);
    if (!has_royal_kings(rules_of(before)) && (victim != NO_PIECE || is_promotion(move)))
        position->is_decided = board_shows_goal(position);
}

INLINE void hand_over_turn(Edit edit, Colour next)
{
    Position *position = edit.position;
    position->turn = (uint8_t)next;
    position->ply++;
    position->passed &= ~third_flags(next);
    if (commands_fallen_army(position, next))
        position->passed &= ~third_flags(position->falls[0].player);
    if (edit.keyed)
        finish_key(position);
}

/* Sets the edit's position to the one after a legal move. */
INLINE void play_move(Edit edit, const Position *before, Move move)
{
    copy_position(edit.position, before);
    edit.position->quiet_count++;
    if (RARELY(move_kind(move) == CASTLING))
        play_castling(edit, move);
    else if (is_drop(before, move))
        play_drop(edit, move);
    else
        play_on_board(edit, before, move);
    hand_over_turn(edit, player_after(edit.position, before->turn));
}

/* No rule allows it: the search uses it to look past a player. */
INLINE void play_pass(Position *after, const Position *before)
{
    copy_position(after, before);
    hand_over_turn((Edit){.position = after, .keyed = true}, player_after(before, before->turn));
}

INLINE void play_resignation(Position *after, const Position *before)
{
    Edit edit = {.position = after, .keyed = true};
    copy_position(after, before);
    if (has_royal_king(before, before->turn))
        take_piece(edit, make_piece(before->turn, KING), before->king[before->turn]);
    put_out(after, before->turn, NOBODY);
    after->quiet_count = 0;
    hand_over_turn(edit, player_after(after, before->turn));
}

#endif
