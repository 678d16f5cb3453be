#include "inbox.h"

#include "platform/platform.h"

#include <stdlib.h>
#include <string.h>

/* How far reading runs ahead of commands that take no time. */
enum { READ_AHEAD_BYTES = 4 << 20 };

void inbox_init(Inbox *box, const SessionHost *host)
{
    *box = (Inbox){.host = host, .end = &box->first};
    pthread_mutex_init(&box->lock, NULL);
    pthread_cond_init(&box->input_came, NULL);
    pthread_cond_init(&box->room_came, NULL);
}

static Request *unlink_request(Inbox *box, Request **link)
{
    Request *taken = *link;
    *link = taken->next;
    if (!taken->next)
        box->end = link;
    box->queued_bytes -= taken->size;
    box->queued_ready_requests -= taken->kind == REQUEST_READY;
    return taken;
}

void inbox_destroy(Inbox *box)
{
    while (box->first)
        free(unlink_request(box, &box->first));
    pthread_cond_destroy(&box->room_came);
    pthread_cond_destroy(&box->input_came);
    pthread_mutex_destroy(&box->lock);
}

static bool append(Inbox *box, RequestKind kind, const char *text, size_t length)
{
    size_t size = sizeof(Request) + length + 1;
    Request *added = malloc(size);
    if (!added)
        return false;
    *added = (Request){NULL, kind, ++box->last_number, clock_now_ms(), size};
    memcpy(added->text, text, length);
    added->text[length] = '\0';
    *box->end = added;
    box->end = &added->next;
    box->queued_bytes += size;
    box->queued_ready_requests += kind == REQUEST_READY;
    return true;
}

static void unlock_and_wake(Inbox *box)
{
    box->events++;
    pthread_mutex_unlock(&box->lock);
    pthread_cond_signal(&box->input_came);
}

void inbox_push(Inbox *box, RequestKind kind, const char *text, size_t length)
{
    pthread_mutex_lock(&box->lock);
    bool fits = kind == REQUEST_READY || box->queued_bytes < (size_t)MAX_QUEUED_MIB << 20;
    if (fits && append(box, kind, text, length))
        box->lost_commands = false;
    else if (!box->lost_commands)
        box->lost_commands = append(box, REQUEST_LOST, "", 0);
    unlock_and_wake(box);
}

void inbox_raise(Inbox *box, InboxSignal signal)
{
    pthread_mutex_lock(&box->lock);
    box->signal_covers[signal] = box->last_number;
    box->closed |= signal == SIGNAL_QUIT || signal == SIGNAL_END_OF_INPUT;
    unlock_and_wake(box);
}

void inbox_await_room(Inbox *box)
{
    pthread_mutex_lock(&box->lock);
    while (box->queued_bytes > READ_AHEAD_BYTES && !box->searching)
        pthread_cond_wait(&box->room_came, &box->lock);
    pthread_mutex_unlock(&box->lock);
}

/* Called with the lock held. */
static void await_input(Inbox *box)
{
    if (box->host->pump) {
        pthread_mutex_unlock(&box->lock);
        box->host->pump(box->host->user, true);
        pthread_mutex_lock(&box->lock);
    } else {
        pthread_cond_wait(&box->input_came, &box->lock);
    }
}

Request *inbox_pop(Inbox *box)
{
    pthread_mutex_lock(&box->lock);
    box->searching = false;
    while (!box->first && !box->closed)
        await_input(box);
    Request *next = box->first ? unlink_request(box, &box->first) : NULL;
    pthread_cond_signal(&box->room_came);
    pthread_mutex_unlock(&box->lock);
    return next;
}

static size_t take_ready_requests(Inbox *box, uint64_t last_number)
{
    size_t taken = 0;
    Request **link = &box->first;
    while (box->queued_ready_requests > 0 && *link && (*link)->number <= last_number) {
        if ((*link)->kind == REQUEST_READY) {
            free(unlink_request(box, link));
            taken++;
        } else {
            link = &(*link)->next;
        }
    }
    return taken;
}

InboxNews inbox_poll(Inbox *box, const Request *running, bool wait)
{
    if (box->host->pump && !wait)
        box->host->pump(box->host->user, false);
    pthread_mutex_lock(&box->lock);
    box->searching = true;
    pthread_cond_signal(&box->room_came);
    while (wait && box->events == box->events_seen)
        await_input(box);
    box->events_seen = box->events;

    InboxNews news;
    for (int signal = 0; signal < SIGNAL_COUNT; signal++)
        news.heard[signal] = box->signal_covers[signal] >= running->number;
    /* An `isready` after `stop` keeps its place, so that its answer follows the `bestmove`. */
    news.ready_requests = take_ready_requests(
        box, news.heard[SIGNAL_STOP] ? box->signal_covers[SIGNAL_STOP] : box->last_number);
    pthread_mutex_unlock(&box->lock);
    return news;
}
