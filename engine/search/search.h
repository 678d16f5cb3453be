/* One search: what its threads share, and what each keeps for itself. */
#ifndef SEARCH_SEARCH_H
#define SEARCH_SEARCH_H

#include "eval/eval.h"
#include "rules/guard.h"
#include "search/claims.h"
#include "search/clock.h"
#include "search/persona.h"
#include "search/score.h"
#include "search/table.h"

typedef enum Algorithm { PARANOID, MAXN, BRS } Algorithm;

/* Opponent-pruning paranoid search (Baier and Kaisers): between two moves of the root player,
 * `free_opponents` may each choose among `wide` moves, and the others among `narrow`. */
typedef struct Opps {
    int free_opponents, wide, narrow;
} Opps;

/* The options' values. All are ints, so that one table can set them. */
typedef struct Settings {
    int threads, hash_mib, multi_pv, move_overhead_ms;
    int algorithm, selective, perft_hash;
    Opps opps;
    int skill_level, style, seed;
} Settings;

enum { PAST_FILTER_BITS = 1 << 16 };

/* The positions before the root that could stand again. */
typedef struct Past {
    uint64_t keys[TERTIUS_MAX_PLIES]; /* the latest first */
    int count;
    uint64_t filter[PAST_FILTER_BITS / 64]; /* a bit for each key, to spare most scans */
    bool may_have_repeated;                 /* the root included */
} Past;

typedef struct Pool Pool;

typedef struct Search {
    Position root;
    const Network *network;
    Values values; /* of the root */
    Hints hints;
    Settings settings;
    Persona persona;

    Table table;
    uint64_t salt; /* keeps apart the entries of searches whose scores mean different things */
    Pool *pool;
    const struct Kernel *kernel;
    tertius_callbacks callbacks;
    Budget budget;
    int depth_limit, mate_limit;
    uint64_t node_limit;
    int move_count;
    Move moves[MAX_MOVES];
    Past past;
    _Alignas(CACHE_LINE) Claims claims;
    _Alignas(CACHE_LINE) atomic_bool stop;
    /* The rest is the calling thread's. */
    _Alignas(CACHE_LINE) int64_t started_ms;
    int64_t clock_started_ms; /* later than started_ms after pondering */
    bool pondering;
} Search;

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
    Move killer;        /* the last quiet move that ended a node at this ply */
    bool next_in_check; /* the next player's king is attacked, by the previous player */
    AttackMap own_map;
    Line pv;
} Node;

enum { UNKNOWN_RISK = -1 };

/* What a root move gains by its likely replies. */
typedef struct Outlook {
    int rounds; /* that were searched after them, or 0 if it is unknown */
    int bonus;
} Outlook;

/* The score after the likely replies that earns no bonus, for outlooks of so many rounds. */
typedef struct Par {
    int rounds, score;
} Par;

typedef struct RootMove {
    int score, depth;
    uint64_t effort; /* the nodes spent on it */
    bool is_put_off;
    int risk; /* of a helpmate or a repetition, or UNKNOWN_RISK */
    Outlook outlook;
    Line pv;
} RootMove;

enum { RECALLED_VALUES = 1 << 15 };

/* What a thread has learnt, and keeps until a new game. */
typedef struct Memory {
    uint64_t values[RECALLED_VALUES]; /* a key, with its static value as the low 16 bits */
    int16_t history[PLAYERS][1 << MOVE_CELL_BITS]; /* by mover, and from-cell with to-cell */
} Memory;

typedef struct Worker {
    Node nodes[MAX_PLY + 1];
    Search *search;
    /* Copies of what every node reads. */
    const Network *network;
    Table table;
    uint64_t salt;
    Colour root_player;
    bool selective;
    bool has_company; /* other threads are searching too */
    Opps opps;
    Persona persona;

    int index; /* 0 is the calling thread */
    bool stopped;
    int depth, selective_depth;
    Par par;
    uint64_t node_count, next_poll;
    _Alignas(CACHE_LINE) _Atomic uint64_t published_node_count;
    _Alignas(CACHE_LINE) Memory memory;
    uint16_t root_order[MAX_MOVES]; /* indices into root_moves, the best first */
    RootMove root_moves[MAX_MOVES];
    uint32_t lists[(MAX_PLY + 1) * (MAX_MOVES + CACHE_LINE)]; /* each with room for padding */
} Worker;

/* Searches on every thread of the pool. The limits and the root moves are set. */
void search_run(Search *search, tertius_result *result);

/* Checks the limits and the client, and sets `stopped` and the next time to ask. */
void worker_poll(Worker *worker);

uint64_t search_node_count(const Search *search);
int64_t search_clock_ms(const Search *search);

static inline RootMove *ranked_move(Worker *worker, int rank)
{
    return &worker->root_moves[worker->root_order[rank]];
}

/* The root move of this rank is reported as the search's line of that rank. */
void report_line(Worker *worker, int rank, tertius_result *result);

#endif
