#include "bench.h"

#include "bench_positions.h"

#include "platform/platform.h"

#include <inttypes.h>

enum { DEFAULT_BENCH_DEPTH = 8 };

typedef struct Bench {
    Context *context;
    tertius_limits limits;
    uint64_t nodes;
    int64_t time_ms;
    bool stopped;
} Bench;

static tertius_signal on_poll(void *user)
{
    Bench *self = user;
    InboxNews news = attend_to_input(self->context, false);
    self->stopped = news.heard[SIGNAL_STOP] || news.heard[SIGNAL_QUIT];
    return self->stopped ? TERTIUS_STOP : TERTIUS_CONTINUE;
}

static bool search_position(Bench *self, const tertius_position *position, int number,
                            tertius_error *error)
{
    tertius_callbacks callbacks = {.user = self, .poll = on_poll};
    tertius_result result;
    tertius_engine_new_game(self->context->engine);
    int64_t start = clock_now_ms();
    if (!tertius_engine_search(self->context->engine, position, &self->limits, &callbacks, &result,
                               error))
        return false;
    int64_t time_ms = clock_now_ms() - start;
    self->nodes += result.nodes;
    self->time_ms += time_ms;

    Output *out = &self->context->out;
    output_add(out, "position %2d/%d: depth %d, nodes %9" PRIu64 ", time %5" PRId64 ", move",
               number, BENCH_POSITION_COUNT, result.depth, result.nodes, time_ms);
    output_add_move(out, position, result.best);
    output_end_line(out);
    return true;
}

static bool search_all(Bench *self, tertius_error *error)
{
    const Game *rules = &self->context->game;
    bool searched = true;
    for (int i = 0; i < BENCH_POSITION_COUNT && searched && !self->stopped; i++) {
        tertius_position *position =
            tertius_position_from_fen(rules->variant, rules->chess960, BENCH_POSITIONS[i], error);
        /* Under extinction, a position that lacks queens is over or impossible. */
        bool is_left_out = position ? tertius_position_outcome(position).ending != TERTIUS_ONGOING
                                    : i > 0 && error->code == TERTIUS_ERROR_INVALID;
        searched = is_left_out || (position && search_position(self, position, i + 1, error));
        tertius_position_free(position);
    }
    tertius_engine_new_game(self->context->engine);
    return searched;
}

void run_bench(Context *self, const char *arguments)
{
    int depth = DEFAULT_BENCH_DEPTH;
    if (*arguments && !read_depth(&self->out, "bench", arguments, 1, &depth))
        return;
    Bench job = {.context = self, .limits = tertius_limits_none()};
    job.limits.depth = depth;
    tertius_error error;
    if (!search_all(&job, &error)) {
        output_error(&self->out, SESSION_FAILED, "%s", error.message);
        return;
    }
    if (job.stopped)
        output_line(&self->out, "info string bench was stopped: the total covers only the above");
    output_line(&self->out, "rule set %s, code path %s, %" PRId64 " ms", self->game.variant,
                tertius_cpu_path(), job.time_ms);
    output_line(&self->out, "%" PRIu64 " nodes %" PRIu64 " nps", job.nodes,
                nodes_per_second(job.nodes, job.time_ms));
}
