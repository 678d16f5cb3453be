/* Threads that sleep between jobs. Thread 0 is the caller's. */
#ifndef SEARCH_POOL_H
#define SEARCH_POOL_H

#include <stdatomic.h>

#include "support/base.h"

enum { MAX_THREADS = 1024 };

/* The start of a thread's own memory. */
typedef struct Thread {
    int index;
    bool stopped;
    uint64_t node_count, next_poll, poll_interval;
    uint64_t grace; /* nodes in which to find a sensible move, whatever the clock says */
    _Alignas(CACHE_LINE) _Atomic uint64_t published_node_count;
} Thread;

typedef struct Pool Pool;
typedef void Job(Thread *thread, void *context);

/* Each thread gets so many zeroed bytes, its Thread among them. */
Pool *pool_new(size_t thread_size);
void pool_free(Pool *pool);

/* False, with the old size kept, if a thread or its memory cannot be had. */
bool pool_resize(Pool *pool, int size);
int pool_size(const Pool *pool);
Thread *pool_thread(const Pool *pool, int index);

/* Runs the job once on every thread, and returns when all have finished. */
void pool_run(Pool *pool, Job *job, void *context);

#endif
