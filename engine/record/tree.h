/* The moves of a record and what is said about them. It knows nothing of the rules. */
#ifndef TERTIUS_RECORD_TREE_H
#define TERTIUS_RECORD_TREE_H

#include <tertius/record.h>

typedef struct Nags {
    uint8_t count, list[TERTIUS_MAX_NAGS];
} Nags;

typedef struct Node {
    char *starting_comment, *comment;
    tertius_node parent, next, alternative;
    tertius_node last_child;
    tertius_move move;
    uint16_t ply;    /* moves from the root */
    uint8_t nesting; /* 0 in the main line */
    Nags nags;
} Node;

/* A node's number is its index. The one at TERTIUS_NO_NODE is blank. */
typedef struct Tree {
    Node *nodes;
    size_t count, capacity;
} Tree;

/* Gives an empty tree its root. */
bool tree_plant(Tree *tree, tertius_error *error);
void tree_clear(Tree *tree);

/* Adds the move as the parent's last child. */
tertius_node tree_add(Tree *tree, tertius_node parent, tertius_move move, tertius_error *error);

/* Removes the newest node, which must be an only child. */
void tree_remove_newest(Tree *tree);

bool tree_refuse_nesting(tertius_error *error);

bool nags_add(Nags *nags, int64_t nag, tertius_error *error);

#endif
