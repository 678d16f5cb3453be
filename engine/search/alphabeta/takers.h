/* Who can take back. If the next player is in check, its move goes to that, and the mover can
 * strike at what it defends and be gone before its turn comes again. */
#ifndef ALPHABETA_TAKERS_H
#define ALPHABETA_TAKERS_H

#include "search/alphabeta/worker.h"
#include "tactics/see.h"
#include "tactics/terrain.h"

INLINE bool next_is_busy(const Node *node)
{
    return node->next_in_check && !is_duel(&node->position);
}

/* A king that takes back also steps out of its check. */
INLINE Bitboard takers_at(const Node *node)
{
    const Position *position = &node->position;
    Bitboard foes = foes_of(position, position->turn);
    if (!next_is_busy(node))
        return foes;
    return foes & ~(army_of(position, next_of(position->turn)) & ~position->by_type[KING]);
}

INLINE bool is_sound_at(const Node *node, Move move)
{
    return next_is_busy(node) ? see_against(&node->position, takers_at(node), move, 0)
                              : is_sound(&node->position, node->map, move);
}

/* The pieces that the mover might take without loss. */
INLINE Bitboard winnable_at(const Node *node)
{
    return next_is_busy(node) ? ALL_CELLS
                              : winnable_pieces(&node->position, node->map, node->position.turn);
}

#endif
