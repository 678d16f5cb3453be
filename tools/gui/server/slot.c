#include "slot.h"

#include "common/answer.h"
#include "common/child.h"
#include "fields.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum {
    LISTEN_MS = 20,  /* how often a search looks for a reason to stop */
    GATHER_MS = 100, /* lines that come within this time make one report */
    REPORT_WAIT_MS = 900,
    ABANDONED_MS = 5000,
    PATIENCE_MS = 5000, /* for a bestmove that is due */
    QUIT_MS = 200,
    LONGEST_QUOTE = 32,
    STACK_BYTES = 1 << 20
};

struct Slot {
    const Roster *roster;
    pthread_t thread;
    int closing_pipe[2]; /* its writing end is closed to break off every wait for the engine */

    pthread_mutex_t lock;
    pthread_cond_t changed;
    bool closing;
    Job *waiting;
    int64_t newest; /* the number of the search that `report` is about */
    bool stop_asked;
    Deadline abandoned;
    Report report;

    /* The thread's own. */
    Client *client;
    size_t engine;
    Settings settings;
};

/* One search on its way through the slot's thread. */
typedef struct Run {
    Slot *slot;
    Job *job;
    int64_t number;
    Deadline began;
    char best[TERTIUS_MOVE_TEXT_SIZE];
    char complaint[160]; /* the engine's last error line */
} Run;

static void dismiss_engine(Slot *slot)
{
    if (slot->client)
        client_free(slot->client, deadline_in_ms(QUIT_MS));
    slot->client = NULL;
    slot->settings = (Settings){0};
}

static bool prepare_engine(Slot *slot, const Job *job, tertius_error *error)
{
    if (slot->engine != job->engine)
        dismiss_engine(slot);
    slot->engine = job->engine;
    ProcessSpec spec = {.argv = slot->roster->commands[job->engine], .cancel = slot->closing_pipe};
    if (!slot->client && !(slot->client = client_start(&spec, deadline_in_ms(HANDSHAKE_MS), error)))
        return false;
    if (settings_equal(&slot->settings, &job->settings))
        return true;
    slot->settings = job->settings;
    return settings_apply(&job->settings, slot->client, error);
}

static bool should_stop(const Run *run)
{
    Slot *slot = run->slot;
    pthread_mutex_lock(&slot->lock);
    bool stop = slot->newest != run->number || slot->stop_asked || deadline_now() > slot->abandoned;
    pthread_mutex_unlock(&slot->lock);
    return stop;
}

static void take_info(Run *run, const UciInfo *info)
{
    Slot *slot = run->slot;
    UciText text = info->string;
    if (uci_text_is(uci_next_word(&text), "error:"))
        uci_text_copy(info->string, run->complaint, sizeof run->complaint);
    pthread_mutex_lock(&slot->lock);
    if (slot->newest == run->number)
        report_add(&slot->report, info, run->job->position);
    pthread_cond_broadcast(&slot->changed);
    pthread_mutex_unlock(&slot->lock);
}

static bool take_best(Run *run, UciText text, tertius_error *error)
{
    const tertius_position *position = run->job->position;
    tertius_move move = answer_move(position, text, NULL);
    if (move != TERTIUS_NO_MOVE)
        return tertius_move_text(position, move, TERTIUS_COORDINATES, run->best);
    int shown = text.length < LONGEST_QUOTE ? (int)text.length : LONGEST_QUOTE;
    return refuse(error, "gave the illegal move \"%.*s\"%s%s", shown, text.start,
                  *run->complaint ? " after the " : "", run->complaint);
}

static bool await_best(Run *run, tertius_error *error)
{
    Client *client = run->slot->client;
    int64_t allowed_ms = run->job->allowed_ms;
    Deadline due = allowed_ms < 0 ? DEADLINE_NEVER : deadline_in_ms(allowed_ms + PATIENCE_MS);
    for (bool stopped = false; deadline_now() < due;) {
        if (!stopped && (stopped = should_stop(run))) {
            due = deadline_in_ms(PATIENCE_MS);
            if (!client_send(client, "stop", due, error))
                return false;
        }
        char *line;
        ProcessStatus status =
            process_read_line(client_process(client), &line, deadline_in_ms(LISTEN_MS));
        if (status == PROCESS_TIMEOUT)
            continue;
        if (status != PROCESS_OK)
            return client_explain(client, status, "bestmove", error);
        UciInfo info;
        UciBestMove best;
        if (uci_parse_bestmove(line, &best))
            return take_best(run, best.move, error);
        if (uci_parse_info(line, &info))
            take_info(run, &info);
    }
    return client_explain(client, PROCESS_TIMEOUT, "bestmove", error);
}

static bool search(Run *run, tertius_error *error)
{
    if (!prepare_engine(run->slot, run->job, error))
        return false;
    Client *client = run->slot->client;
    Deadline deadline = deadline_in_ms(PATIENCE_MS);
    run->began = deadline_now();
    return client_send(client, run->job->position_command, deadline, error) &&
           client_send(client, run->job->go_command, deadline, error) && await_best(run, error);
}

/* `error` is NULL if the engine gave a move. */
static void conclude(const Run *run, const tertius_error *error)
{
    Slot *slot = run->slot;
    Report *report = &slot->report;
    pthread_mutex_lock(&slot->lock);
    if (slot->newest == run->number) {
        report->done = true;
        report->time_ms = (deadline_now() - run->began) / 1000;
        memcpy(report->best, run->best, sizeof report->best);
        if (error)
            snprintf(report->failure, sizeof report->failure, "%s failed: %s",
                     roster_name(slot->roster, run->job->engine), error->message);
    }
    pthread_cond_broadcast(&slot->changed);
    pthread_mutex_unlock(&slot->lock);
}

static bool await_job(Slot *slot, Run *run)
{
    pthread_mutex_lock(&slot->lock);
    while (!slot->waiting && !slot->closing)
        pthread_cond_wait(&slot->changed, &slot->lock);
    bool open = !slot->closing;
    if (open) {
        *run = (Run){slot, slot->waiting, slot->newest, deadline_now(), "", ""};
        slot->waiting = NULL;
    }
    pthread_mutex_unlock(&slot->lock);
    return open;
}

static void *work(void *argument)
{
    Slot *slot = argument;
    for (Run run; await_job(slot, &run); job_free(run.job)) {
        tertius_error error = {0};
        bool moved = search(&run, &error);
        conclude(&run, moved ? NULL : &error);
        if (!moved)
            dismiss_engine(slot);
    }
    dismiss_engine(slot);
    return NULL;
}

static bool start_thread(Slot *slot)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    bool started = pthread_create(&slot->thread, &attributes, work, slot) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

Slot *slot_new(const Roster *roster, tertius_error *error)
{
    Slot *slot = calloc(1, sizeof *slot);
    if (slot && open_private_pipe(slot->closing_pipe)) {
        slot->roster = roster;
        pthread_mutex_init(&slot->lock, NULL);
        pthread_cond_init(&slot->changed, NULL);
        if (start_thread(slot))
            return slot;
        close(slot->closing_pipe[0]);
        close(slot->closing_pipe[1]);
    }
    free(slot);
    fail_with(error, TERTIUS_ERROR_MEMORY, "cannot start a thread for an engine");
    return NULL;
}

void slot_free(Slot *slot)
{
    if (!slot)
        return;
    pthread_mutex_lock(&slot->lock);
    slot->closing = slot->stop_asked = true;
    pthread_cond_broadcast(&slot->changed);
    pthread_mutex_unlock(&slot->lock);
    close(slot->closing_pipe[1]);
    pthread_join(slot->thread, NULL);
    close(slot->closing_pipe[0]);
    job_free(slot->waiting);
    report_clear(&slot->report);
    pthread_cond_destroy(&slot->changed);
    pthread_mutex_destroy(&slot->lock);
    free(slot);
}

int64_t slot_start(Slot *slot, Job *job)
{
    pthread_mutex_lock(&slot->lock);
    job_free(slot->waiting);
    slot->waiting = job;
    slot->stop_asked = false;
    slot->abandoned = deadline_in_ms(ABANDONED_MS);
    report_clear(&slot->report);
    int64_t search = ++slot->newest;
    pthread_cond_broadcast(&slot->changed);
    pthread_mutex_unlock(&slot->lock);
    return search;
}

void slot_stop(Slot *slot, int64_t search)
{
    pthread_mutex_lock(&slot->lock);
    slot->stop_asked |= search == slot->newest;
    pthread_mutex_unlock(&slot->lock);
}

/* Waits until the search has ended or, unless `seen` is negative, has news. Needs the lock. */
static void await_news(Slot *slot, int64_t search, int64_t seen, long limit_ms)
{
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    long nanoseconds = until.tv_nsec + limit_ms * 1000000;
    until = (struct timespec){until.tv_sec + nanoseconds / 1000000000, nanoseconds % 1000000000};
    while (slot->newest == search && !slot->report.done &&
           (seen < 0 || slot->report.revision <= seen)) {
        if (pthread_cond_timedwait(&slot->changed, &slot->lock, &until) != 0)
            return;
    }
}

json_t *slot_report(Slot *slot, int64_t search, int64_t seen)
{
    pthread_mutex_lock(&slot->lock);
    if (slot->newest == search)
        slot->abandoned = deadline_in_ms(ABANDONED_MS);
    await_news(slot, search, -1, GATHER_MS);
    await_news(slot, search, seen, REPORT_WAIT_MS);
    json_t *report = report_json(slot->newest == search ? &slot->report : &(Report){.done = true});
    pthread_mutex_unlock(&slot->lock);
    return report;
}
