/* The engines named on the command line. The page knows them by index, and never their commands. */
#ifndef TERTIUS_GUI_ROSTER_H
#define TERTIUS_GUI_ROSTER_H

#include "common/client.h"

#include <jansson.h>

enum { ROSTER_LIMIT = 32, HANDSHAKE_MS = 10000 };

/* Starts as all zeros, which is empty. */
typedef struct Roster {
    size_t count;
    const char **commands[ROSTER_LIMIT];
    json_t *descriptions[ROSTER_LIMIT]; /* EngineInfo in page/types.d.ts */
} Roster;

/* Runs the engine once, to learn its name and what it offers. */
bool roster_add(Roster *roster, const char *command, tertius_error *error);
void roster_clear(Roster *roster);

/* Different for each engine. */
const char *roster_name(const Roster *roster, size_t engine);
json_t *roster_json(const Roster *roster);

#endif
