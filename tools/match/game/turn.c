#include "match/game/turn.h"

#include "common/answer.h"
#include "common/failure.h"
#include "match/game/clock.h"
#include "match/support/tags.h"

#include <inttypes.h>
#include <signal.h>
#include <string.h>

enum { MAX_BYTES_A_MOVE = 16 << 20 };

static void note_score(Turn *turn, const char *line)
{
    UciInfo info;
    if (!uci_parse_info(line, &info) || info.multipv > 1 || info.bound)
        return;
    if (info.cp != UCI_ABSENT || info.mate != UCI_ABSENT) {
        turn->cp = info.cp;
        turn->mate = info.mate;
        turn->depth = info.depth != UCI_ABSENT ? info.depth : turn->depth;
    }
}

static ProcessStatus await_move(Turn *turn, Process *process, Deadline deadline, UciBestMove *best)
{
    for (size_t bytes = 0; bytes <= MAX_BYTES_A_MOVE;) {
        char *line = NULL;
        ProcessStatus status = process_read_line(process, &line, deadline);
        if (status != PROCESS_OK || uci_parse_bestmove(line, best))
            return status;
        note_score(turn, line);
        bytes += strlen(line) + 1;
    }
    return PROCESS_FLOOD;
}

static void judge_move(Turn *turn, UciText word, const tertius_position *position)
{
    turn->move = answer_move(position, word, &turn->cause);
    if (turn->move == TERTIUS_NO_MOVE)
        turn->fault = FAULT_ILLEGAL_MOVE;
}

static void judge_failure(Turn *turn, Client *client, ProcessStatus status)
{
    turn->fault = FAULT_CRASH;
    if (status != PROCESS_CLOSED) {
        client_explain(client, status, "bestmove", &turn->cause);
        return;
    }
    char end[sizeof turn->cause.message];
    int signal_number = process_describe_end(client_process(client), end, sizeof end);
    turn->killed = signal_number == SIGTERM || signal_number == SIGKILL ||
                   signal_number == SIGINT || signal_number == SIGHUP;
    fail_with(&turn->cause, TERTIUS_ERROR_IO, "it %s", end);
}

ProcessStatus turn_discard(Client *client, Deadline deadline)
{
    return await_move(&(Turn){0}, client_process(client), deadline, &(UciBestMove){0});
}

Turn turn_take(Client *client, const char *request, bool discards, int64_t allowance,
               const tertius_position *position)
{
    Turn turn = {.depth = UCI_ABSENT, .cp = UCI_ABSENT, .mate = UCI_ABSENT};
    UciBestMove best = {0};
    Deadline start = deadline_now();
    ProcessStatus status = discards ? turn_discard(client, start + allowance) : PROCESS_OK;
    if (status == PROCESS_OK)
        status = process_write_line(client_process(client), request, start + allowance);
    if (status == PROCESS_OK)
        status = await_move(&turn, client_process(client), start + allowance, &best);
    turn.elapsed = deadline_now() - start;

    if (status == PROCESS_CANCELLED) {
        turn.cancelled = true;
    } else if (status == PROCESS_CLOSED || status == PROCESS_FLOOD) {
        judge_failure(&turn, client, status);
    } else if (status == PROCESS_TIMEOUT || turn.elapsed > allowance) {
        turn.fault = FAULT_TIME;
        fail_with(&turn.cause, TERTIUS_ERROR_LIMIT, "no bestmove within %.3fs",
                  (double)allowance / SECOND);
    } else {
        judge_move(&turn, best.move, position);
        uci_text_copy(best.ponder, turn.replies, sizeof turn.replies);
    }
    return turn;
}

void turn_comment(const Turn *turn, char text[TURN_COMMENT_SIZE])
{
    char score[32] = "", depth[24] = "";
    if (turn->mate != UCI_ABSENT)
        snprintf(score, sizeof score, "%cM%" PRId64, turn->mate > 0 ? '+' : '-',
                 turn->mate > 0 ? turn->mate : -turn->mate);
    else if (turn->cp != UCI_ABSENT)
        snprintf(score, sizeof score, "%+.2f", (double)turn->cp / 100);
    if (turn->depth != UCI_ABSENT)
        snprintf(depth, sizeof depth, "/%" PRId64, turn->depth);
    snprintf(text, TURN_COMMENT_SIZE, "%s%s%s%.3fs", score, depth, *score ? " " : "",
             (double)turn->elapsed / SECOND);
}
