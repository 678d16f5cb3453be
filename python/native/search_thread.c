#include "search_thread.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "platform/platform.h"
#include "support/error.h"

struct SearchThread {
    tertius_engine *engine;
    tertius_position *position;
    tertius_limits limits;
    tertius_move moves[TERTIUS_MAX_MOVES];
    tertius_result result;
    tertius_error error;
    pthread_t thread;
    atomic_bool must_stop;
    pthread_mutex_t mutex; /* guards what follows */
    pthread_cond_t changed;
    Report *oldest, *newest;
    bool has_ended;
};

static tertius_signal poll_stop(void *user)
{
    return atomic_load(&((SearchThread *)user)->must_stop) ? TERTIUS_STOP : TERTIUS_CONTINUE;
}

static void keep_report(void *user, const tertius_info *info)
{
    SearchThread *search = user;
    Report *report = malloc(sizeof *report + info->pv_length * sizeof *info->pv);
    if (!report) {
        fail(&search->error, TERTIUS_ERROR_MEMORY, "no memory for a line of analysis");
        search_thread_stop(search);
        return;
    }
    *report = (Report){.info = *info};
    report->info.pv = memcpy(report->pv, info->pv, info->pv_length * sizeof *info->pv);
    pthread_mutex_lock(&search->mutex);
    *(search->oldest ? &search->newest->next : &search->oldest) = report;
    search->newest = report;
    pthread_cond_signal(&search->changed);
    pthread_mutex_unlock(&search->mutex);
}

static void *run(void *user)
{
    SearchThread *search = user;
    tertius_callbacks callbacks = {.user = search, .poll = poll_stop, .on_info = keep_report};
    tertius_engine_search(search->engine, search->position, &search->limits, &callbacks,
                          &search->result, &search->error);
    pthread_mutex_lock(&search->mutex);
    search->has_ended = true;
    pthread_cond_signal(&search->changed);
    pthread_mutex_unlock(&search->mutex);
    return NULL;
}

static void release(SearchThread *search)
{
    while (search->oldest)
        free(search_thread_take(search));
    pthread_cond_destroy(&search->changed);
    pthread_mutex_destroy(&search->mutex);
    tertius_position_free(search->position);
    free(search);
}

SearchThread *search_thread_start(tertius_engine *engine, const tertius_position *position,
                                  const tertius_limits *limits)
{
    SearchThread *search = malloc(sizeof *search);
    if (!search)
        return NULL;
    *search = (SearchThread){.engine = engine,
                             .position = tertius_position_copy(position, NULL),
                             .limits = *limits,
                             .mutex = PTHREAD_MUTEX_INITIALIZER,
                             .changed = PTHREAD_COND_INITIALIZER};
    search->limits.search_moves = memcpy(search->moves, limits->search_moves,
                                         limits->search_move_count * sizeof *search->moves);
    if (search->position && thread_start(&search->thread, run, search))
        return search;
    release(search);
    return NULL;
}

void search_thread_stop(SearchThread *search)
{
    atomic_store(&search->must_stop, true);
}

bool search_thread_wait(SearchThread *search, int milliseconds)
{
    enum { MILLISECOND = 1000000, SECOND = 1000 * MILLISECOND };
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    int64_t nanoseconds = until.tv_nsec + (int64_t)milliseconds * MILLISECOND;
    until = (struct timespec){until.tv_sec + nanoseconds / SECOND, nanoseconds % SECOND};
    pthread_mutex_lock(&search->mutex);
    if (!search->oldest && !search->has_ended)
        pthread_cond_timedwait(&search->changed, &search->mutex, &until);
    bool has_more = search->oldest || !search->has_ended;
    pthread_mutex_unlock(&search->mutex);
    return has_more;
}

Report *search_thread_take(SearchThread *search)
{
    pthread_mutex_lock(&search->mutex);
    Report *report = search->oldest;
    if (report)
        search->oldest = report->next;
    pthread_mutex_unlock(&search->mutex);
    return report;
}

bool search_thread_finish(SearchThread *search, tertius_result *result, tertius_error *error)
{
    search_thread_stop(search);
    pthread_join(search->thread, NULL);
    *result = search->result;
    *error = search->error;
    release(search);
    return error->code == TERTIUS_OK;
}
