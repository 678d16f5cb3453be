/* When to stop: the limits, and the client's word. */
#include "platform/platform.h"
#include "search/pool.h"

enum {
    NODES_BETWEEN_POLLS = 1024,
    FIRST_PLY_GRACE = 4096, /* nodes in which to find a sensible move, whatever the clock says */
};

uint64_t search_node_count(const Search *search)
{
    uint64_t nodes = pool_worker(search->pool, 0)->node_count;
    for (int i = 1; i < pool_size(search->pool); i++)
        nodes += atomic_load_explicit(&pool_worker(search->pool, i)->published_node_count,
                                      memory_order_relaxed);
    return nodes;
}

int64_t search_clock_ms(const Search *search)
{
    return clock_now_ms() - search->clock_started_ms;
}

static bool client_or_clock_says_stop(Search *search)
{
    const tertius_callbacks *callbacks = &search->callbacks;
    tertius_signal signal = callbacks->poll ? callbacks->poll(callbacks->user) : TERTIUS_CONTINUE;
    if (search->pondering)
        search->clock_started_ms = clock_now_ms();
    search->pondering = signal == TERTIUS_PONDER;
    return signal == TERTIUS_STOP ||
           (!search->pondering && search_clock_ms(search) >= search->budget.most_ms);
}

void worker_poll(Worker *worker)
{
    Search *search = worker->search;
    uint64_t interval = NODES_BETWEEN_POLLS;
    atomic_store_explicit(&worker->published_node_count, worker->node_count, memory_order_relaxed);
    if (worker->index == 0) {
        uint64_t nodes = search_node_count(search);
        bool in_grace = worker->depth <= 1 && worker->node_count < FIRST_PLY_GRACE;
        if ((client_or_clock_says_stop(search) && !in_grace) || nodes >= search->node_limit)
            atomic_store_explicit(&search->stop, true, memory_order_relaxed);
        else if (search->node_limit - nodes < interval)
            interval = search->node_limit - nodes;
    }
    worker->stopped = atomic_load_explicit(&search->stop, memory_order_relaxed);
    worker->next_poll = worker->node_count + interval;
}
