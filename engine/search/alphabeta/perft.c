#include "search/alphabeta/perft.h"

#include "search/alphabeta/worker.h"

/* The kernel counts this many plies at a stretch, unasked whether to stop. */
enum { KERNEL_PLIES = 3, HASHED_KERNEL_PLIES = 2 };

/* One first move. The threads take its replies one by one, so they stay busy to the end. */
typedef struct Branch {
    Search *search;
    Position position;
    int depth, move_count;
    Move moves[MAX_MOVES];
    atomic_int next;
    _Atomic uint64_t leaves;
} Branch;

static bool is_stopped(const Worker *worker, Search *search)
{
    const tertius_callbacks *callbacks = &search->callbacks;
    if (worker->thread.index == 0 && callbacks->poll &&
        callbacks->poll(callbacks->user) == TERTIUS_STOP)
        atomic_store_explicit(&search->stop, true, memory_order_relaxed);
    return atomic_load_explicit(&search->stop, memory_order_relaxed);
}

static uint64_t count_node(Worker *worker, Search *search, Node *node, int depth);

static uint64_t count_children(Worker *worker, Search *search, Node *node, int depth)
{
    if (depth <= (search->settings.perft_hash ? HASHED_KERNEL_PLIES : KERNEL_PLIES))
        return search->routines->count_leaves(&node->position, depth);
    Move *moves = worker->lists + (node - worker->nodes) * MAX_MOVES;
    int move_count = search->routines->list_moves(&node->position, moves);
    uint64_t leaves = 0;
    for (int i = 0; i < move_count && !is_stopped(worker, search); i++) {
        search->routines->play(&node[1].position, &node->position, moves[i]);
        leaves += count_node(worker, search, node + 1, depth - 1);
    }
    return leaves;
}

static uint64_t count_node(Worker *worker, Search *search, Node *node, int depth)
{
    if (!search->settings.perft_hash || depth < HASHED_KERNEL_PLIES)
        return count_children(worker, search, node, depth);
    uint64_t key = node->position.key ^ scramble((uint64_t)depth), leaves;
    Slot *slot = &bucket_of(&worker->table, key)->slots[depth % BUCKET_SLOTS];
    if (slot_read(slot, key, &leaves))
        return leaves;
    leaves = count_children(worker, search, node, depth);
    if (!atomic_load_explicit(&search->stop, memory_order_relaxed))
        slot_write(slot, key, leaves);
    return leaves;
}

static void count_branch(Thread *thread, void *context)
{
    Worker *worker = worker_of(thread);
    Branch *branch = context;
    Search *search = branch->search;
    table_attach(&worker->table, search->hash);
    for (int i; (i = branch->next++) < branch->move_count && !is_stopped(worker, search);) {
        search->routines->play(&worker->nodes->position, &branch->position, branch->moves[i]);
        branch->leaves += count_node(worker, search, worker->nodes, branch->depth - 1);
    }
}

static uint64_t count_first_move(Search *search, Move move, int depth)
{
    if (depth == 1)
        return 1;
    Branch branch = {.search = search, .depth = depth - 1};
    search->routines->play(&branch.position, &search->root, move);
    branch.move_count = search->routines->list_moves(&branch.position, branch.moves);
    pool_run(search->pool, count_branch, &branch);
    return branch.leaves;
}

uint64_t perft_run(Search *search, int depth)
{
    if (depth == 0)
        return 1;
    atomic_store(&search->stop, false);
    uint64_t total = 0;
    for (int i = 0; i < search->move_count; i++) {
        uint64_t leaves = count_first_move(search, search->moves[i], depth);
        if (atomic_load(&search->stop))
            break;
        total += leaves;
        if (search->callbacks.on_perft_move)
            search->callbacks.on_perft_move(search->callbacks.user, search->moves[i], leaves);
    }
    return total;
}
