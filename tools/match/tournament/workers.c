#include "match/tournament/workers.h"

#include "match/game/referee.h"
#include "match/support/allocate.h"
#include "match/support/output.h"
#include "match/support/tags.h"
#include "match/tournament/pool.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/resource.h>

enum {
    DESCRIPTORS_A_GAME = (POOL_SIZE + 1) * PROCESS_DESCRIPTORS,
    OTHER_DESCRIPTORS = 8,
    INHERITED_TO_COUNT = 1024,
    WORKER_STACK = 1 << 20,
    UPDATE_MS = 1000
};

typedef struct Worker {
    pthread_t thread;
    Pool pool;
    atomic_int *running;
} Worker;

static rlim_t count_open_descriptors(void)
{
    rlim_t count = 0;
    for (int descriptor = 0; descriptor < INHERITED_TO_COUNT; descriptor++)
        count += fcntl(descriptor, F_GETFD) != -1;
    return count;
}

bool workers_reserve_descriptors(int64_t concurrency)
{
    struct rlimit limit;
    rlim_t others = count_open_descriptors() + OTHER_DESCRIPTORS;
    rlim_t needed = others + (rlim_t)concurrency * DESCRIPTORS_A_GAME;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || needed <= limit.rlim_cur ||
        setrlimit(RLIMIT_NOFILE, &(struct rlimit){needed, limit.rlim_max}) == 0)
        return true;
    rlim_t most = limit.rlim_max < needed ? limit.rlim_max : limit.rlim_cur;
    complain("-concurrency %" PRId64 " needs %" PRIu64 " file descriptors, and the limit "
             "(ulimit -n) is %" PRIu64 ": that allows -concurrency %" PRIu64,
             concurrency, (uint64_t)needed, (uint64_t)most,
             (uint64_t)(most > others ? (most - others) / DESCRIPTORS_A_GAME : 0));
    return false;
}

static void play_pairing(Pool *pool, Pairing pairing)
{
    Tournament *tournament = pool->tournament;
    Player *seats[TERTIUS_PLAYERS];
    for (bool played = false;
         !played && !tournament->stop->requested && pool_seat(pool, pairing.seating, seats);) {
        tertius_record *record = tournament_start_game(tournament, pairing);
        for (int seat = 0; seat < TERTIUS_PLAYERS; seat++)
            tags_put(record, FINGERPRINT_TAGS[seat], seats[seat]->fingerprint.text);
        played = referee_play(record, seats, &tournament->config->adjudication, tournament->stop);
        if (played)
            tournament_finish_game(tournament, record);
        tertius_record_free(record);
    }
}

static void leave(atomic_int *running, Stop *stop)
{
    if (atomic_fetch_sub(running, 1) == 1)
        stop_request(stop);
}

static void *work(void *user)
{
    Worker *worker = user;
    Tournament *tournament = worker->pool.tournament;
    for (Pairing pairing; tournament_next(tournament, &pairing);)
        play_pairing(&worker->pool, pairing);
    pool_close(&worker->pool);
    leave(worker->running, tournament->stop);
    return NULL;
}

static bool start_worker(Worker *worker)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setstacksize(&attributes, WORKER_STACK);
    bool started = pthread_create(&worker->thread, &attributes, work, worker) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

void workers_run(Tournament *tournament)
{
    int64_t missing = tournament->progress.total - tournament->progress.done;
    int64_t concurrency = tournament->config->concurrency;
    int count = (int)(missing < concurrency ? missing : concurrency), started = 0;
    Worker *workers = allocate((size_t)count, sizeof *workers);
    atomic_int running = count;
    for (; started < count; started++) {
        workers[started] = (Worker){.pool = {.tournament = tournament, .number = started + 1},
                                    .running = &running};
        if (!start_worker(&workers[started])) {
            tournament_abort(tournament, "cannot start a thread; lower -concurrency");
            break;
        }
    }
    while (count > 0 && !stop_wait(tournament->stop, UPDATE_MS))
        tournament_refresh(tournament);
    for (int i = 0; i < started; i++)
        pthread_join(workers[i].thread, NULL);
    free(workers);
}
