#include "api/training.h"

#include "api/engine.h"
#include "network/file.h"

bool engine_use_network(tertius_engine *engine, const Network *network, tertius_error *error)
{
    Network *copy = network_new(error);
    if (!copy)
        return false;
    *copy = *network;
    engine_replace_network(engine, copy);
    return true;
}

void engine_assume_favourite(tertius_engine *engine, Colour favourite)
{
    engine->favourite = favourite;
}

/* A proven move gets no more playouts, so if it is the best it stands in for all of them. */
int engine_root_visits(const tertius_engine *engine, RootVisits moves[MAX_MOVES])
{
    if (engine->tree.origin.step_count == 0)
        return 0;
    const Family *family = root_family(&engine->tree);
    for (int i = 0; i < family->size; i++) {
        const TreeNode *child = &family->children[i];
        moves[i] = (RootVisits){move_of(child), PEEK(child->visits)};
        if (PEEK(child->proof) != UNPROVEN)
            moves[i].visits = moves[i].move == engine->search.result.best
                                  ? 4 * (PEEK(engine->tree.root.visits) + 1)
                                  : 0;
    }
    return family->size;
}

bool engine_favourites_points(const tertius_engine *engine, int thousandths[PLAYERS])
{
    const Search *search = &engine->search;
    if (engine->tree.origin.step_count == 0 || search->favourite == NOBODY)
        return false;
    const TreeNode *best = child_for(root_family(&engine->tree), search->result.best);
    if (!best || PEEK(best->visits) == 0 || PEEK(best->proof) != UNPROVEN)
        return false;
    Stakes stakes = stakes_in(&search->root);
    Colour mover = search->root.turn;
    points_in_thousandths(reconciled(mean_points(best, mover), &stakes, mover), mover, thousandths);
    return true;
}
