/* The depth-first searches: paranoid, best-reply and max-n. */
#ifndef ALPHABETA_ALPHABETA_H
#define ALPHABETA_ALPHABETA_H

#include "network/values.h"
#include "search/alphabeta/claims.h"
#include "search/alphabeta/hints.h"
#include "search/alphabeta/table.h"
#include "search/search.h"

/* What the threads share. */
typedef struct AlphaBeta {
    Table table;
    uint64_t salt; /* keeps apart the entries of searches whose scores mean different things */
    Values values; /* of the root */
    int lead;      /* the mover's, if the root is a duel */
    Hints hints;
    _Alignas(CACHE_LINE) Claims claims;
} AlphaBeta;

extern INTERNAL const size_t ALPHABETA_THREAD_SIZE;

void alphabeta_run(AlphaBeta *shared, Search *search);

/* Blanks what the threads have learnt. The hash memory is the caller's to clear. */
void alphabeta_forget(AlphaBeta *shared, Pool *pool);

#endif
