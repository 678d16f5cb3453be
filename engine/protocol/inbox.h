/* The commands that wait their turn, and the signals that overtake them. It is all that the thread
 * that reads input and the thread that runs commands share. */
#ifndef PROTOCOL_INBOX_H
#define PROTOCOL_INBOX_H

#include "session.h"

#include <pthread.h>

enum { MAX_QUEUED_MIB = 256 };

typedef enum RequestKind {
    REQUEST_COMMAND,
    REQUEST_READY,    /* `isready`, which a search answers out of turn */
    REQUEST_TOO_LONG, /* the start of a line that is past the limit */
    REQUEST_LOST      /* stands for commands that there was no room for */
} RequestKind;

typedef struct Request {
    struct Request *next;
    RequestKind kind;
    uint64_t number; /* in order of arrival, from 1 */
    int64_t arrival_ms;
    size_t size;
    char text[];
} Request;

typedef enum InboxSignal {
    SIGNAL_STOP,
    SIGNAL_PONDERHIT,
    SIGNAL_QUIT,
    SIGNAL_END_OF_INPUT,
    SIGNAL_COUNT
} InboxSignal;

/* What has come in since some request. */
typedef struct InboxNews {
    bool heard[SIGNAL_COUNT];
    size_t ready_requests; /* taken out of the queue: each is owed its `readyok` */
} InboxNews;

typedef struct Inbox {
    const SessionHost *host;
    pthread_mutex_t lock;
    pthread_cond_t input_came, room_came;
    Request *first, **end;
    size_t queued_bytes, queued_ready_requests;
    uint64_t last_number;
    uint64_t signal_covers[SIGNAL_COUNT]; /* the last request before each signal */
    uint64_t events, events_seen;         /* so that no wait misses what came just before it */
    bool closed, searching, lost_commands;
} Inbox;

void inbox_init(Inbox *box, const SessionHost *host);
void inbox_destroy(Inbox *box);

/* The reading side. */
void inbox_push(Inbox *box, RequestKind kind, const char *text, size_t length);
void inbox_raise(Inbox *box, InboxSignal signal);
void inbox_await_room(Inbox *box);

/* Waits for the next request, which the caller frees. NULL when no more will come. */
Request *inbox_pop(Inbox *box);

/* For a search that `running` began. With `wait`, it first waits for something new. */
InboxNews inbox_poll(Inbox *box, const Request *running, bool wait);

#endif
