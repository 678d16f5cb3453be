/* The state that commands work on. Only the thread that runs them touches it. */
#ifndef PROTOCOL_CONTEXT_H
#define PROTOCOL_CONTEXT_H

#include "game.h"
#include "inbox.h"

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

/* For work that takes time: answers `isready`, and tells which signals have come. */
InboxNews attend_to_input(Context *self, bool wait);

/* Reads arguments that are one depth, `least` or more, or reports an error. */
bool read_depth(Output *out, const char *command_name, const char *arguments, int least,
                int *depth);

static inline uint64_t nodes_per_second(uint64_t nodes, int64_t time_ms)
{
    return nodes * 1000 / (uint64_t)(time_ms > 0 ? time_ms : 1);
}

#endif
