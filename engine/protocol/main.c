/* The `tertius` program: a session on standard input and output, or on its arguments. */
#include "session.h"

#include "platform/platform.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { READ_SIZE = 1 << 16, OUTPUT_BUFFER_SIZE = 1 << 15 };

static const char USAGE[] =
    "Usage: tertius [COMMAND...]\n"
    "       tertius --help | --version\n"
    "\n"
    "A three-player chess engine. It reads UCI3 commands from standard input, or runs its\n"
    "arguments as one command and exits:\n"
    "\n"
    "  tertius go movetime 1000\n"
    "  tertius bench\n"
    "  printf 'position startpos moves e2e4\\nd\\ngo depth 9\\n' | tertius\n"
    "\n"
    "Exit status: 0 on success, 1 on failure, 2 on a wrong call.\n"
    "TERTIUS_CPU=portable in the environment turns off the code tuned for this CPU.\n"
    "\n"
    "Commands:";

static void write_line(void *user, const char *line)
{
    (void)user;
    if (puts(line) == EOF || fflush(stdout) == EOF) {
        perror("tertius: cannot write");
        _Exit(EXIT_FAILURE); /* nobody is listening, and another thread may be reading */
    }
}

typedef struct Worker {
    Session *session;
    SessionResult result;
} Worker;

static void *run_worker(void *argument)
{
    Worker *self = argument;
    self->result = session_run(self->session);
    return NULL;
}

static bool feed_standard_input(Session *conversation)
{
    char bytes[READ_SIZE];
    for (;;) {
        session_await_room(conversation);
        ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
        if (count < 0 && errno != EINTR) {
            perror("tertius: cannot read");
            return false;
        }
        if (count == 0 || (count > 0 && !session_feed(conversation, bytes, (size_t)count)))
            return true;
    }
}

static void feed_words(Session *conversation, const char *const *words)
{
    for (; *words; words++) {
        session_feed(conversation, *words, strlen(*words));
        session_feed(conversation, " ", 1);
    }
}

/* Runs `words` as a command, or standard input if there are none. Commands get a thread of their
 * own, which leaves this one free to read and gives the search a stack of known size. */
static int converse(const char *const *words)
{
    tertius_error error;
    Worker commands = {session_new(&(SessionHost){.write_line = write_line}, &error), SESSION_OK};
    pthread_t thread;
    if (!commands.session || !thread_start(&thread, run_worker, &commands)) {
        fprintf(stderr, "tertius: %s\n",
                commands.session ? "cannot start a thread" : error.message);
        session_free(commands.session);
        return EXIT_FAILURE;
    }
    feed_words(commands.session, words);
    bool was_read = *words || feed_standard_input(commands.session);
    session_end_input(commands.session);
    pthread_join(thread, NULL);
    session_free(commands.session);
    if (*words)
        return (int)commands.result;
    return was_read ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int run_flag(const char *flag)
{
    if (strcmp(flag, "--help") == 0 || strcmp(flag, "-h") == 0) {
        write_line(NULL, USAGE);
        return converse((const char *const[]){"help", NULL});
    }
    if (strcmp(flag, "--version") == 0) {
        printf("tertius %s", tertius_version());
        printf(" (code path %s)", tertius_cpu_path());
        write_line(NULL, "");
        return EXIT_SUCCESS;
    }
    fprintf(stderr, "tertius: unknown option %s; try tertius --help\n", flag);
    return SESSION_WRONG_CALL;
}

int main(int argc, char **argv)
{
    /* Room for the longest line, so that each leaves in one write. */
    static char output_buffer[OUTPUT_BUFFER_SIZE];
    setvbuf(stdout, output_buffer, _IOFBF, sizeof output_buffer);
    if (argc > 1 && argv[1][0] == '-')
        return run_flag(argv[1]);
    return converse((const char *const *)argv + (argc > 0));
}
