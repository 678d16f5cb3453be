/* Iterative deepening over the root moves. Every thread runs it, and they share the work
 * through the table and their claims; the calling thread's result is the search's. */
#include "search/alphabeta/margins.h"
#include "search/alphabeta/tree.h"

enum { NODES_BETWEEN_POLLS = 1024, FIRST_PLY_GRACE = 4096 };

const size_t ALPHABETA_THREAD_SIZE = sizeof(Worker);

static void start_worker(Worker *worker, AlphaBeta *shared, Search *search)
{
    worker->shared = shared;
    worker->search = search;
    worker->network = search->network;
    worker->table = shared->table;
    worker->salt = shared->salt;
    worker->root_player = search->root.turn;
    worker->selective = search->settings.selective;
    worker->has_company = pool_size(search->pool) > 1;
    worker->opps = search->settings.opps;
    worker->persona = search->persona;
    worker->depth = worker->selective_depth = 0;
    worker->thread.grace = FIRST_PLY_GRACE;
    for (int ply = 0; ply <= MAX_PLY; ply++)
        worker->nodes[ply].killer = NO_MOVE;
    plant_root(worker, &search->root);
    worker->nodes->reversible_plies = search->past.count;
    worker->nodes->follows_repetition = search->past.may_have_repeated;

    int score = searches_duel(worker) ? shared->lead : shared->values.of[worker->root_player];
    for (int i = 0; i < search->move_count; i++) {
        worker->root_order[i] = (uint16_t)i;
        RootMove *move = &worker->root_moves[i];
        move->score = score;
        move->depth = 0;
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
    uint64_t nodes_before = worker->thread.node_count;
    int score = worker->search->routines->search_move(worker, move->pv.moves[0], loop->alpha,
                                                      loop->beta, worker->depth, loop->tried++);
    move->effort += worker->thread.node_count - nodes_before;
    if (worker->thread.stopped)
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
    Claims *claims = &worker->shared->claims;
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
    for (int i = rank; i < move_count && loop.best < beta && !worker->thread.stopped; i++)
        try_or_put_off(worker, &loop, i);
    for (int i = rank; i < move_count && loop.best < beta && !worker->thread.stopped; i++)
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
    while (score = search_root(worker, rank, alpha, beta), !worker->thread.stopped) {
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
    for (int rank = 0; rank < line_count(worker) && !worker->thread.stopped; rank++) {
        search_line(worker, rank);
        /* A selective search can rate a later line above an earlier one. */
        for (int i = rank; i > 0 && !worker->thread.stopped &&
                           ranked_move(worker, i)->score > ranked_move(worker, i - 1)->score;
             i--)
            promote(worker, i, i - 1);
    }
}

static void report_lines(Worker *worker)
{
    for (int rank = 0; rank < line_count(worker); rank++)
        if (rank == 0 || ranked_move(worker, rank)->depth > 0)
            report_root_move(worker, rank);
}

/* After this much of the usual time no iteration starts. A best move that has stood needs less. */
static int time_percent(int stable_iterations)
{
    static const int PERCENT[] = {110, 90, 75, 65, 55};
    return PERCENT[min_int(stable_iterations, COUNT_OF(PERCENT) - 1)];
}

static void lead(Worker *worker)
{
    const Search *search = worker->search;
    int stable_iterations = 0;
    do {
        worker->depth++;
        search_lines(worker);
        stable_iterations =
            ranked_move(worker, 0)->pv.moves[0] == search->result.best ? stable_iterations + 1 : 0;
        report_lines(worker);
        search_poll(worker->search, &worker->thread);
        worker->thread.grace = 0;
    } while (!worker->thread.stopped && worker->depth < search->depth_limit &&
             search_has_time(search, time_percent(stable_iterations)));
}

/* Asks for a win in one move, then in two, and so on, with an exact paranoid search whose window
 * admits nothing else. The first ply only finds a move to give if there is no win. */
static void prove_mate(Worker *worker)
{
    worker->depth = 1;
    search_line(worker, 0);
    worker->thread.grace = 0;
    for (int moves = 1; moves <= worker->search->mate_limit && !worker->thread.stopped; moves++) {
        worker->depth = PLAYERS * moves;
        int slowest = win_at(worker->depth);
        if (search_root(worker, 0, slowest - 1, INFINITE_SCORE) >= slowest)
            break;
    }
    if (worker->thread.index == 0)
        report_root_move(worker, 0);
}

static void help(Worker *worker)
{
    while (!worker->thread.stopped && worker->depth < worker->search->depth_limit) {
        worker->depth++;
        search_lines(worker);
    }
}

typedef struct Task {
    AlphaBeta *shared;
    Search *search;
} Task;

static void deepen(Thread *thread, void *context)
{
    const Task *task = context;
    Worker *worker = worker_of(thread);
    start_worker(worker, task->shared, task->search);
    search_poll(task->search, thread);
    if (task->search->mate_limit)
        prove_mate(worker);
    else if (thread->index == 0)
        lead(worker);
    else
        help(worker);
    if (thread->index == 0)
        atomic_store_explicit(&task->search->stop, true, memory_order_relaxed);
}

/* Moves that throw the game away go last, lest one be played for want of time.
 * A selective search drops them, unless it needs them for its lines or has no others. */
static void put_safe_moves_first(Search *search)
{
    int safe = 0;
    for (int i = 0; i < search->move_count; i++) {
        Move move = search->moves[i];
        if (!is_reckless(&search->root, move)) {
            search->moves[i] = search->moves[safe];
            search->moves[safe++] = move;
        }
    }
    if (search->settings.selective && safe > 0)
        search->move_count = clamp_int(search->settings.multi_pv, safe, search->move_count);
}

void alphabeta_run(AlphaBeta *shared, Search *search)
{
    Features features;
    search->routines->list_features(&search->root, &features);
    shared->values = values_of(search->network, &search->root, &features);
    shared->lead = duel_lead(&search->root, outputs_of(search->network, &search->root, &features),
                             search->root.turn);
    hints_fill(&shared->hints, search->network, &search->root, &features);
    shared->salt = search_salt(search);
    table_attach(&shared->table, search->hash);
    shared->table.age++;
    put_safe_moves_first(search);
    search_start(search, NODES_BETWEEN_POLLS);
    pool_run(search->pool, deepen, &(Task){shared, search});
}

static void forget(Thread *thread, void *context)
{
    (void)context;
    memset(&worker_of(thread)->memory, 0, sizeof(Memory));
}

void alphabeta_forget(AlphaBeta *shared, Pool *pool)
{
    pool_run(pool, forget, NULL);
    shared->table.age = 0;
}
