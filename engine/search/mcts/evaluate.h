/* What a new node is worth. */
#ifndef MCTS_EVALUATE_H
#define MCTS_EVALUATE_H

#include "network/findings.h"
#include "search/mcts/endings.h"

INLINE Points points_as_judged(const Search *search, const Position *position, Values outputs)
{
    int *own = &outputs.of[search->persona.player];
    if (RARELY(search->persona.is_biased))
        *own = persona_value(&search->persona, position, *own);
    return points_of_outputs(position, outputs);
}

OUT_OF_LINE Playouts evaluate(Walker *walker, const Spot *spot)
{
    const Search *search = walker->search;
    const Network *network = search->network;
    const Position *position = spot->position;
    follow_position(&walker->placement, network, position);
    Features features;
    list_all_but_places(&features, position, &spot->map);
    NeuronSum sums[PLAYERS];
#pragma GCC unroll 3
    FOR_EACH_PLAYER (viewer)
        sums[viewer] = sum_of(&walker->placement.value[viewer]);
    add_features(sums, network, &features);
    Values outputs = outputs_of_sums(network, position, sums, favourite_among_peers(search));
    Playouts found = playouts_of(points_as_judged(search, position, outputs), 1);
    if (search->favourite != NOBODY) {
        add_favourite(sums, network, search->favourite);
        found.points = points_as_judged(
            search, position, outputs_of_sums(network, position, sums, search->favourite));
    }
    return found;
}

/* Where the game goes on past a fall, a king that can be taken is as good as gone. */
OUT_OF_LINE Playouts evaluate_after_fall(Walker *walker, const Spot *spot, Move capture)
{
    Position position;
    play_move((Edit){.position = &position, .keyed = true}, spot->position, capture);
    Spot after;
    map_spot(&after, &position);
    return evaluate(walker, &after);
}

INLINE Playouts evaluate_spot(Walker *walker, const Spot *spot)
{
    Move capture = find_first_fall(spot->position, &spot->guard, &spot->map);
    return capture ? evaluate_after_fall(walker, spot, capture) : evaluate(walker, spot);
}

/* The table holds only the points that the players choose by. What the search has added to those,
 * it adds to the points among equals too. */
INLINE Playouts recall_or_evaluate(Walker *walker, const Spot *spot)
{
    const Position *position = spot->position;
    uint64_t key = walker->steps[walker->ply].transposition_key;
    Points points;
    if (!recall_points(&walker->tree->transpositions, key, &points))
        return evaluate_spot(walker, spot);
    Stakes stakes = stakes_in(position);
    Playouts found = playouts_of(reconciled(points, &stakes, position->turn), 1);
    if (walker->search->favourite != NOBODY) {
        Playouts afresh = evaluate_spot(walker, spot);
        FOR_EACH_PLAYER (player)
            points.of[player] += afresh.among_equals.of[player] - afresh.points.of[player];
        found.among_equals = reconciled(points, &stakes, position->turn);
    }
    return found;
}

#endif
