#include "search/mcts/root.h"

#include <stdlib.h>

enum { TRANSPOSITION_SHARE = 8 }; /* they get one part in so many of the hash memory */

/* Covers all that the proofs and points of a tree at this step depend on. */
static Origin origin_at(const Search *search, size_t step_count)
{
    const GameStep *last = &search->steps[step_count - 1];
    uint64_t signature = search_salt(search) + (uint64_t)last->position.quiet_count;
    int reach = min_int((int)step_count - 1, reversible_plies(&last->position));
    for (int back = 0; back <= reach; back++)
        signature = scramble(signature ^ last[-back].position.key);
    return (Origin){step_count, signature};
}

/* The family that the old tree has for the search's root, or NO_FAMILY. */
static FamilyRef find_heirs(const Tree *tree, const Search *search)
{
    size_t step = tree->origin.step_count;
    if (step == 0 || step > search->step_count ||
        origin_at(search, step).signature != tree->origin.signature)
        return NO_FAMILY;
    FamilyRef ref = family_ref_of(&tree->root);
    for (; step < search->step_count && ref != NO_FAMILY; step++) {
        const TreeNode *child = child_for(family_at(&tree->arena, ref), search->steps[step].move);
        ref = child ? living_family_of(&tree->arena, ref, child) : NO_FAMILY;
    }
    return ref;
}

static void lay_out(Tree *tree, Hash hash)
{
    uint64_t bytes = hash.mebibytes * MIB, most_entries = (uint64_t)1 << 32;
    uint64_t entries = bytes / TRANSPOSITION_SHARE / sizeof(uint64_t);
    Transpositions *table = &tree->transpositions;
    table->entries = hash.bytes;
    table->count = entries < most_entries ? entries : most_entries;
    arena_start(&tree->arena, (void *)(table->entries + table->count),
                bytes - table->count * sizeof(uint64_t));
}

static int likelier_first(const void *a, const void *b)
{
    uint32_t first = ((const TreeNode *)a)->edge, second = ((const TreeNode *)b)->edge;
    return (first < second) - (first > second);
}

/* The heirs lie in the active half, or are NO_FAMILY. */
static void inherit(const Arena *arena, TreeNode *child, FamilyRef heirs)
{
    const TreeNode *heir = heirs ? child_for(family_at(arena, heirs), move_of(child)) : NULL;
    uint32_t edge = child->edge;
    if (heir)
        copy_node(child, heir);
    child->edge = edge;
}

/* So that the root's family can be made twice over, whatever the old tree has used. */
static bool has_room_for_root(const Arena *arena)
{
    enum { MOST_LINES = 2 * (MAX_MOVES * sizeof(TreeNode) / CACHE_LINE + 1) };
    return PEEK(arena->used) + MOST_LINES <= arena->half_lines;
}

static FamilyRef take_over(Tree *tree, const Search *search)
{
    Arena *arena = &tree->arena;
    FamilyRef heirs = find_heirs(tree, search);
    if (heirs != NO_FAMILY && !has_room_for_root(arena)) {
        heirs = is_active_ref(arena, heirs) ? heirs : NO_FAMILY;
        arena_flip(arena);
    }
    if (heirs == NO_FAMILY)
        lay_out(tree, search->hash);
    else if (!is_active_ref(arena, heirs))
        heirs = ref_of(arena, rescue_family(arena, &tree->root, heirs));
    return heirs;
}

void plant_tree(Walker *walker)
{
    Tree *tree = walker->tree;
    const Search *search = walker->search;
    FamilyRef heirs = take_over(tree, search);
    tree->origin = origin_at(search, search->step_count);
    tree->transpositions.salt = search_salt(search);

    uint32_t edges[MAX_MOVES], visits = 0;
    Proof proofs[MAX_MOVES];
    int move_count = search->routines->list_root_edges(walker, edges, proofs);
    Family *family = adopt(&tree->arena, &tree->root, allocate_family(&tree->arena, move_count));
    family->size = move_count;
    family->next_prior = 0;
    for (int i = 0; i < move_count; i++) {
        TreeNode *child = &family->children[i];
        start_node(child, edges[i]);
        start_node(&tree->forecasts[i], 0);
        inherit(&tree->arena, child, heirs);
        if (proofs[i] != UNPROVEN)
            POKE(child->proof, (uint16_t)proofs[i]);
        visits = visits_after(visits, PEEK(child->visits));
    }
    qsort(family->children, (size_t)move_count, sizeof(TreeNode), likelier_first);
    POKE(tree->root.visits, visits);
}

void make_room(Tree *tree)
{
    arena_flip(&tree->arena);
    rescue_family(&tree->arena, &tree->root, family_ref_of(&tree->root));
}
