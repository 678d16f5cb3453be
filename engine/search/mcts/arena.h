/* The tree's memory, in two halves. Families are made in the active half, and a playout that walks
 * into the other copies the family over. When the active half is full they change places, which
 * drops the families that no playout has needed since the last time. Their parents keep what they
 * have learnt, so the search goes on improving. The same frees what a played move leaves behind. */
#ifndef MCTS_ARENA_H
#define MCTS_ARENA_H

#include "search/mcts/node.h"

typedef struct Arena {
    char *lines;
    uint32_t half_lines;
    uint32_t active_start; /* the first line of the active half; line 0 is never used */
    bool has_flipped;
    _Alignas(CACHE_LINE) _Atomic uint32_t used;
} Arena;

INLINE void arena_start(Arena *arena, void *bytes, uint64_t size)
{
    enum { MOST_HALF_LINES = INT32_MAX };
    uint64_t half_lines = (size / CACHE_LINE - 1) / 2;
    arena->lines = bytes;
    arena->half_lines = (uint32_t)(half_lines < MOST_HALF_LINES ? half_lines : MOST_HALF_LINES);
    arena->active_start = 1;
    arena->has_flipped = false;
    POKE(arena->used, 0);
}

/* While no playout is under way. */
INLINE void arena_flip(Arena *arena)
{
    arena->active_start = arena->active_start == 1 ? 1 + arena->half_lines : 1;
    arena->has_flipped = true;
    POKE(arena->used, 0);
}

INLINE bool arena_is_full(const Arena *arena)
{
    return PEEK(arena->used) > arena->half_lines;
}

INLINE bool is_active_ref(const Arena *arena, FamilyRef ref)
{
    return ref - arena->active_start < arena->half_lines;
}

INLINE Family *family_at(const Arena *arena, FamilyRef ref)
{
    return (Family *)(arena->lines + (size_t)ref * CACHE_LINE);
}

INLINE FamilyRef ref_of(const Arena *arena, const Family *family)
{
    return (FamilyRef)(((const char *)family - arena->lines) / CACHE_LINE);
}

/* A family in the idle half was last written before the flip, so what it holds of the active half
 * has been overwritten since. */
INLINE FamilyRef living_family_of(const Arena *arena, FamilyRef parent, const TreeNode *child)
{
    FamilyRef ref = family_ref_of(child);
    return !is_active_ref(arena, parent) && is_active_ref(arena, ref) ? NO_FAMILY : ref;
}

/* NO_FAMILY if the arena is full. */
INLINE FamilyRef allocate_family(Arena *arena, int size)
{
    size_t bytes = sizeof(Family) + (size_t)size * sizeof(TreeNode);
    uint32_t lines = (uint32_t)((bytes + CACHE_LINE - 1) / CACHE_LINE);
    uint32_t start = atomic_fetch_add_explicit(&arena->used, lines, memory_order_relaxed);
    return start + lines > arena->half_lines ? NO_FAMILY : arena->active_start + start;
}

INLINE void copy_children(const Arena *arena, Family *copy, FamilyRef ref)
{
    const Family *family = family_at(arena, ref);
    for (int i = 0; i < family->size; i++) {
        copy_node(&copy->children[i], &family->children[i]);
        POKE(copy->children[i].family, living_family_of(arena, ref, &family->children[i]));
    }
}

INLINE Family *adopt(const Arena *arena, TreeNode *node, FamilyRef ref)
{
    atomic_store_explicit(&node->family, ref, memory_order_release);
    return family_at(arena, ref);
}

/* Brings the node's family into the active half. NULL if the arena is full. */
OUT_OF_LINE Family *rescue_family(Arena *arena, TreeNode *node, FamilyRef ref)
{
    const Family *family = family_at(arena, ref);
    FamilyRef copy_ref = allocate_family(arena, family->size);
    if (copy_ref == NO_FAMILY)
        return NULL;
    Family *copy = family_at(arena, copy_ref);
    *copy = *family;
    copy_children(arena, copy, ref);
    return adopt(arena, node, copy_ref);
}

#endif
