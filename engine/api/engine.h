/* What stands behind the public tertius_engine. */
#ifndef API_ENGINE_H
#define API_ENGINE_H

#include "search/pool.h"

struct tertius_engine {
    Search search;
    Settings settings;
    bool has_learnt; /* false while the table and the threads' memories are blank */
};

Settings default_settings(void);

/* Blanks the table and the threads' memories, on all threads. */
void engine_forget(tertius_engine *engine);

#endif
