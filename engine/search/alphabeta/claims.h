/* Threads that run the same search would all work on the same move. So a thread claims the move
 * that it is searching, and another puts that one off until it has tried the rest, by when the
 * table often has the answer (after Weill's ABDADA). A claim is only advice: losing one costs only
 * time. */
#ifndef ALPHABETA_CLAIMS_H
#define ALPHABETA_CLAIMS_H

#include <stdatomic.h>

#include "rules/move.h"

enum { CLAIM_SLOTS = 1 << 13, MOST_PUT_OFF = 8 };

typedef struct Claims {
    _Atomic uint64_t slots[CLAIM_SLOTS];
} Claims;

typedef uint64_t Claim;
enum { NO_CLAIM };

INLINE Claim claim_for(uint64_t key, Move move)
{
    return key ^ scramble(move);
}

/* False if another thread has it. */
INLINE bool try_claim(Claims *claims, Claim claim)
{
    _Atomic uint64_t *slot = &claims->slots[claim % CLAIM_SLOTS];
    if (atomic_load_explicit(slot, memory_order_relaxed) == claim)
        return false;
    atomic_store_explicit(slot, claim, memory_order_relaxed);
    return true;
}

INLINE void release_claim(Claims *claims, Claim claim)
{
    atomic_store_explicit(&claims->slots[claim % CLAIM_SLOTS], NO_CLAIM, memory_order_relaxed);
}

typedef struct DeferredMove {
    Move move;
    bool is_late; /* and so may be reduced */
} DeferredMove;

/* One node's moves that were put off. */
typedef struct Backlog {
    int count, resumed;
    DeferredMove moves[MOST_PUT_OFF];
} Backlog;

/* False if there is no room. */
INLINE bool put_off(Backlog *backlog, DeferredMove deferred)
{
    if (backlog->count == MOST_PUT_OFF)
        return false;
    backlog->moves[backlog->count++] = deferred;
    return true;
}

/* False if none is left. */
INLINE bool resume(Backlog *backlog, DeferredMove *deferred)
{
    if (backlog->resumed == backlog->count)
        return false;
    *deferred = backlog->moves[backlog->resumed++];
    return true;
}

#endif
