#include "search/pool.h"

#include <stdlib.h>

#include "platform/platform.h"

typedef struct Member {
    Pool *pool;
    Thread *thread;
    pthread_t handle;
    bool has_work, dismissed;
} Member;

struct Pool {
    pthread_mutex_t lock;
    pthread_cond_t work_given, work_done;
    Job *job;
    void *context;
    size_t thread_size;
    int size, busy;
    Member members[MAX_THREADS];
};

static void *serve(void *argument)
{
    Member *member = argument;
    Pool *pool = member->pool;
    pthread_mutex_lock(&pool->lock);
    while (!member->dismissed) {
        if (!member->has_work) {
            pthread_cond_wait(&pool->work_given, &pool->lock);
            continue;
        }
        pthread_mutex_unlock(&pool->lock);
        pool->job(member->thread, pool->context);
        pthread_mutex_lock(&pool->lock);
        member->has_work = false;
        if (--pool->busy == 0)
            pthread_cond_signal(&pool->work_done);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

static bool add_member(Pool *pool)
{
    Member *member = &pool->members[pool->size];
    *member = (Member){.pool = pool, .thread = pages_allocate(pool->thread_size)};
    if (!member->thread)
        return false;
    member->thread->index = pool->size;
    if (pool->size > 0 && !thread_start(&member->handle, serve, member)) {
        pages_free(member->thread, pool->thread_size);
        return false;
    }
    pool->size++;
    return true;
}

static void shrink(Pool *pool, int size)
{
    pthread_mutex_lock(&pool->lock);
    for (int i = size; i < pool->size; i++)
        pool->members[i].dismissed = true;
    pthread_cond_broadcast(&pool->work_given);
    pthread_mutex_unlock(&pool->lock);
    while (pool->size > size) {
        Member *member = &pool->members[--pool->size];
        if (pool->size > 0)
            pthread_join(member->handle, NULL);
        pages_free(member->thread, pool->thread_size);
    }
}

Pool *pool_new(size_t thread_size)
{
    Pool *pool = calloc(1, sizeof *pool);
    if (!pool)
        return NULL;
    pool->thread_size = thread_size;
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->work_given, NULL);
    pthread_cond_init(&pool->work_done, NULL);
    if (add_member(pool))
        return pool;
    pool_free(pool);
    return NULL;
}

void pool_free(Pool *pool)
{
    if (!pool)
        return;
    shrink(pool, 0);
    pthread_cond_destroy(&pool->work_done);
    pthread_cond_destroy(&pool->work_given);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

bool pool_resize(Pool *pool, int size)
{
    int old_size = pool->size;
    while (pool->size < size)
        if (!add_member(pool)) {
            shrink(pool, old_size);
            return false;
        }
    shrink(pool, size);
    return true;
}

int pool_size(const Pool *pool)
{
    return pool->size;
}

Thread *pool_thread(const Pool *pool, int index)
{
    return pool->members[index].thread;
}

void pool_run(Pool *pool, Job *job, void *context)
{
    pthread_mutex_lock(&pool->lock);
    pool->job = job;
    pool->context = context;
    pool->busy = pool->size - 1;
    for (int i = 1; i < pool->size; i++)
        pool->members[i].has_work = true;
    pthread_cond_broadcast(&pool->work_given);
    pthread_mutex_unlock(&pool->lock);

    job(pool->members[0].thread, context);

    pthread_mutex_lock(&pool->lock);
    while (pool->busy > 0)
        pthread_cond_wait(&pool->work_done, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
}
