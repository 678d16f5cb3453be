/* An engine as the command line enters it in a tournament. */
#ifndef TERTIUS_MATCH_ENTRANT_H
#define TERTIUS_MATCH_ENTRANT_H

#include "match/game/clock.h"
#include "match/support/arguments.h"

typedef struct EngineOption {
    char *name;
    const char *value; /* NULL for a button */
} EngineOption;

typedef struct Entrant {
    char *name;
    bool named; /* by the user */
    const char *command, *arguments, *directory;
    const char **argv, **command_words, **argument_words; /* `argv` points into the other two */
    EngineOption *options;
    size_t option_count;
    Limits limits;
    bool ponders, restarts;
} Entrant;

/* Takes over the name. A later value overrides an earlier one. */
void entrant_set_option(Entrant *entrant, EngineOption given);

/* Once all settings are read: checks them, and makes `argv` and a name. */
bool entrant_finish(Entrant *entrant, Arguments *arguments);

/* The value that it was given for an option, or NULL. */
const char *entrant_option(const Entrant *entrant, const char *name);

/* Of all that bears on its play. */
uint64_t entrant_hash(const Entrant *entrant);

void entrant_free(Entrant *entrant);

#endif
