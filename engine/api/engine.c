/* An engine's life, and what setting an option does to it. */
#include "api/engine.h"

#include <string.h>

#include "api/options.h"
#include "kernel/kernel.h"
#include "network/file.h"
#include "platform/platform.h"
#include "support/error.h"

tertius_engine *tertius_engine_new(tertius_error *error)
{
    library_prepare();
    tertius_engine *engine = pages_allocate(sizeof *engine);
    if (engine) {
        engine->settings = default_settings();
        engine->favourite = EVERYBODY;
        engine->entropy = scramble((uint64_t)clock_now_ms()) ^ (uintptr_t)engine;
        engine->search.pool = pool_new(ALPHABETA_THREAD_SIZE);
        if (engine->search.pool &&
            hash_resize(&engine->search.hash, (uint64_t)engine->settings.hash_mib)) {
            engine_forget(engine);
            return engine;
        }
    }
    tertius_engine_free(engine);
    fail(error, TERTIUS_ERROR_MEMORY, "no memory for an engine");
    return NULL;
}

void tertius_engine_free(tertius_engine *engine)
{
    if (!engine)
        return;
    pool_free(engine->search.pool);
    hash_free(&engine->search.hash);
    network_free(engine->network);
    pages_free(engine, sizeof *engine);
}

void engine_forget(tertius_engine *engine)
{
    hash_clear(&engine->search.hash, engine->search.pool);
    alphabeta_forget(&engine->alphabeta, engine->search.pool);
    mcts_forget(&engine->tree);
    engine->has_learnt = false;
}

void tertius_engine_new_game(tertius_engine *engine)
{
    if (engine->has_learnt)
        engine_forget(engine);
}

static bool set_threads(tertius_engine *engine, int threads, tertius_error *error)
{
    return pool_resize(engine->search.pool, threads) ||
           fail(error, TERTIUS_ERROR_MEMORY, "cannot start %d threads; keeping %d", threads,
                engine->settings.threads);
}

static bool set_hash(tertius_engine *engine, int mebibytes, tertius_error *error)
{
    if (!hash_resize(&engine->search.hash, (uint64_t)mebibytes))
        return fail(error, TERTIUS_ERROR_MEMORY, "no memory for a Hash of %d MiB; keeping %d MiB",
                    mebibytes, engine->settings.hash_mib);
    engine_forget(engine);
    return true;
}

void engine_replace_network(tertius_engine *engine, Network *network)
{
    if (network || engine->network)
        tertius_engine_new_game(engine);
    network_free(engine->network);
    engine->network = network;
}

static bool set_network(tertius_engine *engine, const char *path, tertius_error *error)
{
    bool wants_built_in = !path || !*path || strcmp(path, "<empty>") == 0;
    Network *network = wants_built_in ? NULL : network_load(path, error);
    if (!wants_built_in && !network)
        return false;
    engine_replace_network(engine, network);
    return true;
}

bool tertius_engine_set_option(tertius_engine *engine, const char *name, const char *value,
                               tertius_error *error)
{
    Settings wanted = engine->settings;
    Effect effect;
    if (!read_option(&wanted, name, value, &effect, error) ||
        (effect == RESIZES_POOL && !set_threads(engine, wanted.threads, error)) ||
        (effect == RESIZES_HASH && !set_hash(engine, wanted.hash_mib, error)) ||
        (effect == LOADS_NETWORK && !set_network(engine, value, error)))
        return false;
    if (effect == CLEARS_HASH)
        tertius_engine_new_game(engine);
    engine->settings = wanted;
    return true;
}
