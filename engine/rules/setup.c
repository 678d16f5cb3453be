#include "rules/setup.h"

#include <string.h>

#include "rules/play.h"
#include "support/error.h"

#define REFUSE(...) fail(error, TERTIUS_ERROR_INVALID, __VA_ARGS__)

Setup setup_empty(const RuleSet *rules, bool chess960)
{
    Setup setup = {.rules = rules, .chess960 = chess960};
    memset(setup.board, NO_PIECE, sizeof setup.board);
    return setup;
}

/* A column is free while it holds PAWN, which no home row has. */
static void place_on_free_column(PieceType row[COLUMNS], int skipped, PieceType type)
{
    for (int column = 0; column < COLUMNS; column++)
        if (row[column] == PAWN && skipped-- == 0)
            row[column] = type;
}

/* Scharnagl's numbering: two bishops, the queen, the pair of knights, then R K R. */
static void arrange_home_row(PieceType row[COLUMNS], int number)
{
    row[2 * (number % 4) + 1] = BISHOP;
    row[2 * (number / 4 % 4)] = BISHOP;
    place_on_free_column(row, number / 16 % 6, QUEEN);
    int first = 0, second = number / 96;
    while (second >= 4 - first)
        second -= 4 - first++;
    place_on_free_column(row, first, KNIGHT);
    place_on_free_column(row, first + second, KNIGHT);
    place_on_free_column(row, 0, ROOK);
    place_on_free_column(row, 0, KING);
    place_on_free_column(row, 0, ROOK);
}

void setup_armies(Setup *setup, int arrangement)
{
    PieceType row[COLUMNS] = {PAWN};
    arrange_home_row(row, arrangement);
    FOR_EACH_PLAYER (player)
        for (int column = 0; column < COLUMNS; column++) {
            setup->board[make_cell(player, HOME_ROW, column)] =
                (uint8_t)make_piece(player, row[column]);
            setup->board[make_cell(player, PAWN_ROW, column)] = (uint8_t)make_piece(player, PAWN);
        }
    setup->castling = ROW_CELLS(HOME_ROW);
}

static bool check_material(const Setup *setup, tertius_error *error)
{
    int pieces = 0;
    FOR_EACH_PLAYER (player)
        for (PieceType type = PAWN; type < KING; type++)
            pieces += setup->hand[player][type];
    if (pieces && !has_hands(setup->rules))
        return REFUSE("%s has no pieces in hand", setup->rules->name);
    FOR_EACH_CELL (cell, ALL_CELLS) {
        Piece piece = setup->board[cell];
        pieces += piece != NO_PIECE;
        if ((piece & PROMOTED_MARK) && !has_hands(setup->rules))
            return REFUSE("%s does not mark promoted pieces with ~", setup->rules->name);
        if ((piece & PROMOTED_MARK) && (type_of(piece) == PAWN || type_of(piece) == KING))
            return REFUSE("the piece on %s cannot be a promoted one", cell_name(cell));
        if (type_of(piece) == PAWN && row_of(cell) == HOME_ROW &&
            (third_of(cell) != colour_of(piece) || !has_hands(setup->rules)))
            return REFUSE("a pawn stands on a home row, on %s", cell_name(cell));
    }
    if (pieces > MAX_PIECES)
        return REFUSE("there are %d pieces, and the most is %d", pieces, MAX_PIECES);
    return true;
}

static bool check_double_blast(const Setup *setup, tertius_error *error)
{
    Fall first = setup->falls[0], second = setup->falls[1];
    if (first.captor != setup->turn || second.captor != setup->turn)
        return REFUSE("two players are out in %s only if one blast of the third took both kings",
                      setup->rules->name);
    return first.player == next_of(setup->turn) ||
           REFUSE("%s moves before %s, and is listed first if one blast takes both kings",
                  colour_name(second.player), colour_name(first.player));
}

static bool check_falls(const Setup *setup, tertius_error *error)
{
    for (int i = 0; i < setup->fall_count; i++) {
        Fall fall = setup->falls[i];
        if (fall.captor == fall.player)
            return REFUSE("%s is named as its own captor", colour_name(fall.player));
        if (fall.captor != NOBODY && setup->rules->check)
            return REFUSE("no king is captured in %s", setup->rules->name);
        if (fall.captor != NOBODY && !has_royal_kings(setup->rules))
            return REFUSE("only a resignation puts a player out in %s", setup->rules->name);
        if (fall.player == setup->turn)
            return REFUSE("%s is out but has the turn", colour_name(fall.player));
        for (PieceType type = PAWN; type < KING; type++)
            if (setup->hand[fall.player][type])
                return REFUSE("%s is out but has pieces in hand", colour_name(fall.player));
    }
    if (setup->fall_count < 2)
        return true;
    Colour first = setup->falls[0].player;
    if (setup->rules->goal != KEEP_LAST_KING && !has_blasts(setup->rules))
        return REFUSE("%s ends when the first player is out", setup->rules->name);
    if (setup->falls[1].player == first || setup->falls[1].captor == first)
        return REFUSE("%s is named again after going out", colour_name(first));
    return !has_blasts(setup->rules) || check_double_blast(setup, error);
}

static bool find_kings(Position *position, tertius_error *error)
{
    FOR_EACH_PLAYER (player) {
        Bitboard kings = position->by_type[KING] & position->by_colour[player];
        if (is_out(position, player) && any(kings))
            return REFUSE("%s is out but has a king", colour_name(player));
        if (is_out(position, player))
            continue;
        if (count(kings) != 1)
            return REFUSE("%s has %s king", colour_name(player),
                          any(kings) ? "more than one" : "no");
        position->king[player] = (uint8_t)first_cell(kings);
    }
    return true;
}

static bool check_kings_are_safe(const Position *position, tertius_error *error)
{
    FOR_EACH_CELL (king, position->by_type[KING])
        if (overlap(geometry.reach[KING][king], position->by_type[KING]))
            return REFUSE("the king on %s stands beside another king", cell_name(king));
    Colour previous = previous_of(position->turn);
    if (!is_out(position, previous) && any(checkers_of(position, previous)))
        return REFUSE("%s has just moved, but its king is attacked", colour_name(previous));
    return true;
}

/* One move cannot do this to two players. */
static bool check_goal(const Position *position, tertius_error *error)
{
    Goal goal = position->rules->goal;
    FOR_EACH_PLAYER (player) {
        Colour next = next_of(player);
        if (goal == LOSE_ALL_PIECES && has_no_pieces(position, player) &&
            has_no_pieces(position, next))
            return REFUSE("both %s and %s have no pieces, but %s ends when the first has none",
                          colour_name(player), colour_name(next), position->rules->name);
        if (goal == WIPE_OUT_A_TYPE && player == position->turn && lacks_a_type(position, player) &&
            lacks_a_type(position, next))
            return REFUSE("both %s and %s lack a type of piece, but %s ends when the first does",
                          colour_name(player), colour_name(next), position->rules->name);
    }
    return true;
}

static RowFlags outermost_rook(Bitboard rooks, Cell king, int direction)
{
    RowFlags found = 0;
    for (Cell cell = king + direction; cell >= 0 && cell / COLUMNS == king / COLUMNS;
         cell += direction)
        if (has(rooks, cell))
            found = row_flag(cell);
    return found;
}

static RowFlags castling_borne_out(const Position *position, Bitboard claimed, Colour player)
{
    Cell king = has_royal_kings(position->rules) ? position->king[player] : king_home(player);
    if (position->rules->castling != CASTLES_IF_UNMOVED || is_out(position, player) ||
        position->board[king] != make_piece(player, KING) || third_of(king) != player ||
        row_of(king) != HOME_ROW)
        return 0;
    Bitboard rooks = claimed & position->by_type[ROOK] & position->by_colour[player];
    if (!position->chess960 && column_of(king) != KING_COLUMN)
        return 0;
    if (!position->chess960)
        rooks &= COLUMN_CELLS(0) | COLUMN_CELLS(COLUMNS - 1);
    FOR_EACH_CELL (rook, rooks)
        if (position->board[rook] & PROMOTED_MARK)
            rooks ^= bit(rook);
    RowFlags flags = outermost_rook(rooks, king, -1) | outermost_rook(rooks, king, +1);
    /* A rook that may castle says that its king has never moved, listed or not. */
    if (position->rules->captured == CAPTURED_IS_REBORN && (flags || has(claimed, king)))
        flags |= row_flag(king);
    return flags;
}

static RowFlags passed_borne_out(const Position *position, Bitboard claimed)
{
    if (position->rules->no_en_passant || (position->out && position->is_decided))
        return 0;
    RowFlags flags = 0;
    FOR_EACH_CELL (cell, claimed & ROW_CELLS(PASSED_ROW) & ~occupied_cells(position)) {
        Colour stepper = commander_of(position, third_of(cell));
        if (position->board[cell + COLUMNS] == make_piece(third_of(cell), PAWN) &&
            stepper != NOBODY && stepper != position->turn)
            flags |= row_flag(cell);
    }
    return flags;
}

static void place_pieces(Position *position, const Setup *setup)
{
    memset(position->board, NO_PIECE, sizeof position->board);
    FOR_EACH_CELL (cell, ALL_CELLS)
        if (setup->board[cell] != NO_PIECE)
            put_piece((Edit){.position = position, .keyed = true}, setup->board[cell], cell);
    FOR_EACH_PLAYER (player)
        for (PieceType type = PAWN; type < KING; type++)
            for (int held = 0; held < setup->hand[player][type]; held++)
                put_in_hand(position, player, type);
}

bool position_from_setup(Position *position, const Setup *setup, tertius_error *error)
{
    if (!check_material(setup, error) || !check_falls(setup, error))
        return false;
    *position = (Position){.rules = setup->rules,
                           .chess960 = setup->chess960,
                           .turn = (uint8_t)setup->turn,
                           .king = {NO_CELL, NO_CELL, NO_CELL},
                           .commander = {WHITE, RED, BLACK},
                           .quiet_count = setup->quiet_count,
                           .ply = setup->ply};
    place_pieces(position, setup);
    for (int i = 0; i < setup->fall_count; i++)
        put_out(position, setup->falls[i].player, setup->falls[i].captor);
    if ((has_royal_kings(setup->rules) && !find_kings(position, error)) ||
        (setup->rules->check && !check_kings_are_safe(position, error)) ||
        !check_goal(position, error))
        return false;
    position->is_decided |= board_shows_goal(position);
    FOR_EACH_PLAYER (player)
        position->castling |= castling_borne_out(position, setup->castling, player);
    position->passed = passed_borne_out(position, setup->passed);
    finish_key(position);
    return true;
}
