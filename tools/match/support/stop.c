#include "match/support/stop.h"

#include "common/child.h"
#include "common/deadline.h"
#include "match/support/output.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PATIENCE_MS = 1000 };

void stop_request(Stop *stop)
{
    if (!atomic_exchange(&stop->requested, true))
        while (write(stop->pipe[1], "", 1) < 0 && errno == EINTR)
            continue;
}

bool stop_wait(const Stop *stop, int milliseconds)
{
    struct pollfd wait = {stop->pipe[0], POLLIN, 0};
    poll(&wait, 1, milliseconds);
    return stop->requested;
}

static void *listen_for_signals(void *user)
{
    Stop *stop = user;
    Deadline patience = DEADLINE_NEVER;
    for (int number = 0; sigwait(&stop->signals, &number) == 0 && !stop->closing;) {
        if (number == SIGCONT) {
            stop->continuations++;
        } else if (number == SIGINT && deadline_now() > patience) {
            _Exit(EXIT_FAILURE); /* Ctrl-C again: the orderly way is stuck or too slow */
        } else if (!atomic_exchange(&stop->by_signal, true)) {
            patience = deadline_in_ms(PATIENCE_MS);
            stop_request(stop);
        }
    }
    return NULL;
}

static void choose_signals(sigset_t *signals)
{
    struct sigaction hangup;
    sigemptyset(signals);
    sigaddset(signals, SIGINT);
    sigaddset(signals, SIGTERM);
    sigaddset(signals, SIGCONT);
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN) /* as by nohup */
        sigaddset(signals, SIGHUP);
}

bool stop_open(Stop *stop)
{
    *stop = (Stop){.pipe = {-1, -1}};
    choose_signals(&stop->signals);
    pthread_sigmask(SIG_BLOCK, &stop->signals, NULL);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN); /* a limit on file size is then a full disk like any other */
    signal(SIGCHLD, SIG_DFL); /* if it is inherited as ignored, exit statuses are lost */
    int problem = open_private_pipe(stop->pipe)
                      ? pthread_create(&stop->listener, NULL, listen_for_signals, stop)
                      : errno;
    if (problem) {
        complain("cannot listen for signals: %s", strerror(problem));
        close_descriptor(&stop->pipe[0]);
        close_descriptor(&stop->pipe[1]);
    }
    return !problem;
}

void stop_close(Stop *stop)
{
    stop->closing = true;
    pthread_kill(stop->listener, SIGINT);
    pthread_join(stop->listener, NULL);
    close_descriptor(&stop->pipe[0]);
    close_descriptor(&stop->pipe[1]);
}
