#include "store.h"

#include "fields.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { MOST_SERVERS = 100, NAME_SIZE = 64 };

struct Store {
    pthread_mutex_t lock;
    int directory, claim; /* descriptors, or -1 */
    char name[NAME_SIZE / 2];
    json_t *state;
    char warning[PATH_MAX + 200];
};

static int open_directory(const char *directory)
{
    char path[PATH_MAX];
    if (snprintf(path, sizeof path, "%s/", directory) >= (int)sizeof path) {
        errno = ENAMETOOLONG;
        return -1;
    }
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(path, 0700) != 0 && errno != EEXIST && access(path, F_OK) != 0)
            return -1;
        *slash = '/';
    }
    return open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

static const char *name_with(const Store *store, const char *suffix, char name[NAME_SIZE])
{
    snprintf(name, NAME_SIZE, "%s%s", store->name, suffix);
    return name;
}

/* Takes the first name whose lock no running server holds. */
static bool claim_name(Store *store)
{
    for (int number = 1; number <= MOST_SERVERS; number++) {
        char name[NAME_SIZE];
        snprintf(store->name, sizeof store->name, number == 1 ? "gui.json" : "gui-%d.json", number);
        store->claim = openat(store->directory, name_with(store, ".lock", name),
                              O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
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

static void read_state(Store *store, const char *directory)
{
    int file = openat(store->directory, store->name, O_RDONLY | O_CLOEXEC);
    if (file < 0 && errno == ENOENT)
        return;
    FILE *stream = file < 0 ? NULL : fdopen(file, "r");
    json_t *state = stream ? json_loadf(stream, 0, NULL) : NULL;
    if (stream)
        fclose(stream);
    if (json_is_object(state)) {
        store->state = state;
        return;
    }
    json_decref(state);
    char suffix[32], aside[NAME_SIZE];
    snprintf(suffix, sizeof suffix, ".damaged-%lld", (long long)time(NULL));
    renameat(store->directory, store->name, store->directory, name_with(store, suffix, aside));
    snprintf(store->warning, sizeof store->warning,
             "the saved games cannot be read, and were put aside as %s/%s", directory, aside);
}

Store *store_open(const char *directory)
{
    Store *store = calloc(1, sizeof *store);
    if (!store)
        return NULL;
    pthread_mutex_init(&store->lock, NULL);
    store->claim = -1;
    store->directory = directory ? open_directory(directory) : -1;
    if (store->directory >= 0 && claim_name(store))
        read_state(store, directory);
    else
        snprintf(store->warning, sizeof store->warning,
                 "games will be lost when tertius-gui ends: cannot write to %s: %s",
                 directory ? directory : "a folder",
                 directory ? strerror(errno) : "HOME is not set");
    return store;
}

void store_free(Store *store)
{
    if (!store)
        return;
    if (store->claim >= 0)
        close(store->claim);
    if (store->directory >= 0)
        close(store->directory);
    json_decref(store->state);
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

/* The old file stays until the new one is whole. */
static bool write_state(const Store *store)
{
    char name[NAME_SIZE];
    int file = openat(store->directory, name_with(store, ".new", name),
                      O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    FILE *stream = file < 0 ? NULL : fdopen(file, "w");
    if (!stream)
        return false;
    bool whole = json_dumpf(store->state, stream, JSON_COMPACT | JSON_REAL_PRECISION(15)) == 0 &&
                 fflush(stream) == 0 && fsync(file) == 0;
    return fclose(stream) == 0 && whole &&
           renameat(store->directory, name, store->directory, store->name) == 0;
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
        fail_with(error, TERTIUS_ERROR_IO, "cannot save the game in %s: %s", store->name,
                  strerror(errno));
    pthread_mutex_unlock(&store->lock);
    return saved;
}
