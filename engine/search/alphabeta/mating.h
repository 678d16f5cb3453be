/* Mates that could come before our next move. Pruning can hide them from the search, so the moves
 * that we mean to play are checked for them in full. */
#ifndef ALPHABETA_MATING_H
#define ALPHABETA_MATING_H

#include "search/alphabeta/sides.h"

INLINE bool may_check_next(const Node *node, Move move)
{
    const Position *position = &node->position;
    Colour next = player_after(position, position->turn);
    PieceType type = arriving_type(position, move);
    Bitboard lines = checking_cells(node->map, position, next, QUEEN);
    Bitboard checks = checks_by_mover(node->map, position, next, type);
    bool may_uncover = !is_drop(position, move) && has(lines, move_from(move));
    bool may_rebirth =
        rules_of(position)->captured == CAPTURED_IS_REBORN && is_capture(position, move);
    return node->next_in_check || may_rebirth || has(checks, move_to(move)) || may_uncover ||
           move_kind(move) == CASTLING || move_kind(move) == EN_PASSANT;
}

INLINE bool is_mated(Node *node)
{
    if (!rules_of(&node->position)->check &&
        node->position.fall_count > node[-1].position.fall_count)
        return true;
    guard_king_by_map(&node->guard, &node->position, node->map);
    return in_check(node) && !has_legal_move(&node->position, &node->guard, node->map);
}

/* One that mates the next player, or NO_MOVE. */
OUT_OF_LINE Move find_mating_move(Worker *worker, Node *node)
{
    Move *moves = node->list_end;
    int move_count = list_all_moves(&node->position, &node->guard, moves);
    for (int i = 0; i < move_count && !worker->thread.stopped; i++)
        if (may_check_next(node, moves[i]) && is_mated(enter(worker, node, moves[i], false)))
            return moves[i];
    return NO_MOVE;
}

/* For the second opponent's node. The first may have uncovered that one's attack on our king, which
 * ends the game without a mate. */
INLINE bool can_beat_root_player(Worker *worker, Node *node)
{
    Ending ending;
    if (game_ends(worker, node, &ending))
        return ending.verdict.victim == worker->root_player;
    return find_mating_move(worker, node) != NO_MOVE;
}

/* After this root move, the number of the first opponent's moves that let the second beat us. The
 * search may prune such a move, but an opponent may stumble on it, or see it. */
OUT_OF_LINE int count_helpmates(Worker *worker, Move root_move)
{
    Ending ending;
    Node *first = enter(worker, worker->nodes, root_move, false);
    if (plays_past_a_fall(&first->position) || game_ends(worker, first, &ending))
        return 0;
    Move *moves = first->list_end;
    int move_count = list_all_moves(&first->position, &first->guard, moves), found = 0;
    first->list_end += move_count;
    for (int i = 0; i < move_count && found < MOST_HELPMATES && !worker->thread.stopped; i++) {
        Node *second = enter(worker, first, moves[i], false);
        found += !plays_past_a_fall(&second->position) && can_beat_root_player(worker, second);
    }
    return found;
}

#endif
