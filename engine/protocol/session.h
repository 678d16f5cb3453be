/* One UCI3 conversation: bytes in, lines out. It knows nothing of files or processes.
 *
 * One thread calls session_run(), which does all the work and writes every line. Input is fed by
 * one other thread, or from `pump` where there is only one, or all of it before session_run(). */
#ifndef PROTOCOL_SESSION_H
#define PROTOCOL_SESSION_H

#include <tertius/base.h>

typedef struct Session Session;

typedef struct SessionHost {
    void *user; /* handed to each callback */
    /* One whole line of printable ASCII, without its line end. */
    void (*write_line)(void *user, const char *line);
    /* May be NULL. A chance to feed input, about every millisecond of a search. With `idle` there
     * is nothing to do until input comes, and the call should wait for some. */
    void (*pump)(void *user, bool idle);
} SessionHost;

/* The worst that has been reported. The values are the program's exit codes. */
typedef enum SessionResult { SESSION_OK, SESSION_FAILED, SESSION_WRONG_CALL } SessionResult;

Session *session_new(const SessionHost *host, tertius_error *error);
void session_free(Session *self);

/* Takes any piece of the input, and never blocks. False once `quit` has been read. */
bool session_feed(Session *self, const char *bytes, size_t count);
void session_end_input(Session *self);

/* For a feeding thread: waits while it is far ahead, unless a search may need to hear `stop`. */
void session_await_room(Session *self);

/* Runs commands until `quit` or the end of input. */
SessionResult session_run(Session *self);

#endif
