/* The table of commands, and those that answer at once. */
#ifndef PROTOCOL_COMMANDS_H
#define PROTOCOL_COMMANDS_H

#include "context.h"
#include "words.h"

/* Whether it names a command; and whether it names one that plain UCI has too. */
bool is_command(Word name);
bool is_uci_command(Word name);

void run_request(Context *self, const Request *next);

#endif
