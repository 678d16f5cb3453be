#include "record/tree.h"

#include "record/grow.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static_assert(TERTIUS_MAX_PLIES <= UINT16_MAX && TERTIUS_MAX_NESTING <= UINT8_MAX,
              "a Node counts both");

enum { FIRST_MOVE = TERTIUS_ROOT + 1 };

static bool make_room(Tree *tree, tertius_error *error)
{
    Node *nodes = grow(tree->nodes, sizeof *nodes, tree->count, &tree->capacity, error);
    if (nodes)
        tree->nodes = nodes;
    return nodes != NULL;
}

bool tree_plant(Tree *tree, tertius_error *error)
{
    if (!make_room(tree, error))
        return false;
    while (tree->count < FIRST_MOVE)
        tree->nodes[tree->count++] = (Node){0};
    return true;
}

static void free_comments(Node *node)
{
    free(node->starting_comment);
    free(node->comment);
}

void tree_clear(Tree *tree)
{
    for (size_t i = 0; i < tree->count; i++)
        free_comments(&tree->nodes[i]);
    free(tree->nodes);
    *tree = (Tree){0};
}

bool tree_refuse_nesting(tertius_error *error)
{
    return fail(error, TERTIUS_ERROR_LIMIT, "variations are nested more than %d deep",
                TERTIUS_MAX_NESTING);
}

static bool can_branch(const Tree *tree, const Node *parent, tertius_error *error)
{
    if (parent->next && parent->nesting == TERTIUS_MAX_NESTING)
        return tree_refuse_nesting(error);
    return tree->count - FIRST_MOVE < TERTIUS_MAX_RECORD_MOVES ||
           fail(error, TERTIUS_ERROR_LIMIT, "a game and its variations have more than %d moves",
                TERTIUS_MAX_RECORD_MOVES);
}

tertius_node tree_add(Tree *tree, tertius_node parent, tertius_move move, tertius_error *error)
{
    if (!can_branch(tree, &tree->nodes[parent], error) || !make_room(tree, error))
        return TERTIUS_NO_NODE;
    tertius_node added = (tertius_node)tree->count++;
    Node *before = &tree->nodes[parent];
    tree->nodes[added] = (Node){.parent = parent,
                                .move = move,
                                .ply = (uint16_t)(before->ply + 1),
                                .nesting = (uint8_t)(before->nesting + (before->next ? 1 : 0))};
    if (before->next)
        tree->nodes[before->last_child].alternative = added;
    else
        before->next = added;
    before->last_child = added;
    return added;
}

void tree_remove_newest(Tree *tree)
{
    Node *newest = &tree->nodes[--tree->count], *parent = &tree->nodes[newest->parent];
    parent->next = parent->last_child = TERTIUS_NO_NODE;
    free_comments(newest);
}

bool nags_add(Nags *nags, int64_t nag, tertius_error *error)
{
    if (nag < 0 || nag > UINT8_MAX)
        return fail(error, TERTIUS_ERROR_INVALID, "a NAG is a number from $0 to $%d", UINT8_MAX);
    if (memchr(nags->list, (int)nag, nags->count))
        return true;
    if (nags->count == TERTIUS_MAX_NAGS)
        return fail(error, TERTIUS_ERROR_LIMIT, "a move has more than %d NAGs and marks",
                    TERTIUS_MAX_NAGS);
    nags->list[nags->count++] = (uint8_t)nag;
    return true;
}
