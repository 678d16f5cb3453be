/* What every search is given, and how it answers: a position and limits in, lines out. */
#ifndef SEARCH_SEARCH_H
#define SEARCH_SEARCH_H

#include "search/clock.h"
#include "search/hash.h"
#include "search/past.h"
#include "search/persona.h"
#include "search/pool.h"
#include "search/routines.h"
#include "search/settings.h"

typedef struct Search {
    Position root;
    const GameStep *steps; /* of the game, up to the root */
    size_t step_count;
    Past past;
    int move_count; /* at least 1 */
    Move moves[MAX_MOVES];

    Budget budget;
    int depth_limit, mate_limit;
    uint64_t node_limit;

    const Network *network;
    Settings settings;
    Persona persona;
    Colour favourite; /* whom the network takes for the strongest player, or NOBODY */
    Hash hash;
    Pool *pool;
    const Routines *routines;

    tertius_callbacks callbacks;
    tertius_result result; /* from the last line of rank 1 */

    _Alignas(CACHE_LINE) atomic_bool stop;
    /* The rest is the calling thread's. */
    _Alignas(CACHE_LINE) int64_t started_ms;
    int64_t clock_started_ms; /* later than started_ms after pondering */
    bool pondering;
} Search;

/* A search reports the points among players like itself. This is the favourite at that table. */
static inline Colour favourite_among_peers(const Search *search)
{
    return search->favourite == NOBODY ? NOBODY : EVERYBODY;
}

/* Sets every thread's count of nodes to 0. Each is to poll after every `poll_interval` of them. */
void search_start(Search *search, uint64_t poll_interval);

/* Checks the limits and the client, and sets the thread's `stopped` and `next_poll`. */
void search_poll(Search *search, Thread *thread);

uint64_t search_node_count(const Search *search);
int64_t search_clock_ms(const Search *search);

/* False once so many percent of the usual time are spent. */
bool search_has_time(const Search *search, int percent);

/* Adds the nodes and the time to a line, and hands it to the client. */
void search_report(Search *search, tertius_info line);

/* Equal for searches that give a position the same value. */
uint64_t search_salt(const Search *search);

#endif
