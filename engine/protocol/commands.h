/* The commands, and the state that they work on. Only the thread that runs them touches it. */
#ifndef PROTOCOL_COMMANDS_H
#define PROTOCOL_COMMANDS_H

#include "game.h"
#include "inbox.h"
#include "words.h"

#include <tertius/engine.h>

typedef struct Context {
    Inbox *inbox;
    const Request *running;
    tertius_engine *engine;
    Game game;
    bool ponder, show_points;
    int64_t last_bestmove_ms;
    Output out;
} Context;

/* Whether it names a command; and whether it names one that plain UCI has too. */
bool is_command(Word name);
bool is_uci_command(Word name);

void run_request(Context *self, const Request *next);

/* For work that takes time: answers `isready`, and tells which signals have come. */
InboxNews attend_to_input(Context *self, bool wait);

/* Reads arguments that are one depth, `least` or more, or reports an error. */
bool read_depth(Output *out, const char *command_name, const char *arguments, int least,
                int *depth);

void list_options(Output *out);
void run_setoption(Context *self, const char *arguments);
void run_go(Context *self, const char *arguments);
void run_perft(Context *self, const char *arguments);
void run_bench(Context *self, const char *arguments);

static inline uint64_t nodes_per_second(uint64_t nodes, int64_t time_ms)
{
    return nodes * 1000 / (uint64_t)(time_ms > 0 ? time_ms : 1);
}

#endif
