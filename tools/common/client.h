/* A UCI3 engine in a child process, past its handshake. Searches are driven through its Process,
 * and their lines are read with uci.h. Error messages leave out the engine's name. */
#ifndef TERTIUS_TOOLS_CLIENT_H
#define TERTIUS_TOOLS_CLIENT_H

#include "common/process.h"
#include "common/uci.h"

typedef struct Client Client;

/* Starts the program, sends `uci`, and reads its name and options up to `uciok`. */
Client *client_start(const ProcessSpec *spec, Deadline deadline, tertius_error *error);

/* Sends `quit`, and then does as process_free. */
void client_free(Client *client, Deadline deadline);

Process *client_process(const Client *client);

/* From `id name`; empty if the engine gave none. */
const char *client_name(const Client *client);

/* The engine's options from index 0, or by name in any letter case; NULL if there is none. */
const UciOption *client_option_at(const Client *client, size_t index);
const UciOption *client_find_option(const Client *client, const char *name);

/* Refuses an option that the engine lacks and a value that it does not offer. A button is pressed
 * unless `value`, which may then be NULL, is "false". */
bool client_set_option(Client *client, const char *name, const char *value, Deadline deadline,
                       tertius_error *error);

/* Sets UCI_Variant and UCI_Chess960. An engine without them plays plain "classic" only. */
bool client_set_rules(Client *client, const char *variant, bool chess960, Deadline deadline,
                      tertius_error *error);

/* Sends one line. */
bool client_send(Client *client, const char *line, Deadline deadline, tertius_error *error);

/* Sends `isready` and drops all lines up to `readyok`. Fails if one of them was an
 * `info string error:` line, with that cause and the code TERTIUS_ERROR_INVALID. */
bool client_synchronise(Client *client, Deadline deadline, tertius_error *error);

/* Says in `error` how a wait for `awaited`, such as "bestmove", went wrong. Returns false. */
bool client_explain(Client *client, ProcessStatus status, const char *awaited,
                    tertius_error *error);

#endif
