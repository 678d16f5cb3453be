/* From a client's request to a search that is ready to run. */
#include <string.h>

#include "api/engine.h"
#include "api/game.h"
#include "kernel/kernel.h"
#include "platform/platform.h"
#include "search/alphabeta/perft.h"
#include "search/alphabeta/tree.h"
#include "support/error.h"

static_assert((int)TERTIUS_MAX_DEPTH == MAX_DEPTH, "the public limit is the search's");

tertius_limits tertius_limits_none(void)
{
    const int64_t none = TERTIUS_NO_LIMIT;
    return (tertius_limits){.time_ms = {none, none, none},
                            .increment_ms = {none, none, none},
                            .moves_to_go = none,
                            .move_time_ms = none,
                            .depth = none,
                            .nodes = none,
                            .mate = none};
}

static const Network *network_of(const tertius_engine *engine, const Position *position)
{
    return engine->network ? engine->network : built_in_network(position->rules);
}

static Search *start_search(tertius_engine *engine, const tertius_position *game,
                            const tertius_callbacks *callbacks)
{
    Search *search = &engine->search;
    search->started_ms = search->clock_started_ms = clock_now_ms();
    search->pondering = false;
    search->root = *current(game);
    search->steps = game->steps;
    search->step_count = game->count;
    search->settings = engine->settings;
    search->routines = kernel_for(&search->root);
    search->callbacks = callbacks ? *callbacks : (tertius_callbacks){0};
    search->move_count = search->routines->list_moves(&search->root, search->moves);
    return search;
}

static bool restrict_moves(Search *search, const tertius_limits *limits, tertius_error *error)
{
    int kept = 0;
    for (size_t i = 0; i < limits->search_move_count; i++) {
        Move move = limits->search_moves[i];
        if (!search->routines->is_legal(&search->root, move))
            return fail(error, TERTIUS_ERROR_INVALID, "a move to search is not legal here");
        int found = 0;
        while (found < kept && search->moves[found] != move)
            found++;
        if (found == kept)
            search->moves[kept++] = move;
    }
    search->move_count = kept ? kept : search->move_count;
    return true;
}

static int limit_within(int64_t limit, int most)
{
    return limit == TERTIUS_NO_LIMIT || limit > most ? most : limit < 1 ? 1 : (int)limit;
}

static void set_limits(Search *search, const tertius_limits *limits)
{
    search->budget = budget_for(limits, search->root.turn, &search->settings);
    search->depth_limit = limit_within(limits->depth, search->persona.most_depth);
    search->node_limit = limits->nodes == TERTIUS_NO_LIMIT ? UINT64_MAX
                         : limits->nodes < 0               ? 0
                                                           : (uint64_t)limits->nodes;
    if (search->node_limit > search->persona.most_nodes)
        search->node_limit = search->persona.most_nodes;
}

static uint64_t seed_for(tertius_engine *engine)
{
    if (engine->settings.seed)
        return (uint64_t)engine->settings.seed;
    return random_next(&engine->entropy);
}

/* Between two players max-n is minimax, which alpha-beta finds sooner, unless drops give it so many
 * moves that only a policy gets deep. */
static bool suits_alphabeta(const Position *root, int algorithm)
{
    return is_duel(root) && !(has_hands(rules_of(root)) && algorithm == MCTS);
}

/* Several lines are ranked by the points that they show, and a weaker level is no favourite. */
static bool is_ambitious(const Settings *settings)
{
    return settings->ambition && settings->algorithm == MCTS && settings->multi_pv == 1 &&
           settings->skill_level == FULL_SKILL;
}

/* Settles what the options and limits ask for together. */
static void choose_method(tertius_engine *engine, const tertius_limits *limits)
{
    Search *search = &engine->search;
    Settings *settings = &search->settings;
    search->mate_limit =
        limits->mate == TERTIUS_NO_LIMIT ? 0 : limit_within(limits->mate, MAX_DEPTH / PLAYERS);
    if (search->mate_limit)
        settings->selective = false;
    if (!settings->selective) {
        settings->skill_level = FULL_SKILL;
        settings->style = BALANCED;
    }
    if (settings->algorithm == AUTO)
        settings->algorithm = settings->selective ? MCTS : PARANOID;
    if (search->mate_limit || suits_alphabeta(&search->root, settings->algorithm))
        settings->algorithm = PARANOID;
    if (settings->algorithm != BRS)
        settings->opps = (Opps){PLAYERS - 1, MAX_MOVES, MAX_MOVES};
    search->persona =
        persona_for(settings->skill_level, (Style)settings->style, seed_for(engine), &search->root);
    Colour favourite = engine->favourite == EVERYBODY ? search->root.turn : engine->favourite;
    search->favourite = is_ambitious(settings) ? favourite : NOBODY;
    if (settings->algorithm == MCTS)
        persona_for_tree(&search->persona, settings->skill_level);
}

bool tertius_engine_search(tertius_engine *engine, const tertius_position *position,
                           const tertius_limits *limits, const tertius_callbacks *callbacks,
                           tertius_result *result, tertius_error *error)
{
    Search *search = start_search(engine, position, callbacks);
    if (!restrict_moves(search, limits, error))
        return false;
    *result = (tertius_result){.best = TERTIUS_NO_MOVE};
    if (search->move_count == 0)
        return true;
    search->network = network_of(engine, &search->root);
    choose_method(engine, limits);
    set_limits(search, limits);
    past_recall(&search->past, position->steps, position->count);
    engine->has_learnt = true;
    search->result = *result;
    if (search->settings.algorithm == MCTS) {
        mcts_run(&engine->tree, search);
    } else {
        mcts_forget(&engine->tree);
        alphabeta_run(&engine->alphabeta, search);
    }
    *result = search->result;
    return true;
}

bool tertius_engine_perft(tertius_engine *engine, const tertius_position *position, int depth,
                          const tertius_callbacks *callbacks, uint64_t *leaves,
                          tertius_error *error)
{
    if (depth < 0 || depth > MAX_DEPTH)
        return fail(error, TERTIUS_ERROR_LIMIT, "perft takes a depth from 0 to %d, not %d",
                    MAX_DEPTH, depth);
    *leaves = perft_run(start_search(engine, position, callbacks), depth);
    if (engine->settings.perft_hash)
        engine_forget(engine);
    return true;
}

static void evaluate(const Network *network, const Position *now, int values[PLAYERS])
{
    if (now->is_decided) {
        FOR_EACH_PLAYER (player)
            values[player] = ending_value(now, (DatedEnding){ending_of_win(now), 0}, player);
        return;
    }
    Features features;
    kernel_for(now)->list_features(now, &features);
    Values found = values_of(network, now, &features);
    memcpy(values, found.of, sizeof found.of);
}

void tertius_evaluate(const tertius_position *position, int values[TERTIUS_PLAYERS])
{
    evaluate(built_in_network(current(position)->rules), current(position), values);
}

void tertius_engine_evaluate(const tertius_engine *engine, const tertius_position *position,
                             int values[TERTIUS_PLAYERS])
{
    evaluate(network_of(engine, current(position)), current(position), values);
}
