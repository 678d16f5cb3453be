/* An engine's life. */
#include "api/engine.h"

#include <string.h>

#include "kernel/kernel.h"
#include "platform/platform.h"
#include "support/error.h"

tertius_engine *tertius_engine_new(tertius_error *error)
{
    library_prepare();
    tertius_engine *engine = pages_allocate(sizeof *engine);
    if (engine) {
        engine->settings = default_settings();
        engine->entropy = scramble((uint64_t)clock_now_ms()) ^ (uintptr_t)engine;
        engine->search.pool = pool_new();
        if (engine->search.pool &&
            table_resize(&engine->search.table, (uint64_t)engine->settings.hash_mib)) {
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
    table_free(&engine->search.table);
    pages_free(engine, sizeof *engine);
}

static void forget(Worker *worker, void *context)
{
    Search *search = context;
    table_clear_part(&search->table, worker->index, pool_size(search->pool));
    memset(&worker->memory, 0, sizeof worker->memory);
}

void engine_forget(tertius_engine *engine)
{
    pool_run(engine->search.pool, forget, &engine->search);
    engine->search.table.age = 0;
    engine->has_learnt = false;
}

void tertius_engine_new_game(tertius_engine *engine)
{
    if (engine->has_learnt)
        engine_forget(engine);
}
