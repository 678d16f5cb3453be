/* A session on one thread, as a Web Worker or a fuzzer runs it. */
#include "protocol/session.h"

#include "support/suite.h"

#include <stdio.h>
#include <string.h>

typedef struct Host {
    Session *session;
    const char *const *script; /* a piece for each call of the pump */
    char heard[1024];          /* every line but analysis, each followed by '|' */
} Host;

static void write_line(void *user, const char *line)
{
    Host *self = user;
    size_t length = strlen(self->heard);
    if (strncmp(line, "info depth ", strlen("info depth ")) != 0)
        snprintf(self->heard + length, sizeof self->heard - length, "%s|", line);
}

static void pump(void *user, bool idle)
{
    Host *self = user;
    if (*self->script) {
        session_feed(self->session, *self->script, strlen(*self->script));
        self->script++;
    } else if (idle) {
        session_end_input(self->session);
    }
}

START_TEST(hears_input_during_a_search_through_the_pump)
{
    Host self = {.script = (const char *const[]){"go infinite searchmoves e2e4\n", "stat",
                                                 "us\nisr", "eady\n", "stop\n", NULL}};
    self.session = session_new(&(SessionHost){&self, write_line, pump}, NULL);
    ck_assert_int_eq(session_run(self.session), SESSION_OK);
    ck_assert_str_eq(self.heard, "readyok|bestmove e2e4|status ongoing|");
    session_free(self.session);
}
END_TEST

START_TEST(drops_what_cannot_wait_and_says_so)
{
    static char line[1 << 20];
    snprintf(line, sizeof line, "debug on %0*d\n", (int)sizeof line - 16, 0);
    Host self = {.heard = ""};
    self.session = session_new(&(SessionHost){&self, write_line, NULL}, NULL);
    for (int i = 0; i < 260; i++)
        session_feed(self.session, line, strlen(line));
    session_feed(self.session, "isready\n", strlen("isready\n"));
    session_end_input(self.session);
    ck_assert_int_eq(session_run(self.session), SESSION_FAILED);
    ck_assert_str_eq(self.heard,
                     "info string error: commands were dropped: no more than 256 MiB of "
                     "them can wait for a search|readyok|");
    session_free(self.session);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("session");
    TCase *one_thread = add_case(suite, "one thread");
    tcase_add_test(one_thread, hears_input_during_a_search_through_the_pump);
    tcase_add_test(one_thread, drops_what_cannot_wait_and_says_so);
    return suite;
}
