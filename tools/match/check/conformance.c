/* The command `check`: the exchanges that a tournament or a GUI needs an engine to get right. */
#include "common/failure.h"
#include "common/words.h"
#include "match/check/probe.h"
#include "match/cli/commands.h"
#include "match/support/allocate.h"
#include "match/support/output.h"

#include <stdlib.h>

#define KINGS_AND_ROOKS "wR3wK2wR/8/8/8/6rK1/8/8/8/5bK2/8/8/8 w a1,h1 - 0 0"
#define PAWN_RACE "4wK3/wP7/8/1rP6/6rK1/wP7/8/8/5bK2/8/8/8 w - - 0 0"
#define MATED "wK7/8/8/8/7rK/8/8/8/wR6bK/6bPbP/8/8 b - - 1 1"

enum { HOLD_MS = 200 };

typedef struct Exchange {
    const char *title;
    bool (*run)(Probe *probe, const struct Exchange *exchange);
    const char *go;
    ProbePosition position;
} Exchange;

static bool has_name(Probe *probe)
{
    return *client_name(probe->client) ||
           fail_with(&probe->error, TERTIUS_ERROR_INVALID, "no `id name` came before uciok");
}

static bool starts_game(Probe *probe, const Exchange *exchange)
{
    (void)exchange;
    return probe_synchronise(probe) && probe_send(probe, "ucinewgame") && probe_synchronise(probe);
}

static bool searches(Probe *probe, const Exchange *exchange)
{
    return probe_send_position(probe, exchange->position) && probe_send(probe, exchange->go) &&
           probe_await_bestmove(probe) && probe_synchronise(probe);
}

static bool waits_for_stop(Probe *probe, const Exchange *exchange)
{
    return probe_send_position(probe, exchange->position) && probe_send(probe, exchange->go) &&
           probe_expect_no_bestmove(probe, HOLD_MS) && probe_synchronise(probe) &&
           probe_send(probe, "stop") && probe_await_bestmove(probe) && probe_synchronise(probe);
}

static bool ignores_stop(Probe *probe, const Exchange *exchange)
{
    (void)exchange;
    return probe_send(probe, "stop") && probe_synchronise(probe);
}

/* It may report an error, as long as it carries on. */
static bool survives_nonsense(Probe *probe, const Exchange *exchange)
{
    (void)exchange;
    return probe_send(probe, "no-such-command") &&
           (client_synchronise(probe->client, deadline_in_ms(PROBE_PATIENCE_MS), &probe->error) ||
            probe->error.code == TERTIUS_ERROR_INVALID);
}

static bool searches_by_rules(Probe *probe, const Exchange *exchange)
{
    const ProbePosition *position = &exchange->position;
    return client_set_rules(probe->client, position->variant, position->chess960,
                            deadline_in_ms(PROBE_PATIENCE_MS), &probe->error) &&
           probe_send(probe, "ucinewgame") && searches(probe, exchange);
}

static bool quits(Probe *probe)
{
    return probe_send(probe, "quit") &&
           (process_wait(client_process(probe->client), deadline_in_ms(PROBE_PATIENCE_MS)) ||
            fail_with(&probe->error, TERTIUS_ERROR_INVALID, "it is still running"));
}

static const Exchange BASICS[] = {
    {"isready and ucinewgame", starts_game, NULL, {0}},
    {"a move for white", searches, "go depth 1", {0}},
    {"a move for red", searches, "go depth 2", {.moves = "e2e4"}},
    {"a move for black", searches, "go depth 3", {.moves = "e2e4 d7d5"}},
    {"a position from a FEN3", searches, "go depth 1", {.fen = KINGS_AND_ROOKS}},
    {"castling", searches, "go depth 1", {.fen = KINGS_AND_ROOKS, .moves = "e1g1 b8b7 j12j11"}},
    {"en passant", searches, "go depth 1", {.fen = PAWN_RACE, .moves = "a2a4 b4a3 j12j11"}},
    {"promotion", searches, "go depth 1", {.fen = PAWN_RACE, .moves = "l7l8n b8b7 j12j11"}},
    {"no legal move", searches, "go depth 1", {.fen = MATED}},
    {"a node limit", searches, "go nodes 1000", {0}},
    {"a time for the move", searches, "go movetime 50", {0}},
    {"three clocks, of which red's counts",
     searches,
     "go wtime 9000000 rtime 500 btime 9000000 winc 10 rinc 10 binc 10",
     {.moves = "e2e4"}},
    {"moves to go", searches, "go wtime 500 rtime 500 btime 500 movestogo 10", {0}},
    {"an empty clock", searches, "go wtime 0 rtime 0 btime 0", {0}},
    {"go infinite, isready and stop", waits_for_stop, "go infinite", {0}},
    {"stop with no search", ignores_stop, NULL, {0}},
    {"an unknown command", survives_nonsense, NULL, {0}},
};

static bool show_outcome(Probe *probe, const char *title, bool passed)
{
    printf("%s  %s%s", passed ? "ok  " : "FAIL", title, passed ? "" : ": ");
    print_padded(stdout, passed ? "" : probe->error.message, 0);
    putchar('\n');
    if (!passed)
        probe_print_exchange(probe, stdout);
    fflush(stdout);
    probe_begin_exchange(probe);
    return passed;
}

static bool try_exchange(Probe *probe, const Exchange *exchange)
{
    return show_outcome(probe, exchange->title, exchange->run(probe, exchange));
}

/* A forfeit reaches the other engines as the move `resign`, where the game goes on after it. */
static const char *telling_moves(const char *variant)
{
    tertius_position *position =
        must_have(tertius_position_new(variant, false, TERTIUS_STANDARD_ARRANGEMENT, NULL));
    bool goes_on = tertius_position_play(position, TERTIUS_RESIGN, NULL) &&
                   tertius_position_outcome(position).ending == TERTIUS_ONGOING;
    tertius_position_free(position);
    return goes_on ? "e2e4 resign" : "e2e4";
}

static bool try_rule_sets(Probe *probe)
{
    const UciOption *offered = client_find_option(probe->client, "UCI_Variant");
    const char *variant = NULL;
    bool passed = true;
    for (size_t i = 0; offered && passed && (variant = tertius_variant_name(i)); i++) {
        char *title = format_text("the rule set %s", variant);
        Exchange exchange = {title,
                             searches_by_rules,
                             "go depth 1",
                             {.variant = variant, .moves = telling_moves(variant)}};
        passed = !uci_option_accepts(offered, variant) || try_exchange(probe, &exchange);
        free(title);
    }
    const Exchange chess960 = {"Chess960",
                               searches_by_rules,
                               "go depth 1",
                               {"classic", true, KINGS_AND_ROOKS, "e1h1 b8b7 j12j11"}};
    return passed &&
           (!client_find_option(probe->client, "UCI_Chess960") || try_exchange(probe, &chess960));
}

static bool try_everything(Probe *probe, const char *const *argv)
{
    if (!show_outcome(probe, "uci", probe_start(probe, argv) && has_name(probe)))
        return false;
    for (size_t i = 0; i < LENGTH_OF(BASICS); i++)
        if (!try_exchange(probe, &BASICS[i]))
            return false;
    return try_rule_sets(probe) && show_outcome(probe, "quit", quits(probe));
}

int command_check(const char *const *words)
{
    tertius_error error = {.message = "check needs the engine's command"};
    const char **split = words[0] && !words[1] ? words_of_command(words[0], &error) : NULL;
    if (!words[0] || (!words[1] && !split))
        return wrong_call(error.message);
    Probe probe = {0};
    bool passed = try_everything(&probe, split ? split : words);
    puts(passed ? "The engine passes." : "The engine fails; later exchanges were not tried.");
    probe_free(&probe);
    free(split);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
