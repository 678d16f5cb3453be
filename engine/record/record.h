/* What the reader needs of a record beyond the public calls. */
#ifndef TERTIUS_RECORD_INTERNAL_H
#define TERTIUS_RECORD_INTERNAL_H

#include <tertius/record.h>

/* Whether the tag follows from the first position. */
bool record_tag_is_fixed(const char *name);

/* Adds a move, and leaves the tags alone. */
bool record_append(tertius_record *record, tertius_move move, tertius_error *error);

/* Adds to the comment of the last move. Before the first move it does nothing. */
bool record_add_comment(tertius_record *record, const char *comment, tertius_error *error);

#endif
