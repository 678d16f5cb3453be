/* The end of a run, by a signal or on request, as something that any thread can wait for. */
#ifndef TERTIUS_MATCH_STOP_H
#define TERTIUS_MATCH_STOP_H

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>

typedef struct Stop {
    int pipe[2]; /* pipe[0] is readable once the run is to end */
    atomic_bool requested, by_signal, closing;
    atomic_uint continuations; /* how often we went on after being suspended */
    sigset_t signals;
    pthread_t listener;
} Stop;

/* Call it before any other thread is started. Says on stderr why it fails. */
bool stop_open(Stop *stop);
void stop_close(Stop *stop);

void stop_request(Stop *stop);

/* Waits that long at most, and says whether the run is to end. */
bool stop_wait(const Stop *stop, int milliseconds);

#endif
