#include "store.h"

#include "fields.h"
#include "files.h"
#include "support/bom.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { MOST_SERVERS = 100, NAME_SIZE = 32 };

struct Store {
    pthread_mutex_t lock;
    char path[PATH_MAX];
    int directory, claim; /* descriptors, or -1 */
    char name[NAME_SIZE];
    json_t *state;
    json_t *old_states; /* by the name of their file */
    char warning[PATH_MAX + 200];
};

static void number_name(const char *stem, int number, char name[NAME_SIZE])
{
    snprintf(name, NAME_SIZE, number == 1 ? "%s.json" : "%s-%d.json", stem, number);
}

/* Takes the first name whose lock no running server holds. */
static bool claim_name(Store *store)
{
    for (int number = 1; number <= MOST_SERVERS; number++) {
        char lock[2 * NAME_SIZE];
        number_name("board", number, store->name);
        snprintf(lock, sizeof lock, "%s.lock", store->name);
        store->claim = openat(store->directory, lock, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
        if (store->claim < 0)
            return false;
        /* Any other failure is a file system without locks, where saving matters more. */
        if (lockf(store->claim, F_TLOCK, 0) == 0 || (errno != EACCES && errno != EAGAIN))
            return true;
        close(store->claim);
        store->claim = -1;
    }
    return false;
}

static void put_aside(const Store *store, const char *name, const char *why,
                      char aside[2 * NAME_SIZE])
{
    snprintf(aside, 2 * (size_t)NAME_SIZE, "%s.%s-%lld", name, why, (long long)time(NULL));
    renameat(store->directory, name, store->directory, aside);
}

/* NULL if the file is missing or damaged. */
static json_t *read_state(Store *store, const char *name)
{
    size_t size;
    char *text = file_read(store->directory, name, SIZE_MAX, &size);
    if (!text && errno == ENOENT)
        return NULL;
    const char *start = text ? text + bom_length(bom_at(text, size)) : NULL;
    json_t *state = text ? json_loadb(start, size - (size_t)(start - text), 0, NULL) : NULL;
    free(text);
    if (json_is_object(state))
        return state;
    json_decref(state);
    char aside[2 * NAME_SIZE];
    put_aside(store, name, "damaged", aside);
    snprintf(store->warning, sizeof store->warning, "%s cannot be read, and was put aside as %s/%s",
             name, store->path, aside);
    return NULL;
}

static void read_old_states(Store *store)
{
    for (int number = 1; number <= MOST_SERVERS; number++) {
        char name[NAME_SIZE];
        number_name("gui", number, name);
        json_t *state = read_state(store, name);
        if (state)
            json_object_set_new(store->old_states, name, state);
    }
}

Store *store_open(const char *directory)
{
    Store *store = calloc(1, sizeof *store);
    if (!store)
        return NULL;
    pthread_mutex_init(&store->lock, NULL);
    store->claim = -1;
    store->old_states = json_object();
    snprintf(store->path, sizeof store->path, "%s", directory ? directory : "a folder");
    store->directory = directory ? folder_open(directory) : -1;
    if (store->directory >= 0 && claim_name(store))
        store->state = read_state(store, store->name);
    else
        snprintf(store->warning, sizeof store->warning,
                 "your choices will be forgotten when tertius-gui ends: cannot write to %s: %s",
                 store->path, directory ? strerror(errno) : "HOME is not set");
    if (store->directory >= 0)
        read_old_states(store);
    return store;
}

void store_free(Store *store)
{
    if (!store)
        return;
    descriptor_close(store->claim);
    descriptor_close(store->directory);
    json_decref(store->state);
    json_decref(store->old_states);
    pthread_mutex_destroy(&store->lock);
    free(store);
}

const char *store_warning(const Store *store)
{
    return *store->warning ? store->warning : NULL;
}

json_t *store_load(Store *store)
{
    pthread_mutex_lock(&store->lock);
    json_t *state = store->state ? json_deep_copy(store->state) : json_null();
    pthread_mutex_unlock(&store->lock);
    return state;
}

static bool write_state(const Store *store)
{
    char *text = json_dumps(store->state, JSON_COMPACT | JSON_REAL_PRECISION(15));
    bool written = text && file_replace(store->directory, store->name, text);
    free(text);
    return written;
}

bool store_save(Store *store, const json_t *state, tertius_error *error)
{
    json_t *copy = json_deep_copy(state);
    if (!copy)
        return out_of_memory(error);
    pthread_mutex_lock(&store->lock);
    json_decref(store->state);
    store->state = copy;
    bool saved = store->claim < 0 || write_state(store);
    if (!saved)
        fail_with(error, TERTIUS_ERROR_IO, "cannot write to %s: %s", store->path, strerror(errno));
    pthread_mutex_unlock(&store->lock);
    return saved;
}

json_t *store_old_states(Store *store)
{
    pthread_mutex_lock(&store->lock);
    json_t *states = json_deep_copy(store->old_states);
    pthread_mutex_unlock(&store->lock);
    return states;
}

void store_retire_old_states(Store *store)
{
    pthread_mutex_lock(&store->lock);
    json_t *states = store->old_states;
    for (void *at = json_object_iter(states); at; at = json_object_iter_next(states, at))
        put_aside(store, json_object_iter_key(at), "imported", (char[2 * NAME_SIZE]){0});
    json_object_clear(states);
    pthread_mutex_unlock(&store->lock);
}
