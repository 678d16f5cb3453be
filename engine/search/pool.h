/* Threads that sleep between jobs. Worker 0 has none: it is the caller's. */
#ifndef SEARCH_POOL_H
#define SEARCH_POOL_H

#include "search/search.h"

enum { MAX_THREADS = 1024 };

typedef void Job(Worker *worker, void *context);

Pool *pool_new(void);
void pool_free(Pool *pool);

/* False, with the old size kept, if a thread or its memory cannot be had. */
bool pool_resize(Pool *pool, int size);
int pool_size(const Pool *pool);
Worker *pool_worker(const Pool *pool, int index);

/* Runs the job once on every worker, and returns when all have finished. */
void pool_run(Pool *pool, Job *job, void *context);

#endif
