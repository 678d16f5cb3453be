/* When to stop: the limits, and the client's word. */
#include "platform/platform.h"
#include "search/search.h"

void search_start(Search *search, uint64_t poll_interval)
{
    atomic_store(&search->stop, false);
    for (int i = 0; i < pool_size(search->pool); i++) {
        Thread *thread = pool_thread(search->pool, i);
        thread->stopped = false;
        thread->node_count = thread->next_poll = thread->grace = 0;
        thread->poll_interval = poll_interval;
        atomic_store(&thread->published_node_count, 0);
    }
}

uint64_t search_node_count(const Search *search)
{
    uint64_t nodes = pool_thread(search->pool, 0)->node_count;
    for (int i = 1; i < pool_size(search->pool); i++)
        nodes += atomic_load_explicit(&pool_thread(search->pool, i)->published_node_count,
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

void search_poll(Search *search, Thread *thread)
{
    uint64_t interval = thread->poll_interval;
    atomic_store_explicit(&thread->published_node_count, thread->node_count, memory_order_relaxed);
    if (thread->index == 0) {
        uint64_t nodes = search_node_count(search);
        bool in_grace = thread->node_count < thread->grace;
        if ((client_or_clock_says_stop(search) && !in_grace) || nodes >= search->node_limit)
            atomic_store_explicit(&search->stop, true, memory_order_relaxed);
        else if (search->node_limit - nodes < interval)
            interval = search->node_limit - nodes;
    }
    thread->stopped = atomic_load_explicit(&search->stop, memory_order_relaxed);
    thread->next_poll = thread->node_count + interval;
}

bool search_has_time(const Search *search, int percent)
{
    if (search->pondering)
        return true;
    bool on_clock = search->budget.usual_ms != UNLIMITED_MS;
    return !(on_clock && search->move_count == 1) &&
           budget_allows(search->budget, search_clock_ms(search), percent);
}
