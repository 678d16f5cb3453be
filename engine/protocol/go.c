#include "go.h"

#include "go_order.h"

#include "platform/platform.h"

#include <inttypes.h>

typedef struct Search {
    Context *context;
    GoOrder order;
    tertius_position *scratch; /* where lines are played out to be written */
} Search;

static bool is_pondering(const Search *self, const InboxNews *news)
{
    return self->order.ponder && !news->heard[SIGNAL_PONDERHIT];
}

static bool is_called_off(const InboxNews *news)
{
    return news->heard[SIGNAL_STOP] || news->heard[SIGNAL_QUIT];
}

static tertius_signal on_poll(void *user)
{
    Search *self = user;
    InboxNews news = attend_to_input(self->context, false);
    bool pondering = is_pondering(self, &news);
    bool ends_by_itself = self->order.counted || (self->order.timed && !pondering);
    if (is_called_off(&news) || (news.heard[SIGNAL_END_OF_INPUT] && !ends_by_itself))
        return TERTIUS_STOP;
    return pondering && !news.heard[SIGNAL_END_OF_INPUT] ? TERTIUS_PONDER : TERTIUS_CONTINUE;
}

static void hold_bestmove(Search *self)
{
    if (!self->order.infinite && !self->order.ponder)
        return;
    for (bool wait = false;; wait = true) {
        InboxNews news = attend_to_input(self->context, wait);
        if (is_called_off(&news) || news.heard[SIGNAL_END_OF_INPUT] ||
            (!self->order.infinite && !is_pondering(self, &news)))
            return;
    }
}

static void add_line(Search *self, const tertius_move *moves, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!output_add_move(&self->context->out, self->scratch, moves[i]) ||
            !tertius_position_play(self->scratch, moves[i], NULL))
            break;
    while (tertius_position_undo(self->scratch) != TERTIUS_NO_MOVE)
        continue;
}

static void on_info(void *user, const tertius_info *info)
{
    Search *self = user;
    Output *out = &self->context->out;
    output_add(out, "info depth %d seldepth %d multipv %d score %s %d", info->depth,
               info->selective_depth, info->rank, info->mate ? "mate" : "cp",
               info->mate ? info->mate : info->score);
    if (self->context->show_points)
        output_add(out, " points %d %d %d", info->expected_points[TERTIUS_WHITE],
                   info->expected_points[TERTIUS_RED], info->expected_points[TERTIUS_BLACK]);
    output_add(out, " nodes %" PRIu64 " nps %" PRIu64 " hashfull %d time %" PRId64 " pv",
               info->nodes, nodes_per_second(info->nodes, info->time_ms), info->hash_full,
               info->time_ms);
    add_line(self, info->pv, info->pv_length);
    output_end_line(out);
}

static void write_bestmove(Search *self, const tertius_result *result)
{
    Output *out = &self->context->out;
    output_add(out, "bestmove");
    if (result->best == TERTIUS_NO_MOVE || !output_add_move(out, self->scratch, result->best)) {
        output_add(out, " (none)");
    } else if (self->context->ponder && result->ponder[0] != TERTIUS_NO_MOVE &&
               tertius_position_play(self->scratch, result->best, NULL)) {
        output_add(out, " ponder");
        add_line(self, result->ponder, result->ponder[1] == TERTIUS_NO_MOVE ? 1 : 2);
    }
    output_end_line(out);
}

/* The same position without its past, which may be long and may leave no room for more moves. */
static tertius_position *copy_without_history(const tertius_position *position,
                                              tertius_error *error)
{
    char fen[TERTIUS_FEN_SIZE];
    tertius_position_fen(position, fen);
    return tertius_position_from_fen(tertius_position_variant(position),
                                     tertius_position_is_chess960(position), fen, error);
}

/* The GUI's clock has run since it sent `go`, through whatever was queued before it. */
static void charge_waiting_time(Search *self, tertius_colour mover)
{
    int64_t *clock = &self->order.limits.time_ms[mover];
    int64_t since = self->context->running->arrival_ms;
    if (since < self->context->last_bestmove_ms)
        since = self->context->last_bestmove_ms;
    if (*clock != TERTIUS_NO_LIMIT && !self->order.ponder)
        *clock -= clock_now_ms() - since;
}

static tertius_result run_search(Search *self, const tertius_position *position)
{
    tertius_callbacks callbacks = {.user = self, .poll = on_poll, .on_info = on_info};
    tertius_result result = {.best = TERTIUS_NO_MOVE};
    tertius_error error;
    tertius_move moves[TERTIUS_MAX_MOVES];
    if (tertius_position_moves(position, moves) == 0)
        return result;
    charge_waiting_time(self, tertius_position_turn(position));
    self->scratch = copy_without_history(position, &error);
    if (!self->scratch || !tertius_engine_search(self->context->engine, position,
                                                 &self->order.limits, &callbacks, &result, &error))
        output_error(&self->context->out, SESSION_FAILED, "%s", error.message);
    return result;
}

void run_go(Context *self, const char *arguments)
{
    Search job = {.context = self};
    const tertius_position *position = game_position(&self->game, &self->out);
    go_order_read(&job.order, arguments, position, &self->out);
    tertius_result result = {.best = TERTIUS_NO_MOVE};
    if (position)
        result = run_search(&job, position);
    hold_bestmove(&job);
    write_bestmove(&job, &result);
    tertius_position_free(job.scratch);
    self->last_bestmove_ms = clock_now_ms();
}
