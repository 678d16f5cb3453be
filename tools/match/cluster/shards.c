#include "match/cluster/shards.h"

#include "match/support/allocate.h"
#include "match/support/output.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

char *shards_folder(const Config *config)
{
    return format_text("%s.shards", config->record_path);
}

char *shards_path(const Config *config, int64_t shard, const char *ending)
{
    return format_text("%s.shards/%" PRId64 ".%s", config->record_path, shard, ending);
}

bool shards_exist(const Config *config)
{
    char *folder = shards_folder(config);
    bool exists = access(folder, F_OK) == 0;
    free(folder);
    return exists;
}

static bool is_shard_file(const char *name, const char *ending)
{
    size_t digits = strspn(name, "0123456789");
    return digits > 0 && name[digits] == '.' && strcmp(name + digits + 1, ending) == 0;
}

/* The file is removed only when its games are safe in the tournament's own. */
static bool absorb_games(Tournament *tournament, const char *path)
{
    Store shard;
    uint64_t offset = 0;
    Visitor merge = tournament_merge(tournament);
    bool absorbed = store_open(&shard, path) && store_follow(path, &offset, &merge) &&
                    !tournament->failed && store_sync(&tournament->store);
    store_close(&shard);
    if (absorbed)
        unlink(path);
    return absorbed;
}

bool shards_absorb(Tournament *tournament)
{
    char *folder = shards_folder(tournament->config);
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, alphasort);
    bool absorbed = count >= 0 || errno == ENOENT;
    if (!absorbed)
        complain("cannot read %s: %s", folder, strerror(errno));
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        char *path = format_text("%s/%s", folder, name);
        if (absorbed && is_shard_file(name, "pgn"))
            absorbed = absorb_games(tournament, path);
        else if (absorbed && (is_shard_file(name, "log") || strcmp(name, "task.sh") == 0))
            unlink(path);
        free(path);
        free(entries[i]);
    }
    rmdir(folder);
    free(entries);
    free(folder);
    return absorbed;
}
