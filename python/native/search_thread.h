/* One search on a thread of its own, which never touches Python. So it needs no GIL, has the stack
 * that a search needs, and is no danger when the interpreter shuts down. */
#ifndef PYTHON_SEARCH_THREAD_H
#define PYTHON_SEARCH_THREAD_H

#include "tertius/engine.h"

typedef struct SearchThread SearchThread;

/* A line of analysis that outlives its callback. */
typedef struct Report {
    struct Report *next;
    tertius_info info;
    tertius_move pv[];
} Report;

/* It keeps copies of the position and the limits. NULL if memory or a thread cannot be had. */
SearchThread *search_thread_start(tertius_engine *engine, const tertius_position *position,
                                  const tertius_limits *limits);
void search_thread_stop(SearchThread *search);

/* Waits for a report, the end or the time. False if the search has ended and no report is left. */
bool search_thread_wait(SearchThread *search, int milliseconds);

/* The oldest report, which is the caller's to free, or NULL. */
Report *search_thread_take(SearchThread *search);

/* Stops the search, waits for it and frees it. */
bool search_thread_finish(SearchThread *search, tertius_result *result, tertius_error *error);

#endif
