/* Running the playouts on all threads, and deciding when to report and when to stop. */
#include "search/mcts/mcts.h"

#include "search/mcts/lines.h"
#include "search/mcts/root.h"
#include "support/fixed_point.h"

enum {
    BATCH = 32,       /* playouts between two looks at the lines */
    FIRST_GRACE = 32, /* nodes */
    MOST_IDLE = 16,   /* playouts for each node of a limit; one that meets a proof adds none */
    PLAYOUTS_PER_MIB = 3000, /* that fill half of the arena */
    REPORT_NODES = 1 << 18,
};

/* The calling thread's account of the search, which outlasts a pause to make room. */
typedef struct Run {
    Walker leader;
    int depth;
    Move best;
    uint64_t best_since;  /* in playouts */
    uint64_t next_report; /* in nodes */
} Run;

static void start_walker(Walker *walker, Tree *tree, Search *search, Thread *thread)
{
    *walker = (Walker){.tree = tree,
                       .search = search,
                       .thread = thread,
                       .parameters = search->settings.parameters,
                       .has_company = pool_size(search->pool) > 1,
                       .steps[0].key = search->root.key};
}

/* A tree that has outgrown its memory cannot get any wider, and left alone it would get no deeper.
 * So from then on every other batch keeps closer to the best moves, the more so the longer it runs.
 */
static int narrowing_for(const Walker *walker)
{
    enum { MOST_NARROWING = 9 * LOG_ONE / 2 }; /* with more, a playout is one long guess */
    const Search *search = walker->search;
    uint64_t fillings = walker->playouts * (uint64_t)pool_size(search->pool) /
                        (PLAYOUTS_PER_MIB * search->hash.mebibytes);
    if (fillings == 0 || walker->narrowing > 0)
        return 0;
    return fillings > UINT16_MAX ? MOST_NARROWING
                                 : min_int(2 * log2_fixed((uint32_t)fillings) / 3, MOST_NARROWING);
}

/* Line r gets the playouts that choose among the candidates from rank r on. */
static void play_batch(Walker *walker)
{
    const Routines *routines = walker->search->routines;
    int lines = line_count(walker);
    walker->narrowing = narrowing_for(walker);
    uint64_t share = (uint64_t)max_int(1, BATCH / lines), limit = walker->search->node_limit;
    for (int rank = 0; rank < lines && walker->thread->node_count < limit; rank++) {
        uint64_t left = (limit - walker->thread->node_count - 1) / (uint64_t)(lines - rank) + 1;
        routines->play_out(walker, rank, (int)(left < share ? left : share));
    }
    rank_candidates(walker);
}

static uint64_t playouts_for_depth(uint64_t depth)
{
    enum { FACTOR = 6, MOST = 1000000 };
    uint64_t playouts = FACTOR * depth * depth * depth * depth;
    return playouts < MOST ? playouts : MOST;
}

/* This thread's part of so many playouts, since it knows only how deep its own have gone. */
static uint64_t share_of(uint64_t playouts, uint64_t own_nodes, uint64_t all_nodes)
{
    return (playouts * (own_nodes + 1) + all_nodes) / (all_nodes + 1);
}

/* The greatest ply that enough playouts have reached. One that ends in a proof has seen the end of
 * the game, and so reaches every ply. */
static int depth_of(const Walker *walker)
{
    uint64_t own_nodes = walker->thread->node_count, all_nodes = search_node_count(walker->search);
    uint64_t beyond = walker->playouts;
    int depth = 0;
    while (depth < TERTIUS_MAX_DEPTH &&
           beyond >= share_of(playouts_for_depth((uint64_t)depth + 1), own_nodes, all_nodes))
        beyond -= walker->reached[++depth];
    return depth;
}

/* Of the usual time: the less, the longer the best move has stood. */
static int time_percent(Run *run)
{
    Walker *leader = &run->leader;
    Move best = move_of(candidate_at(leader, 0));
    if (best != run->best)
        run->best_since = leader->playouts;
    run->best = best;
    int sure = leader->parameters.sure_percent, unsure = leader->parameters.unsure_percent;
    return sure + (int)((uint64_t)(unsure - sure) * run->best_since / (leader->playouts + 1));
}

static bool has_done_enough(Run *run)
{
    const Walker *leader = &run->leader;
    const Search *search = leader->search;
    return !search_has_time(search, time_percent(run)) || run->depth >= search->depth_limit ||
           is_solved(leader) || leader->playouts / MOST_IDLE >= search->node_limit;
}

static void lead(Run *run)
{
    Walker *leader = &run->leader;
    Search *search = leader->search;
    while (!leader->thread->stopped && !arena_is_full(&leader->tree->arena)) {
        play_batch(leader);
        search_poll(search, leader->thread);
        leader->thread->grace = 0;
        int depth = min_int(depth_of(leader), search->depth_limit);
        uint64_t nodes = leader->thread->node_count;
        bool is_news = depth > run->depth || nodes >= run->next_report;
        run->depth = max_int(depth, run->depth);
        if (has_done_enough(run))
            leader->thread->stopped = true;
        if (is_news && !leader->thread->stopped) {
            report_lines(leader, max_int(run->depth, 1));
            run->next_report = nodes + REPORT_NODES;
        }
    }
    if (leader->thread->stopped)
        atomic_store_explicit(&search->stop, true, memory_order_relaxed);
}

static void help(const Run *run, Thread *thread)
{
    Walker walker;
    start_walker(&walker, run->leader.tree, run->leader.search, thread);
    list_candidates(&walker);
    for (search_poll(walker.search, thread);
         !thread->stopped && !arena_is_full(&walker.tree->arena);
         search_poll(walker.search, thread))
        play_batch(&walker);
}

static void walk(Thread *thread, void *context)
{
    if (thread->index == 0)
        lead(context);
    else
        help(context, thread);
}

void mcts_run(Tree *tree, Search *search)
{
    Run run = {0};
    Walker *leader = &run.leader;
    search_start(search, BATCH);
    start_walker(leader, tree, search, pool_thread(search->pool, 0));
    leader->thread->grace = FIRST_GRACE;
    search_poll(search, leader->thread);
    plant_tree(leader);
    list_candidates(leader);
    rank_candidates(leader);
    while (pool_run(search->pool, walk, &run), !leader->thread->stopped)
        make_room(tree);
    rank_candidates(leader);
    report_lines(leader, is_solved(leader) ? search->depth_limit : max_int(run.depth, 1));
}
