/* Iterative deepening over the root moves. Every thread runs it, and they share the work
 * through the table and their claims; the calling thread's result is the search's. */
#include "kernel/kernel.h"
#include "platform/platform.h"
#include "search/margins.h"
#include "search/pool.h"
#include "search/tree.h"

static void start_worker(Worker *worker, Search *search)
{
    worker->search = search;
    worker->network = search->network;
    worker->table = search->table;
    worker->salt = search->salt;
    worker->root_player = search->root.turn;
    worker->selective = search->settings.selective;
    worker->has_company = pool_size(search->pool) > 1;
    worker->opps = search->settings.opps;
    worker->persona = search->persona;
    worker->depth = worker->selective_depth = 0;
    worker->par = (Par){0};
    for (int ply = 0; ply <= MAX_PLY; ply++)
        worker->nodes[ply].killer = NO_MOVE;
    plant_root(worker, &search->root);
    worker->nodes->reversible_plies = search->past.count;
    worker->nodes->follows_repetition = search->past.may_have_repeated;

    int score = search->values.of[worker->root_player];
    for (int i = 0; i < search->move_count; i++) {
        worker->root_order[i] = (uint16_t)i;
        RootMove *move = &worker->root_moves[i];
        move->score = score;
        move->depth = 0;
        move->risk = UNKNOWN_RISK;
        move->outlook = (Outlook){0};
        move->effort = 0;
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

typedef struct RootLoop {
    int rank; /* the one to be filled */
    int alpha, beta, best, tried;
} RootLoop;

static void try_root_move(Worker *worker, RootLoop *loop, int place)
{
    RootMove *move = ranked_move(worker, place);
    uint64_t nodes_before = worker->node_count;
    int score = worker->search->kernel->search_move(worker, move, loop->alpha, loop->beta,
                                                    worker->depth, loop->tried++);
    move->effort += worker->node_count - nodes_before;
    if (worker->stopped)
        return;
    loop->best = max_int(loop->best, score);
    if (score > loop->alpha) {
        loop->alpha = move->score = score;
        move->depth = worker->depth;
        extend_line(&move->pv, move->pv.moves[0], &worker->nodes[1].pv);
        promote(worker, place, loop->rank);
    }
}

static void try_or_put_off(Worker *worker, RootLoop *loop, int place)
{
    Claims *claims = &worker->search->claims;
    RootMove *move = ranked_move(worker, place);
    Claim claim = claim_for(table_key(worker, worker->nodes), move->pv.moves[0]);
    bool shares = worker->has_company && loop->tried > 0;
    move->is_put_off = shares && !try_claim(claims, claim);
    if (move->is_put_off)
        return;
    try_root_move(worker, loop, place);
    if (shares)
        release_claim(claims, claim);
}

/* Brings the best of the moves from `rank` on to that rank, and returns its score. */
static int search_root(Worker *worker, int rank, int alpha, int beta)
{
    RootLoop loop = {.rank = rank, .alpha = alpha, .beta = beta, .best = -INFINITE_SCORE};
    int move_count = worker->search->move_count;
    for (int i = rank; i < move_count && loop.best < beta && !worker->stopped; i++)
        try_or_put_off(worker, &loop, i);
    for (int i = rank; i < move_count && loop.best < beta && !worker->stopped; i++)
        if (ranked_move(worker, i)->is_put_off)
            try_root_move(worker, &loop, i);
    return loop.best;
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

/* A move that was hard to refute is the likeliest to be the next best. */
static void sort_by_effort(Worker *worker)
{
    for (int i = line_count(worker); i < worker->search->move_count; i++) {
        int place = i;
        while (place > line_count(worker) &&
               ranked_move(worker, place - 1)->effort < ranked_move(worker, i)->effort)
            place--;
        promote(worker, i, place);
    }
}

static void search_lines(Worker *worker)
{
    sort_by_effort(worker);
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
