#include "archive.h"

#include "fields.h"
#include "files.h"
#include "records.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

/* The last listing, so that a new server need not read every game again. */
static const char INDEX[] = ".index.json";

struct Archive {
    char *folder;
    pthread_mutex_t writing; /* a lock on a file keeps out other processes only */
    pthread_mutex_t listing;
    json_t *listed; /* the entries of the last listing, by name; they are never changed */
};

Archive *archive_new(const char *folder)
{
    Archive *archive = calloc(1, sizeof *archive);
    if (!archive || (folder && !(archive->folder = strdup(folder)))) {
        free(archive);
        return NULL;
    }
    pthread_mutex_init(&archive->writing, NULL);
    pthread_mutex_init(&archive->listing, NULL);
    return archive;
}

void archive_free(Archive *archive)
{
    if (!archive)
        return;
    pthread_mutex_destroy(&archive->writing);
    pthread_mutex_destroy(&archive->listing);
    json_decref(archive->listed);
    free(archive->folder);
    free(archive);
}

const char *archive_folder(const Archive *archive)
{
    return archive->folder;
}

static bool is_game_name(const char *name)
{
    const char *suffix = strrchr(name, '.');
    return *name != '.' && !strchr(name, '/') && suffix && strcasecmp(suffix, ".pgn") == 0;
}

static bool cannot(const char *verb, const char *what, tertius_error *error)
{
    return fail_with(error, TERTIUS_ERROR_IO, "cannot %s %s: %s", verb, what, strerror(errno));
}

/* The folder's descriptor, or -1. `name`, unless it is NULL, must be that of a game. */
static int enter(const Archive *archive, const char *name, tertius_error *error)
{
    int folder = -1;
    if (name && !is_game_name(name))
        refuse(error, "\"name\" must be that of a .pgn file, without a folder");
    else if (!archive->folder)
        refuse(error, "there is no folder for games, as HOME is not set");
    else if ((folder = folder_open(archive->folder)) < 0)
        cannot("use", archive->folder, error);
    return folder;
}

/* NULL unless it is a plain file. */
static json_t *stamp_of(int folder, const char *name, struct stat *status)
{
    if (fstatat(folder, name, status, 0) != 0 || !S_ISREG(status->st_mode))
        return NULL;
    return json_sprintf("%lld.%ld %lld %llu", (long long)status->st_mtim.tv_sec,
                        status->st_mtim.tv_nsec, (long long)status->st_size,
                        (unsigned long long)status->st_ino);
}

static tertius_record *read_record(int folder, const char *name, tertius_error *error)
{
    size_t size;
    char *bytes = file_read(folder, name, TEXT_LIMIT, &size);
    if (!bytes) {
        cannot("read", name, error);
        return NULL;
    }
    tertius_record *record = only_record(bytes, size, error);
    free(bytes);
    return record;
}

static json_t *entry_of(const Archive *archive, int folder, const char *name)
{
    struct stat status;
    json_t *stamp = is_game_name(name) ? stamp_of(folder, name, &status) : NULL;
    json_t *known = json_object_get(archive->listed, name);
    if (!stamp)
        return NULL;
    if (json_equal(stamp, json_object_get(known, "stamp"))) {
        json_decref(stamp);
        return json_incref(known);
    }
    tertius_error fault;
    tertius_record *record = read_record(folder, name, &fault);
    json_t *entry = record ? summary_json(record) : error_json(fault.message);
    tertius_record_free(record);
    json_object_set_new(entry, "name", text_json(name));
    json_object_set_new(entry, "stamp", stamp);
    json_object_set_new(entry, "modified", json_integer((json_int_t)status.st_mtime * 1000));
    return entry;
}

static json_t *read_index(int folder)
{
    size_t size;
    char *text = file_read(folder, INDEX, SIZE_MAX, &size);
    json_t *index = text ? json_loadb(text, size, 0, NULL) : NULL;
    free(text);
    return index;
}

/* If this fails, the next server is only slower. */
static void write_index(int folder, const json_t *index)
{
    char *text = json_dumps(index, JSON_COMPACT);
    if (text)
        file_replace(folder, INDEX, text);
    free(text);
}

json_t *archive_list(Archive *archive, tertius_error *error)
{
    int folder = enter(archive, NULL, error);
    DIR *files = folder < 0 ? NULL : fdopendir(folder);
    if (!files) {
        descriptor_close(folder);
        return NULL;
    }
    json_t *listed = json_object(), *list = json_array();
    pthread_mutex_lock(&archive->listing);
    if (!archive->listed)
        archive->listed = read_index(folder);
    for (const struct dirent *file; (file = readdir(files));) {
        json_t *entry = entry_of(archive, folder, file->d_name);
        if (!entry)
            continue;
        json_array_append(list, entry);
        json_object_set_new_nocheck(listed, file->d_name, entry);
    }
    if (!json_equal(listed, archive->listed))
        write_index(folder, listed);
    json_decref(archive->listed);
    archive->listed = listed;
    pthread_mutex_unlock(&archive->listing);
    closedir(files);
    return list;
}

json_t *archive_load(Archive *archive, const char *name, tertius_error *error)
{
    int folder = enter(archive, name, error);
    if (folder < 0)
        return NULL;
    /* Taken first: if the file changes meanwhile, it is the stamp that is out of date. */
    json_t *stamp = stamp_of(folder, name, &(struct stat){0});
    tertius_record *record = read_record(folder, name, error);
    json_t *game = record ? record_json(record, error) : NULL;
    tertius_record_free(record);
    close(folder);
    return json_pack("{so? so}", "stamp", stamp, "record", game);
}

static json_t *replace(int folder, const char *name, const json_t *stamp, const char *text)
{
    struct stat status;
    json_t *present = stamp_of(folder, name, &status);
    bool foreign = present && !json_equal(present, stamp);
    json_decref(present);
    if (foreign)
        return json_null();
    return file_replace(folder, name, text) ? stamp_of(folder, name, &status) : NULL;
}

json_t *archive_keep(Archive *archive, const char *name, const json_t *stamp, const char *text,
                     tertius_error *error)
{
    int folder = enter(archive, name, error);
    if (folder < 0)
        return NULL;
    pthread_mutex_lock(&archive->writing);
    int lock = openat(folder, ".lock", O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    /* On a file system without locks, saving matters more. */
    while (lock >= 0 && lockf(lock, F_LOCK, 0) != 0 && errno == EINTR)
        continue;
    json_t *written = replace(folder, name, stamp, text);
    if (!written)
        cannot("write to", archive->folder, error);
    descriptor_close(lock);
    pthread_mutex_unlock(&archive->writing);
    close(folder);
    return written;
}

bool archive_delete(Archive *archive, const char *name, tertius_error *error)
{
    int folder = enter(archive, name, error);
    bool gone = folder >= 0 && (unlinkat(folder, name, 0) == 0 || errno == ENOENT ||
                                cannot("delete", name, error));
    descriptor_close(folder);
    return gone;
}
