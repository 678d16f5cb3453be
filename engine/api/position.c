/* What a position can be asked. */
#include <stdio.h>

#include "api/game.h"
#include "kernel/kernel.h"
#include "rules/ending.h"
#include "rules/fen.h"
#include "rules/goal.h"

static bool is_player(tertius_colour player)
{
    return player >= TERTIUS_WHITE && player <= TERTIUS_BLACK;
}

const char *tertius_variant_name(size_t index)
{
    const RuleSet *rules = rule_set_at(index);
    return rules ? rules->name : NULL;
}

void tertius_position_fen(const tertius_position *position, char fen[TERTIUS_FEN_SIZE])
{
    fen_write(current(position), fen);
}

const char *tertius_position_variant(const tertius_position *position)
{
    return current(position)->rules->name;
}

bool tertius_position_is_chess960(const tertius_position *position)
{
    return current(position)->chess960;
}

tertius_colour tertius_position_turn(const tertius_position *position)
{
    return (tertius_colour)current(position)->turn;
}

int tertius_position_ply(const tertius_position *position)
{
    return current(position)->ply;
}

uint64_t tertius_position_key(const tertius_position *position)
{
    return current(position)->key;
}

tertius_piece tertius_position_piece(const tertius_position *position, int cell)
{
    Piece piece = tertius_cell_name(cell) ? current(position)->board[cell] : NO_PIECE;
    if (piece == NO_PIECE)
        return (tertius_piece){TERTIUS_NO_PIECE, TERTIUS_NOBODY, TERTIUS_NOBODY, false};
    Colour commander = commander_of(current(position), colour_of(piece));
    return (tertius_piece){(tertius_piece_type)type_of(piece), (tertius_colour)colour_of(piece),
                           commander == NOBODY ? TERTIUS_NOBODY : (tertius_colour)commander,
                           (piece & PROMOTED_MARK) != 0};
}

int tertius_position_hand(const tertius_position *position, tertius_colour player,
                          tertius_piece_type type)
{
    bool held = is_player(player) && type >= TERTIUS_PAWN && type < TERTIUS_KING;
    return held ? current(position)->hand[player][type] : 0;
}

bool tertius_position_is_out(const tertius_position *position, tertius_colour player)
{
    return is_player(player) && is_out(current(position), player);
}

tertius_cells tertius_position_vital_pieces(const tertius_position *position, tertius_colour player)
{
    return public_cells(is_player(player) ? vital_pieces(current(position), player) : NO_CELLS);
}

tertius_cells tertius_position_checkers(const tertius_position *position, tertius_colour player)
{
    const Position *now = current(position);
    Bitboard checkers = NO_CELLS;
    if (!is_player(player) || now->fall_count == PLAYERS - 1)
        return public_cells(checkers);
    for (Colour foe = next_of(player); foe != (Colour)player; foe = next_of(foe))
        FOR_EACH_CELL (cell, fatal_cells(now, foe, player))
            checkers |= attackers_of(now, cell, occupied_cells(now)) & army_of(now, foe);
    return public_cells(checkers);
}

bool tertius_position_must_capture(const tertius_position *position)
{
    Guard guard;
    guard_by_rules(&guard, current(position), NULL);
    return guard.is_urgent && !is_won(current(position));
}

size_t tertius_position_moves(const tertius_position *position,
                              tertius_move moves[TERTIUS_MAX_MOVES])
{
    return (size_t)kernel_for(current(position))->list_moves(current(position), moves);
}

/* A RepetitionTest whose context is the game. */
static bool has_stood_three_times(const void *context, const Position *now)
{
    const tertius_position *game = context;
    int last = (int)game->count - 1, occurrences = 0;
    for (int step = last; step >= 0 && last - step <= reversible_plies(now); step--)
        occurrences += game->steps[step].position.key == now->key;
    return occurrences >= 3;
}

static tertius_outcome public_outcome(Ending ending)
{
    const uint8_t *share = ending.half_points;
    return (tertius_outcome){(tertius_ending)ending.reason,
                             {share[WHITE], share[RED], share[BLACK]}};
}

tertius_outcome tertius_position_outcome(const tertius_position *position)
{
    return public_outcome(ending_afresh(current(position), has_stood_three_times, position));
}

tertius_outcome tertius_position_agreed_draw(const tertius_position *position)
{
    return public_outcome(ending_in_draw(current(position), TERTIUS_AGREEMENT));
}

const char *tertius_ending_name(tertius_ending ending)
{
    static const char *const NAMES[] = {
        [TERTIUS_ONGOING] = "ongoing",           [TERTIUS_CHECKMATE] = "checkmate",
        [TERTIUS_EXPOSED_KING] = "exposed-king", [TERTIUS_KING_CAPTURED] = "king-captured",
        [TERTIUS_RESIGNATION] = "resignation",   [TERTIUS_STALEMATE] = "stalemate",
        [TERTIUS_BARE_KINGS] = "bare-kings",     [TERTIUS_FIFTY_MOVES] = "fifty-moves",
        [TERTIUS_REPETITION] = "repetition",     [TERTIUS_AGREEMENT] = "agreement",
        [TERTIUS_NO_PIECES] = "no-pieces",       [TERTIUS_NO_MOVES] = "no-moves",
        [TERTIUS_EXTINCTION] = "extinction",
    };
    return (size_t)ending < COUNT_OF(NAMES) ? NAMES[ending] : NULL;
}

void tertius_points_text(const int half_points[TERTIUS_PLAYERS],
                         char text[TERTIUS_POINTS_TEXT_SIZE])
{
    static const char POINTS[][4] = {"0", "0.5", "1", "1.5", "2", "2.5", "3"};
    int left = (int)COUNT_OF(POINTS) - 1;
    FOR_EACH_PLAYER (player)
        left = half_points[player] >= 0 && half_points[player] <= left ? left - half_points[player]
                                                                       : -1;
    if (left != 0)
        snprintf(text, TERTIUS_POINTS_TEXT_SIZE, "*");
    else
        snprintf(text, TERTIUS_POINTS_TEXT_SIZE, "%s-%s-%s", POINTS[half_points[WHITE]],
                 POINTS[half_points[RED]], POINTS[half_points[BLACK]]);
}
