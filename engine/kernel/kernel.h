/* The hot code is written in headers and compiled several times over: once for each CPU level, and
 * for each level once for classic alone and once for any rule set. Each result is a kernel. */
#ifndef KERNEL_KERNEL_H
#define KERNEL_KERNEL_H

#include "eval/features.h"
#include "rules/position.h"

struct RootMove;
struct Worker;

typedef struct Kernel {
    int (*list_moves)(const Position *position, Move moves[MAX_MOVES]);
    bool (*is_legal)(const Position *position, Move move);
    void (*play)(Position *after, const Position *before, Move move);
    uint64_t (*count_leaves)(const Position *position, int depth);
    void (*list_features)(const Position *position, Features *features);
    /* The root player's score for a root move, whose line is left in the worker's second node. */
    int (*search_move)(struct Worker *worker, struct RootMove *move, int alpha, int beta, int depth,
                       int tried);
} Kernel;

/* Fills the tables and picks the code path, on the first call. Every way into the library that
 * needs either calls this. */
void library_prepare(void);

const Kernel *kernel_for(const Position *position);

#endif
