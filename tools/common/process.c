#include "common/process.h"

#include "common/child.h"
#include "common/failure.h"
#include "support/bom.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    BUFFER_SIZE = PROCESS_MAX_LINE + 2, /* with CR LF; only the pages in use cost memory */
    READ_SIZE = 65536,
    COMPLAINT_SIZE = 200,
    EXIT_NOTICE_MS = 500 /* from closing its pipes to being seen to exit */
};

struct Process {
    Child child;
    int cancel;
    void (*trace)(void *user, ProcessStream stream, const char *line);
    void *user;

    char *buffer;
    size_t start, scanned, end; /* unread bytes are [start, end), with no newline before scanned */
    bool skipping;              /* the rest of a line that was too long */

    bool late; /* `late_for` has passed, and `late_bytes` of what came before it are unread */
    Deadline late_for;
    int late_bytes;

    char complaint[COMPLAINT_SIZE]; /* the last line on stderr that was not empty */
    size_t complaint_length;        /* 0 between lines */
};

Process *process_start(const ProcessSpec *spec, tertius_error *error)
{
    Process *process = calloc(1, sizeof *process);
    char *buffer = malloc(BUFFER_SIZE);
    if (!process || !buffer) {
        fail_with(error, TERTIUS_ERROR_MEMORY, "out of memory");
    } else if (child_start(&process->child, spec, error)) {
        process->buffer = buffer;
        process->cancel = spec->cancel ? *spec->cancel : -1;
        process->trace = spec->trace;
        process->user = spec->user;
        return process;
    }
    free(buffer);
    free(process);
    return NULL;
}

static void trace(const Process *process, ProcessStream stream, const char *line)
{
    if (process->trace)
        process->trace(process->user, stream, line);
}

static void note_complaint(Process *process, char c)
{
    if (c == '\n' && process->complaint_length > 0) {
        trace(process, PROCESS_STDERR, process->complaint);
        process->complaint_length = 0;
    } else if ((unsigned char)c >= ' ' && process->complaint_length + 1 < COMPLAINT_SIZE) {
        process->complaint[process->complaint_length++] = c;
        process->complaint[process->complaint_length] = '\0';
    }
}

static void drain_errors(Process *process)
{
    char bytes[READ_SIZE / 4];
    if (process->child.errors < 0)
        return;
    ssize_t count = read(process->child.errors, bytes, sizeof bytes);
    if (count == 0)
        close_descriptor(&process->child.errors);
    for (ssize_t i = 0; i < count; i++)
        note_complaint(process, bytes[i]);
}

bool process_wait(Process *process, Deadline deadline)
{
    for (;;) {
        bool ended = child_has_ended(&process->child);
        drain_errors(process);
        if (ended || deadline_now() >= deadline)
            return ended;
        poll(NULL, 0, 1);
    }
}

void process_free(Process *process, Deadline deadline)
{
    if (!process)
        return;
    close_descriptor(&process->child.input);
    process_wait(process, deadline);
    child_destroy(&process->child);
    free(process->buffer);
    free(process);
}

static void trace_sent(const Process *process, const char *lines)
{
    char *copy = strdup(lines);
    for (char *rest = copy; rest;)
        trace(process, PROCESS_SENT, strsep(&rest, "\n"));
    free(copy);
}

static ProcessStatus wait_to_write(const Process *process, Deadline deadline)
{
    struct pollfd waits[] = {{process->child.input, POLLOUT, 0}, {process->cancel, POLLIN, 0}};
    int timeout = deadline_poll_ms(deadline);
    if (timeout == 0)
        return PROCESS_TIMEOUT;
    poll(waits, 2, timeout);
    return waits[1].revents ? PROCESS_CANCELLED : PROCESS_OK;
}

ProcessStatus process_write_line(Process *process, const char *line, Deadline deadline)
{
    if (process->trace)
        trace_sent(process, line);
    size_t length = strlen(line);
    ProcessStatus status = PROCESS_OK;
    for (size_t done = 0; done <= length && status == PROCESS_OK;) {
        struct iovec parts[] = {{(char *)line + done, length - done}, {"\n", 1}};
        ssize_t count = writev(process->child.input, parts, 2);
        if (count >= 0)
            done += (size_t)count;
        else if (errno == EAGAIN || errno == EINTR)
            status = wait_to_write(process, deadline);
        else
            status = PROCESS_CLOSED;
    }
    return status;
}

static ProcessStatus read_output(Process *process, size_t most)
{
    size_t room = BUFFER_SIZE - process->end;
    ssize_t count =
        read(process->child.output, process->buffer + process->end, most < room ? most : room);
    if (count < 0)
        return errno == EAGAIN || errno == EINTR ? PROCESS_OK : PROCESS_CLOSED;
    process->end += (size_t)count;
    return count > 0 ? PROCESS_OK : PROCESS_CLOSED;
}

/* Past a deadline, reads no more than the pipe held when that was first noticed. */
static ProcessStatus read_late(Process *process, Deadline deadline, bool readable)
{
    if (!process->late || process->late_for != deadline) {
        process->late_for = deadline;
        if (ioctl(process->child.output, FIONREAD, &process->late_bytes) != 0)
            process->late_bytes = 0;
        if (process->late_bytes == 0 && readable)
            return PROCESS_CLOSED;
    }
    process->late = process->late_bytes > 0;
    if (!process->late)
        return PROCESS_TIMEOUT;
    size_t before = process->end;
    ProcessStatus status = read_output(process, (size_t)process->late_bytes);
    process->late_bytes -= (int)(process->end - before);
    return status;
}

static ProcessStatus receive(Process *process, Deadline deadline)
{
    struct pollfd waits[] = {{process->child.output, POLLIN, 0},
                             {process->child.errors, POLLIN, 0},
                             {process->cancel, POLLIN, 0}};
    int timeout = deadline_poll_ms(deadline);
    if (poll(waits, 3, timeout) < 0)
        return errno == EINTR ? PROCESS_OK : PROCESS_CLOSED;
    if (waits[2].revents)
        return PROCESS_CANCELLED;
    if (waits[1].revents)
        drain_errors(process);
    if (timeout == 0)
        return read_late(process, deadline, waits[0].revents != 0);
    return waits[0].revents ? read_output(process, READ_SIZE) : PROCESS_OK;
}

static char *take_line(Process *process)
{
    char *line = process->buffer + process->start;
    char *end = memchr(process->buffer + process->scanned, '\n', process->end - process->scanned);
    if (!end)
        return NULL;
    process->start = process->scanned = (size_t)(end + 1 - process->buffer);
    if (end > line && end[-1] == '\r')
        end--;
    *end = '\0';
    return line;
}

static void keep_partial_line(Process *process)
{
    size_t length = process->skipping ? 0 : process->end - process->start;
    if (process->start > 0)
        memmove(process->buffer, process->buffer + process->start, length);
    process->start = 0;
    process->scanned = process->end = length;
}

ProcessStatus process_read_line(Process *process, char **line, Deadline deadline)
{
    for (;;) {
        char *found = take_line(process);
        if (found && process->skipping) {
            process->skipping = false;
            continue;
        }
        if (found && strlen(found) > PROCESS_MAX_LINE) /* it took the room that is meant for CR */
            return PROCESS_FLOOD;
        if (found) {
            *line = found + (skip_bom(found) - found);
            trace(process, PROCESS_RECEIVED, *line);
            return PROCESS_OK;
        }
        keep_partial_line(process);
        if (process->end == BUFFER_SIZE) {
            process->skipping = true;
            return PROCESS_FLOOD;
        }
        ProcessStatus status = receive(process, deadline);
        if (status != PROCESS_OK)
            return status;
    }
}

int process_describe_end(Process *process, char *text, size_t size)
{
    bool ended = process_wait(process, deadline_in_ms(EXIT_NOTICE_MS));
    int status = process->child.status;
    int signal_number = ended && WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    const char *colon = process->complaint[0] ? ": " : "";
    if (!ended)
        snprintf(text, size, "closed its pipes%s%s", colon, process->complaint);
    else if (signal_number)
        snprintf(text, size, "was killed by signal %d%s%s", signal_number, colon,
                 process->complaint);
    else
        snprintf(text, size, "exited with status %d%s%s", WEXITSTATUS(status), colon,
                 process->complaint);
    return signal_number;
}

bool process_succeeded(const Process *process)
{
    return process->child.reaper == 0 && process->child.status == 0;
}
