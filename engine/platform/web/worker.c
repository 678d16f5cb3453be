/* The engine as a Web Worker: each message in is a command, and each message out is a line. */
#include "platform/platform.h"
#include "protocol/session.h"

/* From host.js. */
void host_post(const char *line);
void host_wait(bool for_input);
size_t host_read(char *bytes, size_t size);
void host_close(void);

/* Messages arrive only while we pause, and a pause costs the unwinding of the whole search. */
enum { MS_BETWEEN_PAUSES = 5, READ_SIZE = 4096 };

typedef struct WebWorker {
    Session *session;
    int64_t next_pause_ms;
} WebWorker;

static void write_line(void *user, const char *line)
{
    (void)user;
    host_post(line);
}

static void pump(void *user, bool idle)
{
    WebWorker *self = user;
    if (!idle && clock_now_ms() < self->next_pause_ms)
        return;
    host_wait(idle);
    self->next_pause_ms = clock_now_ms() + MS_BETWEEN_PAUSES;
    char bytes[READ_SIZE];
    for (size_t count; (count = host_read(bytes, sizeof bytes)) > 0;)
        session_feed(self->session, bytes, count);
}

int main(void)
{
    WebWorker self = {0};
    self.session =
        session_new(&(SessionHost){.user = &self, .write_line = write_line, .pump = pump}, NULL);
    if (self.session)
        session_run(self.session);
    else
        host_post("info string error: no memory for an engine");
    host_close();
    return 0;
}
