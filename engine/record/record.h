/* What stands behind the public tertius_record. */
#ifndef TERTIUS_RECORD_INTERNAL_H
#define TERTIUS_RECORD_INTERNAL_H

#include "record/line.h"
#include "record/tags.h"

struct tertius_record {
    Tags tags;
    tertius_position *start;
    Tree tree;
    Line main;
    Line side; /* where a variation was last worked on, since the next is likely to be near */
};

/* Whether the tag follows from the first position. */
bool record_tag_is_fixed(const char *name);

/* The position after the node's move. It holds until the next call of this or record_add. */
const tertius_position *record_position_at(tertius_record *record, tertius_node node,
                                           tertius_error *error);

/* Adds a move, and leaves the tags alone. */
tertius_node record_add(tertius_record *record, tertius_node parent, tertius_move move,
                        tertius_error *error);

#endif
