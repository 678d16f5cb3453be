#include "perft.h"

#include "platform/platform.h"

#include <inttypes.h>

/* Perft scripts for other engines end in "go perft 4, quit" and expect the count. */
enum { GRACE_AFTER_QUIT_MS = 300 };

typedef struct Perft {
    Context *context;
    const tertius_position *position;
    size_t moves_reported;
    bool stopped;
} Perft;

static tertius_signal on_poll(void *user)
{
    Perft *self = user;
    InboxNews news = attend_to_input(self->context, false);
    self->stopped = news.heard[SIGNAL_STOP] ||
                    (news.heard[SIGNAL_QUIT] &&
                     clock_now_ms() - self->context->running->arrival_ms > GRACE_AFTER_QUIT_MS);
    return self->stopped ? TERTIUS_STOP : TERTIUS_CONTINUE;
}

static void on_move(void *user, tertius_move move, uint64_t leaves)
{
    Perft *self = user;
    char text[TERTIUS_MOVE_TEXT_SIZE];
    tertius_move_text(self->position, move, TERTIUS_COORDINATES, text);
    output_line(&self->context->out, "%s: %" PRIu64, text, leaves);
    self->moves_reported++;
}

static void count_leaves(Perft *self, int depth)
{
    Output *out = &self->context->out;
    tertius_callbacks callbacks = {.user = self, .poll = on_poll, .on_perft_move = on_move};
    tertius_error error;
    uint64_t leaves;
    if (!tertius_engine_perft(self->context->engine, self->position, depth, &callbacks, &leaves,
                              &error)) {
        output_error(out, SESSION_FAILED, "%s", error.message);
        return;
    }
    tertius_move moves[TERTIUS_MAX_MOVES];
    if (self->stopped && self->moves_reported < tertius_position_moves(self->position, moves))
        output_line(out, "info string perft was stopped: the total covers only the moves above");
    output_line(out, "Nodes searched: %" PRIu64, leaves);
}

void run_perft(Context *self, const char *arguments)
{
    int depth;
    if (!read_depth(&self->out, "go perft", arguments, 0, &depth))
        return;
    Perft job = {.context = self, .position = game_position(&self->game, &self->out)};
    if (job.position)
        count_leaves(&job, depth);
}
