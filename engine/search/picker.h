/* Move order. Moves are generated in stages, since the first often ends the node. */
#ifndef SEARCH_PICKER_H
#define SEARCH_PICKER_H

#include "search/exchange.h"
#include "search/history.h"
#include "search/margins.h"
#include "search/terrain.h"
#include "search/tree.h"

/* Named for what the picker does next. */
typedef enum Stage { TRY_HINT, LIST_NOISY, TRY_NOISY, LIST_QUIET, TRY_QUIET, TRY_DOUBTFUL } Stage;

/* A listed move carries its rank in the bits above it, so that the greatest number is the best.
 * The top two bits of a quiet move's rank are its tier. */
enum { MOVE_MASK = (1 << MOVE_BITS) - 1, TIER_RANKS = 1 << (30 - MOVE_BITS) };
typedef enum Tier { HANGS_PIECE, ORDINARY, GIVES_CHECK } Tier;

typedef struct Picker {
    Worker *worker;
    Node *node;
    Stage stage;
    Tier least_tier; /* of the quiet moves still wanted; may be raised on the way */
    Tier tier;       /* of the last move, from TRY_QUIET on */
    Move hint, killer;
    Bitboard prey; /* captures of other pieces wait with the doubtful ones */
    uint32_t *next, *end;
    uint32_t last_quiet;
    uint32_t *doubtful, *doubtful_end; /* put back over the noisy moves that have been taken */
    Terrain terrain;                   /* from TRY_QUIET on */
} Picker;

INLINE void start_picker(Picker *picker, Worker *worker, Node *node, Move hint, Bitboard prey)
{
    picker->worker = worker;
    picker->node = node;
    picker->stage = hint ? TRY_HINT : LIST_NOISY;
    picker->least_tier = HANGS_PIECE;
    picker->tier = ORDINARY;
    picker->hint = hint;
    picker->prey = prey;
    picker->next = picker->end = picker->doubtful = picker->doubtful_end = node->list_end;
}

/* The most valuable victim first, by the least valuable attacker. */
INLINE uint32_t noisy_rank(const Position *position, Move move)
{
    return (uint32_t)(material_gain(position, move) + KING -
                      type_of(position->board[move_from(move)]));
}

/* A check on the next player can be mate whatever the third player attacks, since that one does not
 * get to move. Only the checked player's own pieces could take the checking one. */
OUT_OF_LINE bool may_mate_next(const Position *position, Move move, PieceType type)
{
    Cell to = move_to(move);
    Colour next = player_after(position, position->turn);
    Bitboard occupied =
        occupied_cells(position) & ~bit(move_kind(move) == DROP ? NO_CELL : move_from(move));
    Bitboard attackers =
        attackers_of(position, to, occupied) & occupied & ~bit(position->king[next]);
    return has(piece_attacks(make_piece(position->turn, type), to, occupied),
               position->king[next]) &&
           any(attackers) && !overlap(attackers, army_of(position, next));
}

/* Checks decide three-player games, as the third player can use the move that the checked one
 * loses. So they are tried early, and never pruned for being late. */
INLINE Tier tier_of(const Terrain *terrain, const Position *position, Move move, PieceType type,
                    bool hangs)
{
    if (has(terrain->checks[type], move_to(move)) &&
        (!hangs || may_mate_next(position, move, type)))
        return GIVES_CHECK;
    return hangs ? HANGS_PIECE : ORDINARY;
}

INLINE bool loses_exchange(const Terrain *terrain, const Position *position, Move move)
{
    return has(terrain->attacked, move_to(move)) && !exchange_reaches(position, move, 0);
}

/* An ordinary move may yet turn out to hang a piece: that is found out only when its turn comes. */
INLINE uint32_t quiet_rank(const Picker *picker, Move move)
{
    const Position *position = &picker->node->position;
    const Terrain *terrain = &picker->terrain;
    Piece piece = moved_piece(position, move);
    PieceType type = type_of(piece);
    int rank = TIER_RANKS / 2 + *history_of(picker->worker, position, move);

    if (rules_of(position)->captured != CAPTURED_GOES_TO_HAND || move_kind(move) != DROP) {
        Cell from = move_from(move);
        rank += has(terrain->deadly[type], from) ? ESCAPE_RANK : 0;
        rank += has(terrain->attacked, from) ? RETREAT_RANK : 0;
        rank += clamp_int(eval_move_hint(&picker->node->accumulator, piece, from, move_to(move)),
                          -MOST_PLACEMENT_RANK, MOST_PLACEMENT_RANK);
    }
    Tier tier = has(terrain->deadly[type], move_to(move)) ? HANGS_PIECE : ORDINARY;
    if (has(terrain->checks[type], move_to(move)))
        tier = tier_of(terrain, position, move, type,
                       tier == HANGS_PIECE || loses_exchange(terrain, position, move));
    return (uint32_t)(rank + TIER_RANKS * (int)tier);
}

/* Takes the greatest item off a list that is not empty. */
INLINE uint32_t take_best(Picker *picker)
{
    uint32_t *item = picker->next++, best = *item;
    for (item++; item < picker->end; item++) {
        uint32_t other = *item;
        *item = other < best ? other : best;
        best = other < best ? best : other;
    }
    return best;
}

/* Quiet moves are many, so they stay where they are, and each turn finds the greatest below the
 * last. The list is padded with zeros to whole blocks, which lets the compiler vectorise the scan.
 */
enum { SCAN_BLOCK = 16 };

INLINE uint32_t greatest_below(const uint32_t *items, size_t blocks, uint32_t limit)
{
    uint32_t least_gap = limit - 1;
    for (size_t i = 0; i < blocks * SCAN_BLOCK; i++) {
        uint32_t gap = limit - 1 - items[i];
        least_gap = gap < least_gap ? gap : least_gap;
    }
    return limit - 1 - least_gap;
}

/* Drops all but the checks from the list, and returns its new end. */
INLINE uint32_t *keep_checks(const Picker *picker)
{
    uint32_t *end = picker->next;
    for (const uint32_t *item = picker->next; item < picker->end; item++) {
        *end = *item;
        end += has(picker->terrain.checks[type_of(moved_piece(&picker->node->position, *item))],
                   move_to(*item));
    }
    return end;
}

OUT_OF_LINE void list_noisy(Picker *picker)
{
    Node *node = picker->node;
    node->list_end = picker->end += list_moves(&node->position, &node->guard, NOISY, picker->next);
    for (uint32_t *item = picker->next; item < picker->end; item++)
        *item |= noisy_rank(&node->position, *item) << MOVE_BITS;
}

OUT_OF_LINE void list_quiet(Picker *picker)
{
    Node *node = picker->node;
    picker->end += list_moves(&node->position, &node->guard, QUIET, picker->next);
    map_checks(&picker->terrain, &node->position, &node->guard);
    if (picker->least_tier == GIVES_CHECK)
        picker->end = keep_checks(picker);
    if (picker->next < picker->end)
        map_dangers(&picker->terrain, &node->position, &node->guard);
    for (uint32_t *item = picker->next; item < picker->end; item++)
        *item |= quiet_rank(picker, *item) << MOVE_BITS;
    memset(picker->end, 0, SCAN_BLOCK * sizeof *picker->end);
    node->list_end = picker->end + SCAN_BLOCK;
    picker->last_quiet = UINT32_MAX;
}

INLINE bool is_promising(const Picker *picker, Move move)
{
    if (is_promotion(move) ? promotion_type(move) != QUEEN : !has(picker->prey, victim_cell(move)))
        return false;
    return exchange_reaches(&picker->node->position, move, 0);
}

INLINE Move next_promising(Picker *picker)
{
    while (picker->next < picker->end) {
        Move move = take_best(picker) & MOVE_MASK;
        if (move == picker->hint)
            continue;
        if (is_promising(picker, move))
            return move;
        *picker->doubtful_end++ = move;
    }
    return NO_MOVE;
}

INLINE Move usable_killer(const Picker *picker)
{
    const Node *node = picker->node;
    Move move = node->killer;
    bool usable = picker->least_tier <= ORDINARY && move && move != picker->hint &&
                  is_legal(&node->position, &node->guard, move) &&
                  !is_noisy(&node->position, move) && exchange_reaches(&node->position, move, 0);
    return usable ? move : NO_MOVE;
}

INLINE void demote(Picker *picker, uint32_t item)
{
    uint32_t *place = picker->next;
    while (*place != item)
        place++;
    *place -= (uint32_t)TIER_RANKS << MOVE_BITS;
}

INLINE Move next_quiet(Picker *picker)
{
    size_t blocks = (size_t)(picker->end - picker->next + SCAN_BLOCK - 1) / SCAN_BLOCK;
    for (uint32_t item; (item = greatest_below(picker->next, blocks, picker->last_quiet));) {
        picker->last_quiet = item;
        Move move = item & MOVE_MASK;
        picker->tier = (Tier)((item >> MOVE_BITS) / TIER_RANKS);
        if (picker->tier < picker->least_tier)
            break;
        if (move == picker->hint || move == picker->killer)
            continue;
        if (picker->tier != ORDINARY ||
            !loses_exchange(&picker->terrain, &picker->node->position, move))
            return move;
        demote(picker, item);
    }
    return NO_MOVE;
}

INLINE Move next_doubtful(Picker *picker)
{
    if (picker->doubtful == picker->doubtful_end)
        return NO_MOVE;
    const Position *position = &picker->node->position;
    Move move = *picker->doubtful++;
    PieceType type =
        is_promotion(move) ? promotion_type(move) : type_of(moved_piece(position, move));
    picker->tier =
        tier_of(&picker->terrain, position, move, type, !exchange_reaches(position, move, 0));
    return move;
}

OUT_OF_LINE Move next_move(Picker *picker)
{
    Move move;
    switch (picker->stage) {
    case TRY_HINT:
        picker->stage = LIST_NOISY;
        if (is_legal(&picker->node->position, &picker->node->guard, picker->hint))
            return picker->hint;
        /* fall through */
    case LIST_NOISY:
        list_noisy(picker);
        picker->stage = TRY_NOISY;
        /* fall through */
    case TRY_NOISY:
        move = next_promising(picker);
        if (move)
            return move;
        picker->stage = LIST_QUIET;
        picker->killer = usable_killer(picker);
        if (picker->killer)
            return picker->killer;
        /* fall through */
    case LIST_QUIET:
        list_quiet(picker);
        picker->stage = TRY_QUIET;
        /* fall through */
    case TRY_QUIET:
        move = next_quiet(picker);
        if (move)
            return move;
        picker->stage = TRY_DOUBTFUL;
        /* fall through */
    default:
        return next_doubtful(picker);
    }
}

#endif
