/* A path from the root of a tree, with the position at its end. */
#ifndef TERTIUS_RECORD_LINE_H
#define TERTIUS_RECORD_LINE_H

#include "record/tree.h"

typedef struct Line {
    tertius_position *position;
    tertius_node *moves;
    size_t length, capacity;
} Line;

void line_clear(Line *line);

static inline tertius_node line_node(const Line *line, size_t plies)
{
    if (plies == 0)
        return TERTIUS_ROOT;
    return plies <= line->length ? line->moves[plies - 1] : TERTIUS_NO_NODE;
}

static inline tertius_node line_end(const Line *line)
{
    return line_node(line, line->length);
}

/* Makes the line end at `target`, replaying only the moves after the two paths part. A line that is
 * all 0 begins as a copy of `start`. */
bool line_seek(Line *line, const Tree *tree, const tertius_position *start, tertius_node target,
               tertius_error *error);

/* Plays the move, if it is legal, and adds it to the tree. */
bool line_extend(Line *line, Tree *tree, tertius_move move, tertius_error *error);

/* Undoes the line_extend that came just before, if that began no variation. */
void line_retract(Line *line, Tree *tree);

#endif
