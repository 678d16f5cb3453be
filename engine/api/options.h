/* The table of options, and reading their values. */
#ifndef API_OPTIONS_H
#define API_OPTIONS_H

#include "search/settings.h"
#include "tertius/engine.h"

/* What a new value takes, beside being stored. */
typedef enum Effect { NO_EFFECT, RESIZES_POOL, RESIZES_HASH, CLEARS_HASH, LOADS_NETWORK } Effect;

Settings default_settings(void);

bool read_option(Settings *settings, const char *name, const char *value, Effect *effect,
                 tertius_error *error);

#endif
