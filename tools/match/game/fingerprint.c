#include "match/game/fingerprint.h"

#include "common/hash.h"
#include "match/support/allocate.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef uint64_t FileHasher(uint64_t hash, const char *path);

static bool is_regular(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

static bool is_executable(const char *path)
{
    return is_regular(path) && access(path, X_OK) == 0;
}

static uint64_t hash_status(uint64_t hash, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return hash_number(hash, 0);
#ifdef __APPLE__
    struct timespec changed = status.st_ctimespec;
#else
    struct timespec changed = status.st_ctim;
#endif
    hash = hash_number(hash_number(hash, status.st_ino), (uint64_t)status.st_size);
    return hash_number(hash_number(hash, (uint64_t)changed.tv_sec), (uint64_t)changed.tv_nsec);
}

static uint64_t hash_contents(uint64_t hash, const char *path)
{
    FILE *file = is_regular(path) ? fopen(path, "rbe") : NULL;
    if (!file)
        return hash;
    unsigned char bytes[1 << 14];
    for (size_t count; (count = fread(bytes, 1, sizeof bytes, file)) > 0;)
        hash = hash_bytes(hash, bytes, count);
    fclose(file);
    return hash;
}

/* These give a path that the caller frees. */
static char *as_engine_sees(const Entrant *entrant, const char *path)
{
    return entrant->directory && path[0] != '/' ? format_text("%s/%s", entrant->directory, path)
                                                : format_text("%s", path);
}

static char *find_program(const Entrant *entrant, const char *name)
{
    const char *folders = getenv("PATH");
    char *list = format_text("%s", folders ? folders : "/bin:/usr/bin"), *found = NULL;
    for (char *rest = strchr(name, '/') ? NULL : list; rest && !found;) {
        const char *folder = strsep(&rest, ":");
        char *relative = format_text("%s/%s", *folder ? folder : ".", name);
        char *path = as_engine_sees(entrant, relative);
        free(relative);
        if (is_executable(path))
            found = path;
        else
            free(path);
    }
    free(list);
    return found ? found : as_engine_sees(entrant, name);
}

/* Any other file among the arguments may be one that the engine writes. */
static bool holds_code(const char *path)
{
    static const char *const endings[] = {".py", ".js", ".mjs", ".jar",  ".sh",  ".rb",
                                          ".pl", ".jl", ".lua", ".wasm", ".exe", ".dll"};
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < LENGTH_OF(endings); i++)
        if (strcmp(ending, endings[i]) == 0)
            return true;
    return is_executable(path);
}

static uint64_t hash_program(const Entrant *entrant, FileHasher *hasher)
{
    uint64_t hash = 0;
    for (const char *const *word = entrant->argv; *word; word++) {
        bool first = word == entrant->argv;
        char *path = first ? find_program(entrant, *word) : as_engine_sees(entrant, *word);
        if (first || holds_code(path))
            hash = hasher(hash, path);
        free(path);
    }
    return hash;
}

/* 0 without a network. */
static uint64_t hash_network(const Entrant *entrant, FileHasher *hasher)
{
    const char *name = entrant_option(entrant, "EvalFile");
    if (!name || !*name)
        return 0;
    char *path = as_engine_sees(entrant, name);
    uint64_t hash = hasher(0, path);
    free(path);
    return hash;
}

void fingerprint_update(Fingerprint *fingerprint, const Entrant *entrant)
{
    uint64_t stamp =
        hash_number(hash_program(entrant, hash_status), hash_network(entrant, hash_status));
    if (fingerprint->text[0] && stamp == fingerprint->stamp)
        return;
    uint64_t program = hash_program(entrant, hash_contents),
             network = hash_network(entrant, hash_contents);
    fingerprint->stamp = stamp;
    snprintf(fingerprint->text, sizeof fingerprint->text,
             network ? "%016" PRIx64 "+%016" PRIx64 : "%016" PRIx64, program, network);
}

const char *fingerprint_difference(const char *first, const char *second)
{
    return strncmp(first, second, strcspn(first, "+")) == 0 ? "network" : "program";
}
