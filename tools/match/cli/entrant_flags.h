/* The settings of -engine and -each. */
#ifndef TERTIUS_MATCH_ENTRANT_FLAGS_H
#define TERTIUS_MATCH_ENTRANT_FLAGS_H

#include "match/support/arguments.h"
#include "match/tournament/config.h"

/* Finds them in the config's argv. On failure, `arguments` is left after the word at fault. */
bool entrant_flags_read(Config *config, Arguments *arguments);

#endif
