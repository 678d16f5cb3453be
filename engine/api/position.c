/* What a position can be asked. */
#include <stdio.h>

#include "api/game.h"
#include "kernel/kernel.h"
#include "rules/fen.h"
#include "rules/outcome.h"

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

tertius_cells tertius_position_checkers(const tertius_position *position, tertius_colour player)
{
    const Position *now = current(position);
    bool has_foes = is_player(player) && !is_out(now, player) && now->fall_count < PLAYERS - 1;
    return public_cells(has_foes ? checkers_of(now, player) : NO_CELLS);
}

size_t tertius_position_moves(const tertius_position *position,
                              tertius_move moves[TERTIUS_MAX_MOVES])
{
    return (size_t)kernel_for(current(position))->list_moves(current(position), moves);
}

tertius_outcome tertius_position_outcome(const tertius_position *position)
{
    const Position *now = current(position);
    int last = (int)position->count - 1, occurrences = 0;
    for (int step = last; step >= 0 && last - step <= reversible_plies(now); step--)
        occurrences += position->steps[step].position.key == now->key;
    return outcome_of(now, occurrences);
}

tertius_outcome tertius_position_agreed_draw(const tertius_position *position)
{
    return outcome_of_draw(current(position), TERTIUS_AGREEMENT);
}

const char *tertius_ending_name(tertius_ending ending)
{
    static const char *const NAMES[] = {
        [TERTIUS_ONGOING] = "ongoing",           [TERTIUS_CHECKMATE] = "checkmate",
        [TERTIUS_EXPOSED_KING] = "exposed-king", [TERTIUS_KING_CAPTURED] = "king-captured",
        [TERTIUS_RESIGNATION] = "resignation",   [TERTIUS_STALEMATE] = "stalemate",
        [TERTIUS_BARE_KINGS] = "bare-kings",     [TERTIUS_FIFTY_MOVES] = "fifty-moves",
        [TERTIUS_REPETITION] = "repetition",     [TERTIUS_AGREEMENT] = "agreement",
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
