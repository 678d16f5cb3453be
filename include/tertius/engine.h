/* The engine: options, search, evaluation and perft. Errors and ownership are as base.h says.
 *
 * An engine is used by one thread at a time. A search runs on the calling thread, beside the
 * engine's own helper threads, and calls back on the calling thread only. A callback must not call
 * the engine that called it. Engines share nothing, so any number can search at once. */
#ifndef TERTIUS_ENGINE_H
#define TERTIUS_ENGINE_H

#include "position.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { TERTIUS_MAX_DEPTH = 120 }; /* in plies, for a search and for perft */

typedef struct tertius_engine tertius_engine;

TERTIUS_API tertius_engine *tertius_engine_new(tertius_error *error);
TERTIUS_API void tertius_engine_free(tertius_engine *engine);

typedef enum tertius_option_type {
    TERTIUS_OPTION_CHECK,
    TERTIUS_OPTION_SPIN,
    TERTIUS_OPTION_COMBO,
    TERTIUS_OPTION_BUTTON,
    TERTIUS_OPTION_STRING
} tertius_option_type;

typedef struct tertius_option {
    const char *name;
    tertius_option_type type;
    const char *default_value;  /* NULL for a button */
    int64_t min, max;           /* of a spin */
    const char *const *choices; /* of a combo, ending in NULL */
} tertius_option;

/* Lists the engine's options from index 0, and then gives NULL. The result is static. */
TERTIUS_API const tertius_option *tertius_option_at(size_t index);

/* The name, and a value other than a string, are read in any letter case. A button's value is
 * ignored and may be NULL. For a string, NULL and "<empty>" are the same as "". */
TERTIUS_API bool tertius_engine_set_option(tertius_engine *engine, const char *name,
                                           const char *value, tertius_error *error);

/* Forgets what earlier searches have learnt. */
TERTIUS_API void tertius_engine_new_game(tertius_engine *engine);

#define TERTIUS_NO_LIMIT INT64_MIN

/* Start from tertius_limits_none(). The search ends at the first limit that it meets. */
typedef struct tertius_limits {
    int64_t time_ms[TERTIUS_PLAYERS]; /* each player's clock; zero or less means "move now" */
    int64_t increment_ms[TERTIUS_PLAYERS];
    int64_t moves_to_go;
    int64_t move_time_ms;
    int64_t depth;
    int64_t nodes;
    int64_t mate;                     /* prove a win in so many own moves, against every defence */
    const tertius_move *search_moves; /* consider only these; none means all */
    size_t search_move_count;
    int64_t reserved[4];
} tertius_limits;

TERTIUS_API tertius_limits tertius_limits_none(void);

/* One line of analysis. It and its `pv` are valid during the callback only. */
typedef struct tertius_info {
    int depth, selective_depth;
    int rank;  /* 1 for the best line, up to the option MultiPV */
    int score; /* centipawns for the player to move, if `mate` is 0 */
    int mate;  /* a win in so many own moves; negative for a forced 0 points */
    int expected_points[TERTIUS_PLAYERS]; /* in thousandths; they add up to 3000 */
    int hash_full;                        /* in thousandths */
    uint64_t nodes;
    int64_t time_ms;
    const tertius_move *pv; /* a legal line of at least one move */
    size_t pv_length;
} tertius_info;

typedef enum tertius_signal {
    TERTIUS_CONTINUE,
    TERTIUS_PONDER, /* go on, with the clock not yet running */
    TERTIUS_STOP
} tertius_signal;

/* Any member may be NULL, and so may a pointer to the whole. */
typedef struct tertius_callbacks {
    void *user; /* handed to each callback */
    /* Asked at the start and then about every millisecond or sooner. To stop a search from another
     * thread, answer from an atomic flag. */
    tertius_signal (*poll)(void *user);
    void (*on_info)(void *user, const tertius_info *info);
    void (*on_perft_move)(void *user, tertius_move move, uint64_t leaves);
} tertius_callbacks;

typedef struct tertius_result {
    tertius_move best;      /* TERTIUS_NO_MOVE only if there is no legal move */
    tertius_move ponder[2]; /* the expected replies up to the next own turn, or TERTIUS_NO_MOVE */
    int depth, score, mate; /* as in the last line of rank 1 */
    uint64_t nodes;
} tertius_result;

/* Searches until a limit, TERTIUS_STOP or TERTIUS_MAX_DEPTH. However early it is stopped, it has
 * reported a line of rank 1 that starts with the best move, if there is a legal move. */
TERTIUS_API bool tertius_engine_search(tertius_engine *engine, const tertius_position *position,
                                       const tertius_limits *limits,
                                       const tertius_callbacks *callbacks, tertius_result *result,
                                       tertius_error *error);

/* Counts the positions `depth` plies on, on the engine's threads, and reports each first move.
 * When it is stopped, `leaves` covers only the moves that were reported. */
TERTIUS_API bool tertius_engine_perft(tertius_engine *engine, const tertius_position *position,
                                      int depth, const tertius_callbacks *callbacks,
                                      uint64_t *leaves, tertius_error *error);

/* The static value for each player, in centipawns, by the built-in network. Thread safe. */
TERTIUS_API void tertius_evaluate(const tertius_position *position, int values[TERTIUS_PLAYERS]);

/* The same by the engine's network, which the option EvalFile may have replaced. */
TERTIUS_API void tertius_engine_evaluate(const tertius_engine *engine,
                                         const tertius_position *position,
                                         int values[TERTIUS_PLAYERS]);

#ifdef __cplusplus
}
#endif

#endif
