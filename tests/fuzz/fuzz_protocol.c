/* The input is what `tertius` reads. It is fed a line at a time, during searches too. */
#include "fuzz.h"

#include "protocol/session.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>

enum { POLLS_BEFORE_STOP = 3, MAPPED_BYTES_AN_INPUT = 96 << 20 };

typedef struct Feeder {
    Session *session;
    const char *rest;
    size_t left;
    int polls;
} Feeder;

/* Hash and Threads may ask for all that the machine has, so the linker routes mmap through here. */
static size_t mapped_bytes;
void *real_mmap(void *, size_t, int, int, int, off_t) __asm__("__real_mmap64");
void *rationed_mmap(void *, size_t, int, int, int, off_t) __asm__("__wrap_mmap64");

void *rationed_mmap(void *at, size_t size, int protection, int flags, int file, off_t offset)
{
    if (size > MAPPED_BYTES_AN_INPUT - mapped_bytes) {
        errno = ENOMEM;
        return MAP_FAILED; // NOLINT(performance-no-int-to-ptr)
    }
    mapped_bytes += size;
    return real_mmap(at, size, protection, flags, file, offset);
}

static void check_line(void *user, const char *line)
{
    (void)user;
    for (; *line; line++)
        MUST(*line >= ' ' && *line <= '~');
}

static void feed_line(Feeder *feeder)
{
    const char *end = memchr(feeder->rest, '\n', feeder->left);
    size_t length = end ? (size_t)(end - feeder->rest) + 1 : feeder->left;
    session_feed(feeder->session, feeder->rest, length);
    feeder->rest += length;
    feeder->left -= length;
}

static void pump(void *user, bool idle)
{
    Feeder *feeder = user;
    if (!idle && ++feeder->polls % POLLS_BEFORE_STOP == 0)
        session_feed(feeder->session, "\nstop\n", strlen("\nstop\n"));
    else if (feeder->left > 0)
        feed_line(feeder);
    else if (idle)
        session_end_input(feeder->session);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    mapped_bytes = 0;
    Feeder feeder = {.rest = (const char *)data, .left = size};
    feeder.session =
        session_new(&(SessionHost){.user = &feeder, .write_line = check_line, .pump = pump}, NULL);
    MUST(feeder.session);
    session_run(feeder.session);
    session_free(feeder.session);
    return 0;
}
