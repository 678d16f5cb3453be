#include "episode.h"

#include <stdlib.h>

#include "kernel/kernel.h"

static void list_moves(Episode *episode)
{
    episode->move_count = kernel_for(&episode->now)->list_moves(&episode->now, episode->moves);
}

void episode_begin(Episode *episode, const Position *first)
{
    episode->now = episode->first = *first;
    episode->length = episode->repetitions = 0;
    list_moves(episode);
}

/* The room shrinks again after a long game, so that memory does not grow with the longest. */
bool episode_reserve(Episode *episode)
{
    enum { LEAST = 256 };
    bool is_full = episode->length == episode->capacity;
    if (!is_full && (episode->length > 0 || episode->capacity == LEAST))
        return true;
    int capacity = max_int(LEAST, 2 * episode->length);
    Ply *plies = realloc(episode->plies, (size_t)capacity * sizeof *plies);
    if (plies) {
        episode->plies = plies;
        episode->capacity = capacity;
    }
    return plies;
}

void episode_play(Episode *episode, Move move)
{
    Position before = episode->now;
    episode->plies[episode->length++] = (Ply){before.key, move};
    kernel_for(&before)->play(&episode->now, &before, move);
    episode->repetitions = 0;
    for (int i = max_int(0, episode->length - reversible_plies(&episode->now)); i < episode->length;
         i++)
        episode->repetitions += episode->plies[i].key == episode->now.key;
    list_moves(episode);
}

static bool has_stood_twice_before(const void *episode, const Position *position)
{
    (void)position;
    return ((const Episode *)episode)->repetitions >= 2;
}

Ending episode_ending(const Episode *episode)
{
    return ending_afresh(&episode->now, has_stood_twice_before, episode);
}
