/* What the finders of a move's features share. */
#ifndef NETWORK_MOVE_NOTES_H
#define NETWORK_MOVE_NOTES_H

#include "network/survey.h"

/* The features go into the list, or else straight into the sum. */
typedef struct MoveNotes {
    bool is_listing;
    uint16_t *list;
    int count;
    const PolicyRow *rows;
    PolicySum sum;
} MoveNotes;

INLINE void note_move(MoveNotes *notes, Feature feature)
{
    if (notes->is_listing)
        notes->list[notes->count++] = (uint16_t)feature;
    else
        add_policy_row(&notes->sum, &notes->rows[feature], +1);
}

/* Where a piece comes from, which is NO_CELL for a drop, where it lands, and what it reaches. */
typedef struct Landing {
    PieceType type;
    Cell from, to;
    Bitboard reach;
} Landing;

#endif
