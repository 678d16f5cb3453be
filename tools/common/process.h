/* A child process that is spoken to in lines, with deadlines.
 *
 * The program is started directly, so its path and arguments never reach a shell. It runs in a
 * process group of its own, which Ctrl-C does not reach. That whole group, and on Linux every other
 * descendant, is killed when the program exits, when the process is freed, and when the parent ends
 * in any way, `kill -9` included. Starting one forks the parent, and makes it ignore SIGPIPE.
 *
 * Threads: any thread may start or free a process. One may read while one other writes. */
#ifndef TERTIUS_TOOLS_PROCESS_H
#define TERTIUS_TOOLS_PROCESS_H

#include "common/deadline.h"

#include <tertius/base.h>

enum {
    PROCESS_MAX_LINE = 1 << 20,
    PROCESS_DESCRIPTORS = 4 /* held for each process; twice that while it starts */
};

typedef struct Process Process;

typedef enum ProcessStatus {
    PROCESS_OK,
    PROCESS_TIMEOUT,
    PROCESS_CLOSED, /* it has exited, or closed the pipe */
    PROCESS_FLOOD,  /* a line past PROCESS_MAX_LINE; reading goes on after that line */
    PROCESS_CANCELLED
} ProcessStatus;

typedef enum ProcessStream { PROCESS_SENT, PROCESS_RECEIVED, PROCESS_STDERR } ProcessStream;

typedef struct ProcessSpec {
    /* Ends in NULL. argv[0] is looked up in PATH unless it holds a '/'. */
    const char *const *argv;
    const char *directory; /* where it runs, and where a relative argv[0] starts from; or NULL */
    const char *const *environment; /* NAME=VALUE texts that end in NULL; or NULL for ours */
    const int *cancel; /* NULL, or a descriptor that ends every wait once it is readable */
    void (*trace)(void *user, ProcessStream stream, const char *line); /* may be NULL */
    void *user;
} ProcessSpec;

Process *process_start(const ProcessSpec *spec, tertius_error *error);

/* Closes its input, gives it until the deadline to exit, kills what is left, and reaps it. */
void process_free(Process *process, Deadline deadline);

/* Sends the text, which may be several lines, and a newline. */
ProcessStatus process_write_line(Process *process, const char *line, Deadline deadline);

/* The next line, without its line ending. The caller may change it; it holds until the next read.
 * Past the deadline, only what had already arrived is returned, so a flood cannot hold it up. */
ProcessStatus process_read_line(Process *process, char **line, Deadline deadline);

/* On the reading thread: waits for it to exit, and says whether it has. */
bool process_wait(Process *process, Deadline deadline);

/* After PROCESS_CLOSED, on the reading thread: "exited with status 1: LAST LINE OF STDERR", "was
 * killed by signal 11" or "closed its pipes". Returns the signal that killed it, or 0. */
int process_describe_end(Process *process, char *text, size_t size);

/* Whether a wait has seen it exit with status 0. */
bool process_succeeded(const Process *process);

#endif
