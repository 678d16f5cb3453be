/* What the trainer may ask of an engine beyond the public interface. */
#ifndef API_TRAINING_H
#define API_TRAINING_H

#include "network/network.h"
#include "tertius/engine.h"

/* As the option EvalFile, from memory. The engine keeps a copy. */
bool engine_use_network(tertius_engine *engine, const Network *network, tertius_error *error);

/* Whom searches under Ambition take for the favourite: a player, NOBODY, or EVERYBODY for whoever
 * is to move, as a new engine does. */
void engine_assume_favourite(tertius_engine *engine, Colour favourite);

typedef struct RootVisits {
    Move move;
    uint32_t visits; /* 0 for a move that is proven to be worse than the best */
} RootVisits;

/* How the last search spread its playouts. Lists no move if that search was not under mcts. */
int engine_root_visits(const tertius_engine *engine, RootVisits moves[MAX_MOVES]);

/* The points by which the last search chose its move. False if those are the ones that it reported,
 * as they are without a favourite, and for a proven move. */
bool engine_favourites_points(const tertius_engine *engine, int thousandths[PLAYERS]);

#endif
