#include "commands.h"

#include "bench.h"
#include "go.h"
#include "line_reader.h"
#include "moves.h"
#include "options.h"
#include "perft.h"
#include "picture.h"

#include <string.h>

static void run_uci(Context *self, const char *arguments)
{
    (void)arguments;
    output_line(&self->out, "id name Tertius %s", tertius_version());
    output_line(&self->out, "id author the Tertius developers");
    list_options(&self->out);
    output_line(&self->out, "uciok");
}

static void run_ucinewgame(Context *self, const char *arguments)
{
    (void)arguments;
    tertius_engine_new_game(self->engine);
}

static void run_debug(Context *self, const char *arguments)
{
    if (!take_keyword(&arguments, "on") && !take_keyword(&arguments, "off"))
        output_error(&self->out, SESSION_WRONG_CALL, "debug needs on or off");
}

static void run_position(Context *self, const char *arguments)
{
    game_set_up(&self->game, arguments, &self->out);
}

static void run_go_or_perft(Context *self, const char *arguments)
{
    if (take_keyword(&arguments, "perft"))
        run_perft(self, arguments);
    else
        run_go(self, arguments);
}

static void show_status(Output *out, const tertius_position *position)
{
    tertius_outcome outcome = tertius_position_outcome(position);
    char points[TERTIUS_POINTS_TEXT_SIZE] = "";
    if (outcome.ending != TERTIUS_ONGOING)
        tertius_points_text(outcome.half_points, points);
    output_line(out, "status %s %s", tertius_ending_name(outcome.ending), points);
}

/* NULL after an error. */
static const tertius_position *position_to_show(Context *self, const char *name,
                                                const char *arguments)
{
    if (!*arguments)
        return game_position(&self->game, &self->out);
    output_error(&self->out, SESSION_WRONG_CALL, "%s takes no arguments", name);
    return NULL;
}

static void run_eval(Context *self, const char *arguments)
{
    Output *out = &self->out;
    const tertius_position *position = position_to_show(self, "eval", arguments);
    if (!position)
        return;
    int values[TERTIUS_PLAYERS];
    tertius_engine_evaluate(self->engine, position, values);
    output_line(out, "eval w %d r %d b %d", values[TERTIUS_WHITE], values[TERTIUS_RED],
                values[TERTIUS_BLACK]);
}

static void run_help(Context *self, const char *arguments);

/* A command with neither function is a signal, which session.c acts on as soon as it is read. */
typedef struct Command {
    const char *name;
    bool in_uci;
    void (*run)(Context *self, const char *arguments);
    void (*show)(Output *out, const tertius_position *position);
    const char *syntax, *purpose;
} Command;

static const Command COMMANDS[] = {
    {"uci", true, run_uci, NULL, "", "name the engine and list its options"},
    {"isready", true, NULL, NULL, "", "answer readyok, even during a search"},
    {"setoption", true, run_setoption, NULL, "name N [value V]", "set an option"},
    {"ucinewgame", true, run_ucinewgame, NULL, "", "forget earlier searches"},
    {"debug", true, run_debug, NULL, "on|off", "accepted, and changes nothing"},
    {"position", true, run_position, NULL, "START [moves M...]",
     "START is startpos, fen FEN3 or chess960 N"},
    {"go", true, run_go_or_perft, NULL, "[LIMIT...]",
     "search, such as: go depth 10, go movetime 500"},
    {"go", true, run_go_or_perft, NULL, "perft D", "count the positions D plies on"},
    {"stop", true, NULL, NULL, "", "end every search asked for so far"},
    {"ponderhit", true, NULL, NULL, "", "the expected moves were played: start the clock"},
    {"moves", false, run_moves, NULL, "[san]", "list the legal moves"},
    {"san", false, run_san, NULL, "M...", "write a line of moves in SAN"},
    {"coordinates", false, run_coordinates, NULL, "M...",
     "write a line of SAN as position takes it"},
    {"status", false, NULL, show_status, "", "ongoing, or why the game ended and its points"},
    {"eval", false, run_eval, NULL, "", "the static value for each player, in centipawns"},
    {"d", false, NULL, draw_position, "", "draw the board and give its FEN3"},
    {"bench", false, run_bench, NULL, "[DEPTH]", "search built-in positions and give the speed"},
    {"help", false, run_help, NULL, "", "list the commands"},
    {"quit", true, NULL, NULL, "", "stop and exit"},
};
enum { COMMAND_COUNT = sizeof COMMANDS / sizeof *COMMANDS, HELP_COLUMN = 28 };

static void run_help(Context *self, const char *arguments)
{
    (void)arguments;
    for (const Command *c = COMMANDS; c < COMMANDS + COMMAND_COUNT; c++)
        output_line(&self->out, "  %s %-*s %s", c->name, HELP_COLUMN - (int)strlen(c->name),
                    c->syntax, c->purpose);
}

static const Command *find_command(Word name)
{
    for (const Command *c = COMMANDS; c < COMMANDS + COMMAND_COUNT; c++)
        if (word_is(name, c->name))
            return c;
    return NULL;
}

bool is_command(Word name)
{
    return find_command(name) != NULL;
}

bool is_uci_command(Word name)
{
    const Command *found = find_command(name);
    return found && found->in_uci;
}

static void run_show(Context *self, const Command *shown, const char *arguments)
{
    const tertius_position *position = position_to_show(self, shown->name, arguments);
    if (position)
        shown->show(&self->out, position);
}

static void run_command(Context *self, const char *line)
{
    Word name = take_word(&line);
    const Command *found = find_command(name);
    if (!found)
        output_error(&self->out, SESSION_WRONG_CALL, "unknown command '%.*s'; try help",
                     QUOTED(name));
    else if (found->show)
        run_show(self, found, line);
    else if (found->run)
        found->run(self, line);
}

/* What the line began with still counts: no stale position stays, and no `go` goes unanswered. */
static void refuse_long_line(Context *self, const char *start)
{
    output_error(&self->out, SESSION_FAILED, "the line is longer than the limit of %d MiB",
                 MAX_LINE_BYTES >> 20);
    if (take_keyword(&start, "position"))
        game_refuse(&self->game);
    else if (take_keyword(&start, "go"))
        run_go(self, "depth 1");
}

void run_request(Context *self, const Request *next)
{
    self->running = next;
    switch (next->kind) {
    case REQUEST_COMMAND:
        run_command(self, next->text);
        break;
    case REQUEST_READY:
        output_line(&self->out, "readyok");
        break;
    case REQUEST_TOO_LONG:
        refuse_long_line(self, next->text);
        break;
    case REQUEST_LOST:
        output_error(&self->out, SESSION_FAILED,
                     "commands were dropped: no more than %d MiB of them can wait for a search",
                     MAX_QUEUED_MIB);
        game_refuse(&self->game);
        break;
    }
    self->running = NULL;
}
