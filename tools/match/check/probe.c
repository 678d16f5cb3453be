#include "match/check/probe.h"

#include "common/answer.h"
#include "common/failure.h"
#include "match/support/allocate.h"
#include "match/support/output.h"

#include <stdlib.h>

enum { HALF = PROBE_KEPT_LINES / 2 };

static size_t slot_of_line(size_t number)
{
    return number < HALF ? number : HALF + number % HALF;
}

static void keep_line(void *user, ProcessStream stream, const char *line)
{
    static const char *const labels[] = {
        [PROCESS_SENT] = "sent", [PROCESS_RECEIVED] = "received", [PROCESS_STDERR] = "stderr"};
    Probe *probe = user;
    snprintf(probe->lines[slot_of_line(probe->line_count++)], PROBE_LINE_SIZE, "%-9s %s",
             labels[stream], line);
}

bool probe_start(Probe *probe, const char *const *argv)
{
    ProcessSpec spec = {.argv = argv, .trace = keep_line, .user = probe};
    probe->client = client_start(&spec, deadline_in_ms(PROBE_PATIENCE_MS), &probe->error);
    return probe->client != NULL;
}

void probe_free(Probe *probe)
{
    client_free(probe->client, deadline_now());
    tertius_position_free(probe->position);
}

void probe_begin_exchange(Probe *probe)
{
    probe->line_count = 0;
}

void probe_print_exchange(const Probe *probe, FILE *out)
{
    for (size_t number = 0; number < probe->line_count; number++) {
        if (number == HALF && probe->line_count > PROBE_KEPT_LINES) {
            fprintf(out, "      ... %zu more lines\n", probe->line_count - PROBE_KEPT_LINES);
            number = probe->line_count - HALF;
        }
        fputs("      ", out);
        print_padded(out, probe->lines[slot_of_line(number)], 0);
        fputc('\n', out);
    }
}

bool probe_send(Probe *probe, const char *line)
{
    return client_send(probe->client, line, deadline_in_ms(PROBE_PATIENCE_MS), &probe->error);
}

static bool play_line(tertius_position *position, UciText moves, tertius_error *error)
{
    for (UciText word; (word = uci_next_word(&moves)).length > 0;)
        if (!tertius_position_play(position,
                                   uci_text_is(word, "resign") ? TERTIUS_RESIGN
                                                               : answer_move(position, word, NULL),
                                   NULL))
            return fail_with(error, TERTIUS_ERROR_INVALID, "'%.*s' in the line is not a legal move",
                             (int)word.length, word.start);
    return true;
}

bool probe_send_position(Probe *probe, ProbePosition wanted)
{
    tertius_position_free(probe->position);
    probe->position =
        wanted.fen
            ? tertius_position_from_fen(wanted.variant, wanted.chess960, wanted.fen, &probe->error)
            : tertius_position_new(wanted.variant, wanted.chess960, TERTIUS_STANDARD_ARRANGEMENT,
                                   &probe->error);
    probe->main_move = TERTIUS_NO_MOVE;
    const char *moves = wanted.moves ? wanted.moves : "";
    char *line = format_text("position %s%s%s%s", wanted.fen ? "fen " : "startpos",
                             wanted.fen ? wanted.fen : "", *moves ? " moves " : "", moves);
    bool sent = probe->position && play_line(probe->position, uci_text(moves), &probe->error) &&
                probe_send(probe, line);
    free(line);
    return sent;
}

static bool check_info(Probe *probe, const char *line)
{
    UciInfo info;
    if (!uci_parse_info(line, &info))
        return true;
    if (uci_text_is(uci_next_word(&info.string), "error:"))
        return fail_with(&probe->error, TERTIUS_ERROR_INVALID, "it reports an error");
    if (info.pv.length == 0 || !probe->position)
        return true;
    tertius_position *copy = must_have(tertius_position_copy(probe->position, NULL));
    bool legal = play_line(copy, info.pv, &probe->error);
    tertius_position_free(copy);
    if (info.multipv <= 1)
        probe->main_move = answer_move(probe->position, uci_next_word(&info.pv), NULL);
    return legal;
}

/* With no `awaited`, it listens until the deadline. */
static bool read_until(Probe *probe, const char *awaited, Deadline deadline, char **line)
{
    for (;;) {
        ProcessStatus status = process_read_line(client_process(probe->client), line, deadline);
        if (status == PROCESS_TIMEOUT && !awaited)
            return true;
        if (status != PROCESS_OK)
            return client_explain(probe->client, status, awaited ? awaited : "bestmove",
                                  &probe->error);
        if (awaited && uci_line_is(*line, awaited))
            return true;
        if (uci_line_is(*line, "bestmove"))
            return fail_with(&probe->error, TERTIUS_ERROR_INVALID,
                             "it sent a bestmove when none was due");
        if (!check_info(probe, *line))
            return false;
    }
}

static bool check_bestmove(Probe *probe, UciText word)
{
    tertius_move moves[TERTIUS_MAX_MOVES], move = answer_move(probe->position, word, NULL);
    if (tertius_position_moves(probe->position, moves) == 0)
        return uci_text_is(word, "(none)") ||
               fail_with(&probe->error, TERTIUS_ERROR_INVALID,
                         "there is no legal move, so the answer must be: bestmove (none)");
    if (move == TERTIUS_NO_MOVE)
        return fail_with(&probe->error, TERTIUS_ERROR_INVALID,
                         "bestmove '%.*s' is not a legal move", (int)word.length, word.start);
    return probe->main_move == TERTIUS_NO_MOVE || probe->main_move == move ||
           fail_with(&probe->error, TERTIUS_ERROR_INVALID,
                     "bestmove is not the first move of the last main pv");
}

bool probe_await_bestmove(Probe *probe)
{
    char *line = NULL;
    UciBestMove best;
    return read_until(probe, "bestmove", deadline_in_ms(PROBE_PATIENCE_MS), &line) &&
           uci_parse_bestmove(line, &best) && check_bestmove(probe, best.move);
}

bool probe_synchronise(Probe *probe)
{
    char *line = NULL;
    return probe_send(probe, "isready") &&
           read_until(probe, "readyok", deadline_in_ms(PROBE_PATIENCE_MS), &line);
}

bool probe_expect_no_bestmove(Probe *probe, int milliseconds)
{
    char *line = NULL;
    return read_until(probe, NULL, deadline_in_ms(milliseconds), &line);
}
