/* A position, and the questions that need no move to answer. */
#ifndef RULES_POSITION_H
#define RULES_POSITION_H

#include "board/attacks.h"
#include "rules/move.h"
#include "rules/rule_set.h"

enum { HOME_ROW = 0, PAWN_ROW = 1, PASSED_ROW = 2, FRONT_ROW = 3 };
enum { KING_COLUMN = 4, QUEEN_COLUMN = 3 };

typedef struct Fall {
    uint8_t player, captor; /* NOBODY after a resignation */
} Fall;

typedef struct Position {
    Bitboard by_type[PIECE_TYPES];
    Bitboard by_colour[PLAYERS];
    uint8_t board[CELLS];
    uint64_t key;          /* of the FEN3 less its counters */
    uint64_t material_key; /* the part of `key` for pieces, hands and falls */
    RowFlags castling;     /* rooks that may castle; where they are reborn, unmoved kings too */
    RowFlags passed;       /* open en passant rights, attacked or not: a pawn may yet come */
    int32_t quiet_count, ply;
    uint8_t turn;
    bool is_decided;            /* by a fall or by the goal, so that no move need be looked at */
    uint8_t out;                /* a bit for each player */
    uint8_t king[PLAYERS];      /* the royal one, or NO_CELL */
    uint8_t commander[PLAYERS]; /* of each colour; NOBODY if it is frozen */
    uint8_t fall_count;
    Fall falls[PLAYERS - 1];
    uint8_t hand[PLAYERS][KING];
    bool chess960;
    const RuleSet *rules;
} Position;

typedef struct GameStep {
    Position position;
    Move move; /* the one that led here */
} GameStep;

INLINE const RuleSet *rules_of(const Position *position)
{
#ifdef KERNEL_CLASSIC
    static const RuleSet CLASSIC = CLASSIC_ROW;
    (void)position;
    return &CLASSIC;
#else
    return position->rules;
#endif
}

INLINE RowFlags third_flags(Colour third)
{
    return (RowFlags)0xFF << (COLUMNS * third);
}

INLINE Cell first_flagged_cell(RowFlags flags, int row)
{
    int index = __builtin_ctz(flags);
    return make_cell(index / COLUMNS, row, index % COLUMNS);
}

INLINE Bitboard occupied_cells(const Position *position)
{
    return position->by_colour[WHITE] | position->by_colour[RED] | position->by_colour[BLACK];
}

INLINE Bitboard diagonal_sliders(const Position *position)
{
    return position->by_type[BISHOP] | position->by_type[QUEEN];
}

INLINE Bitboard straight_sliders(const Position *position)
{
    return position->by_type[ROOK] | position->by_type[QUEEN];
}

INLINE bool is_out(const Position *position, Colour player)
{
    return position->out >> player & 1;
}

/* True if the game goes on, or went on, without a player. */
INLINE bool is_duel(const Position *position)
{
    return rules_of(position)->goal == KEEP_LAST_KING && position->out;
}

INLINE int players_left(const Position *position)
{
    return is_duel(position) ? PLAYERS - 1 : PLAYERS;
}

INLINE bool is_playing(const Position *position, Colour player)
{
    return !is_duel(position) || !is_out(position, player);
}

/* For a game that goes on. */
INLINE bool has_royal_king(const Position *position, Colour player)
{
    return has_royal_kings(rules_of(position)) && is_playing(position, player);
}

INLINE Colour commander_of(const Position *position, Colour colour)
{
    return is_duel(position) ? position->commander[colour] : colour;
}

INLINE bool commands_fallen_army(const Position *position, Colour player)
{
    return is_duel(position) && position->commander[position->falls[0].player] == player;
}

/* The next player who is not out. */
INLINE Colour player_after(const Position *position, Colour player)
{
    Colour next = next_of(player);
    while (!rules_of(position)->check && is_out(position, next))
        next = next_of(next);
    return next;
}

/* The seats that the turn passes in a move by `mover`. A game ends at the seat after the move. */
INLINE int beats_to(const Position *after, Colour mover)
{
    return is_duel(after) && !after->is_decided && after->turn != next_of(mover) ? 2 : 1;
}

/* The pieces that a player commands; for NOBODY after a fall, the frozen ones. */
INLINE Bitboard army_of(const Position *position, Colour player)
{
    if (!is_duel(position))
        return position->by_colour[player];
    Bitboard army = NO_CELLS;
    FOR_EACH_PLAYER (colour)
        if (position->commander[colour] == player)
            army |= position->by_colour[colour];
    return army;
}

/* The pieces that can attack a player. */
INLINE Bitboard foes_of(const Position *position, Colour player)
{
    if (!is_duel(position))
        return occupied_cells(position) ^ position->by_colour[player];
    return army_of(position, player_after(position, player));
}

/* Of every colour, the pawns outside that colour's third. */
INLINE Bitboard pawns_abroad(const Position *position)
{
    const Bitboard *colour = position->by_colour;
    return position->by_type[PAWN] &
           ~((colour[WHITE] & third_cells(WHITE)) | (colour[RED] & third_cells(RED)) |
             (colour[BLACK] & third_cells(BLACK)));
}

/* Those that a player commands. */
INLINE Bitboard own_pawns_abroad(const Position *position, Colour player)
{
    if (commands_fallen_army(position, player))
        return pawns_abroad(position) & army_of(position, player);
    return position->by_type[PAWN] & army_of(position, player) & ~third_cells(player);
}

INLINE Bitboard pawn_attackers(const Position *position, Cell cell)
{
    const Bitboard *from = geometry.pawn_attackers[cell], *colour = position->by_colour;
    return position->by_type[PAWN] & ((from[WHITE] & colour[WHITE]) | (from[RED] & colour[RED]) |
                                      (from[BLACK] & colour[BLACK]));
}

INLINE Bitboard leaping_attackers(const Position *position, Cell cell)
{
    return pawn_attackers(position, cell) |
           (geometry.reach[KNIGHT][cell] & position->by_type[KNIGHT]) |
           (geometry.reach[KING][cell] & position->by_type[KING]);
}

/* Those that would attack the cell on an empty board. */
INLINE Bitboard aligned_sliders(const Position *position, Cell cell)
{
    return (geometry.reach[BISHOP][cell] & diagonal_sliders(position)) |
           (geometry.reach[ROOK][cell] & straight_sliders(position));
}

INLINE Bitboard sliding_attackers(const Position *position, Cell cell, Bitboard occupied)
{
    return (bishop_attacks(cell, occupied) & diagonal_sliders(position)) |
           (rook_attacks(cell, occupied) & straight_sliders(position));
}

/* Of every colour, frozen or not. */
INLINE Bitboard attackers_of(const Position *position, Cell cell, Bitboard occupied)
{
    return leaping_attackers(position, cell) | sliding_attackers(position, cell, occupied);
}

INLINE Bitboard checkers_of(const Position *position, Colour player)
{
    return attackers_of(position, position->king[player], occupied_cells(position)) &
           foes_of(position, player);
}

/* Few pieces are even in line with a cell, so this is quicker than looking up its attackers. */
INLINE bool is_attacked(const Position *position, Cell cell, Bitboard army, Bitboard occupied)
{
    FOR_EACH_CELL (from,
                   (leaping_attackers(position, cell) | aligned_sliders(position, cell)) & army)
        if (!overlap(geometry.between[cell][from], occupied))
            return true;
    return false;
}

INLINE bool attacks_king(const Position *position, Colour attacker, Colour defender)
{
    return is_attacked(position, position->king[defender], army_of(position, attacker),
                       occupied_cells(position));
}

INLINE bool has_exposed_king(const Position *position)
{
    return rules_of(position)->check &&
           attacks_king(position, position->turn, next_of(position->turn));
}

/* Over before any move is looked at. */
INLINE bool is_won(const Position *position)
{
    return position->is_decided || has_exposed_king(position);
}

INLINE bool is_capture(const Position *position, Move move)
{
    return position->board[victim_cell(move)] != NO_PIECE && move_kind(move) != CASTLING;
}

INLINE bool is_drop(const Position *position, Move move)
{
    return has_hands(rules_of(position)) && move_kind(move) == DROP;
}

INLINE Piece moved_piece(const Position *position, Move move)
{
    if (is_drop(position, move))
        return make_piece(position->turn, dropped_type(move));
    return position->board[move_from(move)];
}

/* The type of the piece that stands on the to-cell after the move. */
INLINE PieceType arriving_type(const Position *position, Move move)
{
    return is_promotion(move) ? promotion_type(move) : type_of(moved_piece(position, move));
}

/* What a blast on this cell takes with it, beside the capturer and its victim. */
INLINE Bitboard blast_around(const Position *position, Cell cell)
{
    return geometry.reach[KING][cell] & occupied_cells(position) & ~position->by_type[PAWN];
}

/* The cells that a capture's blast empties, in the position before it. */
INLINE Bitboard blasted_by(const Position *position, Move capture)
{
    return blast_around(position, move_to(capture)) | bit(move_from(capture)) |
           bit(victim_cell(capture));
}

/* The cells where a blast would take the player's king. */
INLINE Bitboard blast_zone(const Position *position, Colour player)
{
    Cell king = position->king[player];
    return king == NO_CELL ? NO_CELLS : geometry.reach[KING][king] | bit(king);
}

INLINE Cell king_home(Colour player)
{
    return make_cell(player, HOME_ROW, KING_COLUMN);
}

/* The piece's starting cell for one captured on `cell`, empty or not. */
INLINE Cell rebirth_cell(Piece piece, Cell cell)
{
    static const int LEFT_COLUMN[] = {[ROOK] = 0, [KNIGHT] = 1, [BISHOP] = 2};
    Colour owner = colour_of(piece);
    int last = COLUMNS - 1;
    if (type_of(piece) == PAWN)
        return make_cell(owner, PAWN_ROW,
                         third_of(cell) == owner ? column_of(cell) : last - column_of(cell));
    if (type_of(piece) >= QUEEN)
        return make_cell(owner, HOME_ROW, QUEEN_COLUMN);
    int column = LEFT_COLUMN[type_of(piece)];
    return make_cell(owner, HOME_ROW, is_dark(column) == is_dark(cell) ? column : last - column);
}

#endif
