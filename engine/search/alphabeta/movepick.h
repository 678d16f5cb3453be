/* Move order. Moves are generated in stages, since the first often ends the node. */
#ifndef ALPHABETA_MOVEPICK_H
#define ALPHABETA_MOVEPICK_H

#include "search/alphabeta/history.h"
#include "search/alphabeta/takers.h"
#include "search/alphabeta/tree.h"
#include "search/ranking.h"

/* The kinds of move, in the order in which they are offered. Checks decide three-player games, as
 * the third player can use the move that the checked one loses, so they come early. */
typedef enum Stage {
    NOT_STARTED,
    TT_MOVE,
    PROMISING, /* captures and promotions that lose nothing */
    KILLER,
    CHECKING,
    ORDINARY,
    DOUBTFUL, /* the other captures and promotions */
    HANGING,  /* quiet moves that lose the piece */
} Stage;

enum { ALL_STAGES = (2 << HANGING) - 1 };

typedef struct MovePicker {
    Worker *worker;
    Node *node;
    Stage stage;     /* of the last move */
    unsigned wanted; /* a bit for each stage; may be cleared on the way */
    Move tt_move, killer;
    Bitboard prey; /* captures of other pieces are doubtful */
    uint32_t *next, *end;
    uint32_t last_quiet;
    uint32_t *doubtful, *doubtful_end; /* put back over the noisy moves that have been taken */
    Bitboard checks[PIECE_TYPES];      /* from CHECKING on */
    Bitboard dangers[PIECE_TYPES];     /* from ORDINARY on, without which HANGING is skipped too */
} MovePicker;

INLINE void start_picker(MovePicker *picker, Worker *worker, Node *node, Move tt_move,
                         Bitboard prey)
{
    picker->worker = worker;
    picker->node = node;
    picker->stage = NOT_STARTED;
    picker->wanted = ALL_STAGES;
    picker->tt_move = tt_move;
    picker->killer = NO_MOVE;
    picker->prey = prey;
    picker->next = picker->end = picker->doubtful = picker->doubtful_end = node->list_end;
}

INLINE void skip_stage(MovePicker *picker, Stage stage)
{
    picker->wanted &= ~(1U << stage);
}

/* False only if no piece among `prey` can be taken and no pawn can promote. */
INLINE bool may_have_noisy_move(const Position *position, const AttackMap *map, Colour player,
                                Bitboard prey)
{
    Bitboard own = army_of(position, player), abroad = own_pawns_abroad(position, player);
    return overlap(attacks_by_player(map, player) & prey, occupied_cells(position) ^ own) ||
           overlap(abroad, position->passed ? ROW_CELLS(PAWN_ROW) | ROW_CELLS(FRONT_ROW)
                                            : ROW_CELLS(PAWN_ROW));
}

OUT_OF_LINE void list_noisy(MovePicker *picker, Bitboard prey)
{
    Node *node = picker->node;
    const Position *position = &node->position;
    Generator generator = {.position = position,
                           .guard = &node->guard,
                           .map = node->map,
                           .wanted = NOISY,
                           .prey = prey};
    node->list_end = picker->end += list_wanted_moves(generator, picker->next);
    for (uint32_t *item = picker->next; item < picker->end; item++)
        *item |= (uint32_t)noisy_rank(position, *item, RANKS) << MOVE_BITS;
}

/* In place of next_move, for those who want only what next_promising gives. */
INLINE void list_promising(MovePicker *picker)
{
    const Node *node = picker->node;
    Colour mover = node->position.turn;
    Bitboard prey = picker->prey & winnable_at(node);
    if (may_have_noisy_move(&node->position, node->map, mover, prey))
        list_noisy(picker, prey);
}

INLINE bool is_promising(const MovePicker *picker, Move move)
{
    if (is_promotion(move) ? promotion_type(move) != QUEEN : !has(picker->prey, victim_cell(move)))
        return false;
    return is_sound_at(picker->node, move);
}

INLINE Move next_promising(MovePicker *picker)
{
    while (picker->next < picker->end) {
        Move move = take_greatest(picker->next++, picker->end) & MOVE_MASK;
        if (move == picker->tt_move)
            continue;
        if (is_promising(picker, move))
            return move;
        *picker->doubtful_end++ = move;
    }
    return NO_MOVE;
}

INLINE Move usable_killer(const MovePicker *picker)
{
    const Node *node = picker->node;
    Move move = node->killer;
    bool usable = move && move != picker->tt_move &&
                  is_legal(&node->position, &node->guard, move) &&
                  !is_noisy(&node->position, move) && is_sound(&node->position, node->map, move);
    return usable ? move : NO_MOVE;
}

INLINE uint32_t quiet_rank(const MovePicker *picker, Move move, Bitboard endangered)
{
    const Node *node = picker->node;
    const Position *position = &node->position;
    int rank = RANKS / 2 + *history_of(picker->worker, position, move);
    if (is_drop(position, move))
        return (uint32_t)rank;
    Cell from = move_from(move);
    rank += has(endangered, from) ? ESCAPE_RANK : 0;
    return (uint32_t)(rank + eval_move_hint(&picker->worker->shared->hints, position->board[from],
                                            from, move_to(move)));
}

/* Lists the quiet moves that end on the goals of their piece's type. */
OUT_OF_LINE void list_quiet(MovePicker *picker, const Bitboard goals[PIECE_TYPES],
                            Bitboard endangered)
{
    Node *node = picker->node;
    Generator generator = {.position = &node->position,
                           .guard = &node->guard,
                           .map = node->map,
                           .wanted = QUIET,
                           .goals = goals};
    uint32_t *first = picker->next = picker->doubtful_end;
    uint32_t *end = picker->end = first + list_wanted_moves(generator, first);
    for (uint32_t *item = first; item < end; item++)
        *item |= quiet_rank(picker, *item, endangered) << MOVE_BITS;
    memset(end, 0, SCAN_BLOCK * sizeof *end);
    node->list_end = end + SCAN_BLOCK;
    picker->last_quiet = UINT32_MAX;
}

INLINE void list_checking(MovePicker *picker)
{
    map_checks(picker->checks, picker->node->map, &picker->node->position);
    if (may_have_quiet_check(picker->checks, picker->node->map, &picker->node->position))
        list_quiet(picker, picker->checks, NO_CELLS);
    else
        skip_stage(picker, CHECKING);
}

INLINE void list_ordinary(MovePicker *picker)
{
    const Node *node = picker->node;
    map_dangers(picker->dangers, node->map, &node->position);
    Bitboard goals[PIECE_TYPES], endangered = NO_CELLS;
#pragma GCC unroll 6
    for (PieceType type = PAWN; type <= KING; type++) {
        goals[type] = ~(picker->dangers[type] | picker->checks[type]);
        endangered |= picker->dangers[type] & node->position.by_type[type];
    }
    list_quiet(picker, goals, endangered);
}

INLINE void list_hanging(MovePicker *picker)
{
    Bitboard goals[PIECE_TYPES];
    for (PieceType type = PAWN; type <= KING; type++)
        goals[type] = picker->dangers[type] | picker->checks[type];
    list_quiet(picker, goals, NO_CELLS);
}

/* A check on the next player can be mate whatever the third player attacks, since that one does not
 * get to move. Only the checked player's own pieces could take the checking one. */
INLINE bool may_mate_next(const Node *node, Move move, PieceType type)
{
    Colour next = player_after(&node->position, node->position.turn);
    return type != PAWN &&
           has(checking_cells(node->map, &node->position, next, type) & ~node->map->by_army[next] &
                   (~node->map->by_king[next] | attacks_by_player(node->map, next_of(next))),
               move_to(move));
}

/* From CHECKING on. */
OUT_OF_LINE bool is_useful_check(const MovePicker *picker, Move move)
{
    const Node *node = picker->node;
    PieceType type = arriving_type(&node->position, move);
    return has(picker->checks[type], move_to(move)) &&
           (may_mate_next(node, move, type) || is_sound_at(node, move));
}

/* Every move onto a checking cell is listed twice, and offered in one of the two stages. */
INLINE Move next_quiet(MovePicker *picker)
{
    for (uint32_t item; (item = greatest_below(picker->next, picker->end, picker->last_quiet));) {
        picker->last_quiet = item;
        Move move = item & MOVE_MASK;
        if (move != picker->tt_move && move != picker->killer &&
            (picker->stage == ORDINARY ||
             is_useful_check(picker, move) == (picker->stage == CHECKING)))
            return move;
    }
    return NO_MOVE;
}

INLINE void skip_quiet_moves(MovePicker *picker)
{
    skip_stage(picker, KILLER);
    skip_stage(picker, ORDINARY);
    skip_stage(picker, HANGING);
}

/* True if the picker thereby comes to a stage that is wanted. */
INLINE bool begins(MovePicker *picker, Stage stage)
{
    if (picker->stage >= stage)
        return false;
    picker->stage = stage;
    return picker->wanted >> stage & 1;
}

INLINE bool is_in(const MovePicker *picker, Stage stage)
{
    return picker->stage == stage && picker->wanted >> stage & 1;
}

OUT_OF_LINE Move next_late_move(MovePicker *picker)
{
    Move move;
    if (begins(picker, CHECKING))
        list_checking(picker);
    if (is_in(picker, CHECKING) && (move = next_quiet(picker)))
        return move;
    if (begins(picker, ORDINARY))
        list_ordinary(picker);
    if (is_in(picker, ORDINARY) && (move = next_quiet(picker)))
        return move;
    begins(picker, DOUBTFUL);
    if (is_in(picker, DOUBTFUL) && picker->doubtful < picker->doubtful_end)
        return *picker->doubtful++;
    if (begins(picker, HANGING))
        list_hanging(picker);
    return is_in(picker, HANGING) ? next_quiet(picker) : NO_MOVE;
}

INLINE Move next_move(MovePicker *picker)
{
    const Node *node = picker->node;
    const Position *position = &node->position;
    if (picker->stage >= KILLER)
        return next_late_move(picker);
    if (begins(picker, TT_MOVE) && picker->tt_move &&
        is_legal(position, &node->guard, picker->tt_move))
        return picker->tt_move;
    if (begins(picker, PROMISING) &&
        may_have_noisy_move(position, node->map, position->turn, ALL_CELLS))
        list_noisy(picker, ALL_CELLS);
    Move move = next_promising(picker);
    if (!move && begins(picker, KILLER))
        move = picker->killer = usable_killer(picker);
    return move ? move : next_late_move(picker);
}

#endif
