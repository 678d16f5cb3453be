/* What each thread of a depth-first search keeps for itself. */
#ifndef ALPHABETA_WORKER_H
#define ALPHABETA_WORKER_H

#include "network/eval.h"
#include "rules/guard.h"
#include "search/alphabeta/alphabeta.h"
#include "search/alphabeta/score.h"

typedef struct Line {
    int length;
    Move moves[MAX_PLY];
} Line;

typedef struct Node {
    Accumulator accumulator;
    Position position;
    Guard guard;
    const AttackMap *map; /* own_map, or after a pass the parent's */
    uint32_t *list_end;   /* where the next node may list its moves */
    int ply, beat;
    int reversible_plies; /* how far back an equal position could lie */
    bool follows_repetition, follows_pass;
    bool used_freedom;  /* the move being searched lies past the narrow width */
    int standing;       /* the static score, or NO_SCORE */
    int quiet_estimate; /* the root player's last static score, if only quiet moves came since */
    Move killer;        /* the last quiet move that ended a node at this ply */
    bool next_in_check; /* the next player's king is attacked, by the previous player */
    AttackMap own_map;
    Line pv;
} Node;

typedef struct RootMove {
    int score, depth;
    uint64_t effort; /* the nodes spent on it */
    bool is_put_off;
    Line pv;
} RootMove;

enum { RECALLED_VALUES = 1 << 15 };

/* What a thread has learnt, and keeps until a new game. */
typedef struct Memory {
    uint64_t values[RECALLED_VALUES]; /* a key, with its static value as the low 16 bits */
    int16_t history[PLAYERS][1 << MOVE_CELL_BITS]; /* by mover, and from-cell with to-cell */
} Memory;

typedef struct Worker {
    Thread thread;
    Node nodes[MAX_PLY + 1];
    Search *search;
    AlphaBeta *shared;
    /* Copies of what every node reads. */
    const Network *network;
    Table table;
    uint64_t salt;
    Colour root_player;
    bool selective;
    bool has_company; /* other threads are searching too */
    Opps opps;
    Persona persona;

    int depth, selective_depth;
    _Alignas(CACHE_LINE) Memory memory;
    uint16_t root_order[MAX_MOVES]; /* indices into root_moves, the best first */
    RootMove root_moves[MAX_MOVES];
    uint32_t lists[(MAX_PLY + 1) * (MAX_MOVES + CACHE_LINE)]; /* each with room for padding */
} Worker;

/* The pool gives each thread ALPHABETA_THREAD_SIZE bytes. */
static inline Worker *worker_of(Thread *thread)
{
    return (Worker *)thread;
}

static inline RootMove *ranked_move(Worker *worker, int rank)
{
    return &worker->root_moves[worker->root_order[rank]];
}

/* A search that starts from a duel is one between two players: its scores are leads, with 0 for a
 * draw, and a loss is dated as a win is. */
INLINE bool searches_duel(const Worker *worker)
{
    return is_duel(&worker->nodes->position);
}

/* The root move of this rank is reported as the search's line of that rank. */
void report_root_move(Worker *worker, int rank);

#endif
