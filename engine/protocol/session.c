#include "session.h"

#include "commands.h"
#include "line_reader.h"

#include <stdlib.h>
#include <string.h>

struct Session {
    SessionHost host;
    Inbox inbox;
    Context context;
    bool heard_quit; /* this and `reader` belong to the feeding thread */
    LineReader reader;
};

static void accept_command(Session *self, const char *line)
{
    if (take_keyword(&line, "isready")) {
        inbox_push(&self->inbox, REQUEST_READY, "", 0);
    } else if (take_keyword(&line, "stop")) {
        inbox_raise(&self->inbox, SIGNAL_STOP);
    } else if (take_keyword(&line, "ponderhit")) {
        inbox_raise(&self->inbox, SIGNAL_PONDERHIT);
    } else if (take_keyword(&line, "quit")) {
        inbox_raise(&self->inbox, SIGNAL_QUIT);
        self->heard_quit = true;
    } else if (*line) {
        inbox_push(&self->inbox, REQUEST_COMMAND, line, strlen(line));
    }
}

/* UCI skips unknown words in search of a command: "joho debug on". */
static const char *skip_to_uci_command(const char *line)
{
    for (const char *ahead = line; *ahead && !is_uci_command(take_word(&ahead));)
        line = ahead;
    return line;
}

static void accept_line(void *user, const char *line, bool too_long)
{
    Session *self = user;
    if (self->heard_quit || *line == '#')
        return;
    const char *rest = line;
    Word first = take_word(&rest);
    if (too_long) {
        inbox_push(&self->inbox, REQUEST_TOO_LONG, first.start, first.length);
    } else if (is_command(first)) {
        accept_command(self, line);
    } else {
        inbox_push(&self->inbox, REQUEST_COMMAND, first.start, first.length);
        accept_command(self, skip_to_uci_command(rest));
    }
}

Session *session_new(const SessionHost *host, tertius_error *error)
{
    tertius_engine *engine = tertius_engine_new(error);
    if (!engine)
        return NULL;
    Session *self = calloc(1, sizeof *self);
    if (!self) {
        tertius_engine_free(engine);
        if (error)
            *error = (tertius_error){TERTIUS_ERROR_MEMORY, "out of memory"};
        return NULL;
    }
    self->host = *host;
    inbox_init(&self->inbox, &self->host);
    self->context.inbox = &self->inbox;
    self->context.engine = engine;
    self->context.out.host = &self->host;
    game_init(&self->context.game);
    self->reader.on_line = accept_line;
    self->reader.user = self;
    return self;
}

void session_free(Session *self)
{
    if (!self)
        return;
    game_destroy(&self->context.game);
    tertius_engine_free(self->context.engine);
    inbox_destroy(&self->inbox);
    free(self);
}

bool session_feed(Session *self, const char *bytes, size_t count)
{
    line_reader_feed(&self->reader, bytes, count);
    return !self->heard_quit;
}

void session_end_input(Session *self)
{
    session_feed(self, "\n", 1);
    inbox_raise(&self->inbox, SIGNAL_END_OF_INPUT);
}

void session_await_room(Session *self)
{
    inbox_await_room(&self->inbox);
}

SessionResult session_run(Session *self)
{
    for (Request *next; (next = inbox_pop(&self->inbox)); free(next))
        run_request(&self->context, next);
    return self->context.out.worst;
}
