/* Iterative deepening over the root moves. Every thread runs it, and they help each other only
 * through the table (Lazy SMP); the calling thread's result is the search's. */
#include "kernel/kernel.h"
#include "platform/platform.h"
#include "search/margins.h"
#include "search/pool.h"
#include "search/tree.h"

static void start_worker(Worker *worker, Search *search)
{
    worker->search = search;
    worker->table = search->table;
    worker->salt = search->salt;
    worker->root_player = search->root.turn;
    worker->selective = search->settings.selective;
    worker->opps = search->settings.opps;
    worker->persona = search->persona;
    worker->depth = worker->selective_depth = 0;
    for (int ply = 0; ply <= MAX_PLY; ply++)
        worker->nodes[ply].killer = NO_MOVE;
    Node *root = worker->nodes;
    *root = (Node){.position = search->root,
                   .accumulator = accumulate(&search->root),
                   .list_end = worker->lists,
                   .reversible_plies = search->past.count,
                   .follows_repetition = search->past.may_have_repeated};
    guard_king(&root->guard, &root->position);

    int score =
        value_for(&search->root, search->kernel->strengths(&search->root), worker->root_player);
    for (int i = 0; i < search->move_count; i++) {
        /* Each helper starts elsewhere, so that the threads do not all do the same work. */
        int start = worker->index * search->move_count / pool_size(search->pool);
        worker->root_order[i] = (uint16_t)((start + i) % search->move_count);
        RootMove *move = &worker->root_moves[i];
        move->score = score;
        move->depth = 0;
        move->pv.length = 1;
        move->pv.moves[0] = search->moves[i];
    }
}

static void promote(Worker *worker, int from, int to)
{
    uint16_t index = worker->root_order[from];
    memmove(&worker->root_order[to + 1], &worker->root_order[to],
            (size_t)(from - to) * sizeof index);
    worker->root_order[to] = index;
}

/* Brings the best of the moves from `rank` on to that rank, and returns its score. */
static int search_root(Worker *worker, int rank, int alpha, int beta)
{
    const Search *search = worker->search;
    int best = -INFINITE_SCORE;
    for (int i = rank; i < search->move_count && best < beta; i++) {
        RootMove *move = ranked_move(worker, i);
        int score = search->kernel->search_move(worker, move->pv.moves[0], alpha, beta,
                                                worker->depth, i - rank);
        if (worker->stopped)
            break;
        best = max_int(best, score);
        if (score > alpha) {
            alpha = move->score = score;
            move->depth = worker->depth;
            extend_line(&move->pv, move->pv.moves[0], &worker->nodes[1].pv);
            promote(worker, i, rank);
        }
    }
    return best;
}

/* Aspiration: a narrow window around the last score is quicker, and is widened when it fails. */
static void search_line(Worker *worker, int rank)
{
    int alpha = -INFINITE_SCORE, beta = INFINITE_SCORE, margin = ASPIRATION_WINDOW;
    int score = ranked_move(worker, rank)->score;
    if (worker->depth >= ASPIRATION_DEPTH && worker->search->settings.algorithm != MAXN &&
        !is_decisive(score)) {
        alpha = score - margin;
        beta = score + margin;
    }
    while (score = search_root(worker, rank, alpha, beta), !worker->stopped) {
        margin *= 2;
        if (score <= alpha)
            alpha = max_int(score - margin, -INFINITE_SCORE);
        else if (score >= beta)
            beta = min_int(score + margin, INFINITE_SCORE);
        else
            break;
    }
}

static int line_count(const Worker *worker)
{
    const Search *search = worker->search;
    return min_int(search->settings.multi_pv, search->move_count);
}

static void search_lines(Worker *worker)
{
    for (int rank = 0; rank < line_count(worker) && !worker->stopped; rank++) {
        search_line(worker, rank);
        /* A selective search can rate a later line above an earlier one. */
        for (int i = rank; i > 0 && !worker->stopped &&
                           ranked_move(worker, i)->score > ranked_move(worker, i - 1)->score;
             i--)
            promote(worker, i, i - 1);
    }
}

static void report_lines(Worker *worker, tertius_result *result)
{
    for (int rank = 0; rank < line_count(worker); rank++)
        if (rank == 0 || ranked_move(worker, rank)->depth > 0)
            report_line(worker, rank, result);
}

static bool has_time_for_iteration(const Search *search, int stable_iterations)
{
    if (search->pondering)
        return true;
    bool on_clock = search->budget.usual_ms != UNLIMITED_MS;
    return !(on_clock && search->move_count == 1) &&
           budget_allows_iteration(search->budget, search_clock_ms(search), stable_iterations);
}

static void lead(Worker *worker, tertius_result *result)
{
    const Search *search = worker->search;
    int stable_iterations = 0;
    do {
        worker->depth++;
        search_lines(worker);
        stable_iterations =
            ranked_move(worker, 0)->pv.moves[0] == result->best ? stable_iterations + 1 : 0;
        report_lines(worker, result);
        worker_poll(worker);
    } while (!worker->stopped && worker->depth < search->depth_limit &&
             has_time_for_iteration(search, stable_iterations));
}

/* Asks for a win in one move, then in two, and so on, with an exact paranoid search whose window
 * admits nothing else. The first ply only finds a move to give if there is no win. */
static void prove_mate(Worker *worker, tertius_result *result)
{
    worker->depth = 1;
    search_line(worker, 0);
    for (int moves = 1; moves <= worker->search->mate_limit && !worker->stopped; moves++) {
        worker->depth = PLAYERS * moves;
        int slowest = win_at(worker->depth);
        if (search_root(worker, 0, slowest - 1, INFINITE_SCORE) >= slowest)
            break;
    }
    if (worker->index == 0)
        report_line(worker, 0, result);
}

static void help(Worker *worker)
{
    while (!worker->stopped && worker->depth < worker->search->depth_limit) {
        worker->depth++;
        search_lines(worker);
    }
}

typedef struct Task {
    Search *search;
    tertius_result *result;
} Task;

static void deepen(Worker *worker, void *context)
{
    const Task *task = context;
    start_worker(worker, task->search);
    worker_poll(worker);
    if (task->search->mate_limit)
        prove_mate(worker, task->result);
    else if (worker->index == 0)
        lead(worker, task->result);
    else
        help(worker);
    if (worker->index == 0)
        atomic_store_explicit(&task->search->stop, true, memory_order_relaxed);
}

void search_run(Search *search, tertius_result *result)
{
    atomic_store(&search->stop, false);
    for (int i = 0; i < pool_size(search->pool); i++) {
        Worker *worker = pool_worker(search->pool, i);
        worker->node_count = 0;
        atomic_store(&worker->published_node_count, 0);
    }
    pool_run(search->pool, deepen, &(Task){search, result});
}
