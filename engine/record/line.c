#include "record/line.h"

#include "record/grow.h"

#include <stdlib.h>

void line_clear(Line *line)
{
    tertius_position_free(line->position);
    free(line->moves);
    *line = (Line){0};
}

static bool reserve(Line *line, size_t length, tertius_error *error)
{
    tertius_node *moves = grow(line->moves, sizeof *moves, length, &line->capacity, error);
    if (moves)
        line->moves = moves;
    return moves != NULL;
}

static void shorten(Line *line, size_t length)
{
    for (; line->length > length; line->length--)
        tertius_position_undo(line->position);
}

bool line_seek(Line *line, const Tree *tree, const tertius_position *start, tertius_node target,
               tertius_error *error)
{
    size_t length = tree->nodes[target].ply, shared = length;
    if (!line->position)
        line->position = tertius_position_copy(start, error);
    if (!line->position || !reserve(line, length, error))
        return false;
    for (tertius_node node = target; line_node(line, shared) != node;
         node = tree->nodes[node].parent)
        line->moves[--shared] = node;
    for (shorten(line, shared); line->length < length; line->length++)
        if (!tertius_position_play(line->position, tree->nodes[line->moves[line->length]].move,
                                   error))
            return false;
    return true;
}

bool line_extend(Line *line, Tree *tree, tertius_move move, tertius_error *error)
{
    if (!reserve(line, line->length + 1, error) ||
        !tertius_position_play(line->position, move, error))
        return false;
    tertius_node added = tree_add(tree, line_end(line), move, error);
    if (added)
        line->moves[line->length++] = added;
    else
        tertius_position_undo(line->position);
    return added != TERTIUS_NO_NODE;
}

void line_retract(Line *line, Tree *tree)
{
    shorten(line, line->length - 1);
    tree_remove_newest(tree);
}
