/* What a new node is worth. */
#ifndef MCTS_EVALUATE_H
#define MCTS_EVALUATE_H

#include "network/findings.h"
#include "search/mcts/endings.h"

/* For a mapped spot. */
OUT_OF_LINE Points evaluate(const Walker *walker, const Spot *spot)
{
    const Search *search = walker->search;
    const Position *position = &spot->position;
    Features features;
    list_features(&features, position, &spot->map);
    Values outputs = outputs_of(search->network, position, &features);
    int *own = &outputs.of[search->persona.player];
    if (RARELY(search->persona.is_biased))
        *own = persona_value(&search->persona, position, *own);
    return points_of_outputs(position, outputs);
}

/* Where the game goes on past a fall, a king that can be taken is as good as gone. */
OUT_OF_LINE Points evaluate_after_fall(const Walker *walker, const Spot *spot, Move capture)
{
    Spot after = {0};
    play_move((Edit){.position = &after.position, .keyed = true}, &spot->position, capture);
    map_spot(&after);
    return evaluate(walker, &after);
}

INLINE Points recall_or_evaluate(const Walker *walker, const Spot *spot)
{
    const Position *position = &spot->position;
    uint64_t key = walker->steps[walker->ply].transposition_key;
    Points points;
    if (!recall_points(&walker->tree->transpositions, key, &points)) {
        Move capture = find_first_fall(position, &spot->guard, &spot->map);
        return capture ? evaluate_after_fall(walker, spot, capture) : evaluate(walker, spot);
    }
    Stakes stakes = stakes_in(position);
    return reconciled(points, &stakes, position->turn);
}

#endif
