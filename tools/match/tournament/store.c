#include "match/tournament/store.h"

#include "common/child.h"
#include "match/support/allocate.h"
#include "match/support/files.h"
#include "match/support/output.h"
#include "match/support/tags.h"
#include "support/bom.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    HEAD_SIZE = 1 << 18, /* more than our tags can take */
    SETTLE_MS = 100,
    SETTLE_ATTEMPTS = 20
};

static bool fail_to(const char *action, const char *path)
{
    complain("cannot %s %s: %s", action, path, strerror(errno));
    return false;
}

static bool lock(const Store *store)
{
    if (flock(store->descriptor, LOCK_EX | LOCK_NB) == 0)
        return true;
    if (errno != EWOULDBLOCK)
        return fail_to("lock", store->path);
    complain("%s is in use by another run", store->path);
    return false;
}

bool store_open(Store *store, const char *path)
{
    struct stat status;
    bool special = stat(path, &status) == 0 && !S_ISREG(status.st_mode);
    int flags = (special ? O_WRONLY : O_RDWR | O_CREAT) | O_APPEND | O_CLOEXEC;
    *store = (Store){path, open(path, flags, 0666), !special, 0};
    if (store->descriptor < 0)
        return fail_to("write", path);
    return special || lock(store);
}

/* Text that the caller frees. It ends at the first NUL, as a crash of the system may leave them. */
static char *read_at(const Store *store, uint64_t offset)
{
    char *text = allocate(HEAD_SIZE + 1, 1);
    if (store->regular && pread(store->descriptor, text, HEAD_SIZE, (off_t)offset) < 0)
        text[0] = '?';
    return text;
}

bool store_require_empty(Store *store)
{
    char *head = read_at(store, 0);
    size_t blank = (size_t)(skip_bom(head) - head);
    blank += strspn(head + blank, " \t\r\n");
    bool empty = !store->regular || (off_t)blank == lseek(store->descriptor, 0, SEEK_END);
    free(head);
    store->size = (int64_t)blank;
    if (!empty)
        complain("%s is not empty: add -resume to go on with its games, or name another file",
                 store->path);
    return empty;
}

/* Returns 0 or an errno value. */
static int write_all(int descriptor, const char *text, size_t length)
{
    for (size_t done = 0; done < length;) {
        ssize_t count = write(descriptor, text + done, length - done);
        if (count < 0 && errno != EINTR)
            return errno;
        done += count > 0 ? (size_t)count : 0;
    }
    return 0;
}

static bool append_text(Store *store, const char *text, size_t length)
{
    off_t size = store->regular ? lseek(store->descriptor, 0, SEEK_END) : -1;
    int problem = write_all(store->descriptor, text, length);
    if (!problem) {
        store->size += (int64_t)length;
        return true;
    }
    if (size >= 0 && ftruncate(store->descriptor, size) != 0)
        complain("the last game in %s is cut off; -resume will remove it", store->path);
    errno = problem;
    return fail_to("write", store->path);
}

/* Whether the text could be the start of a game that we wrote in this tournament. */
static bool is_our_stub(const char *text, const char *id)
{
    static const char opening[] = "[Event \"", tag[] = "\n[" TAG_TOURNAMENT " \"";
    size_t first_line = strcspn(text, "\r\n");
    if (strncmp(text, opening, first_line < strlen(opening) ? first_line : strlen(opening)) != 0)
        return false;
    const char *value = strstr(text, tag);
    if (!value)
        return !strstr(text, "\n1.");
    value += strlen(tag);
    return strncmp(value, id, strcspn(value, "\"\r\n")) == 0;
}

static bool remove_stub(const Store *store, const Reading *reading, const char *id)
{
    char *stub = read_at(store, reading->whole_bytes);
    bool ours = is_our_stub(stub, id);
    free(stub);
    complain("%s:%" PRIu64 ": %s", store->path, reading->cut_line,
             ours ? "the last game is cut off, and will be played again"
                  : "the last game is cut off, and is from a different tournament");
    return ours && (ftruncate(store->descriptor, (off_t)reading->whole_bytes) == 0 ||
                    fail_to("shorten", store->path));
}

static bool end_with_blank_line(Store *store)
{
    store->size = lseek(store->descriptor, 0, SEEK_END);
    uint64_t size = (uint64_t)store->size;
    char *tail = read_at(store, size >= 2 ? size - 2 : 0);
    size_t missing = size < 2 || tail[1] != '\n' ? 2 : tail[0] != '\n' && tail[0] != '\r';
    free(tail);
    return size == 0 || append_text(store, "\n\n", missing);
}

static bool can_be_appended_to(const Store *store)
{
    char *head = read_at(store, 0);
    Bom bom = bom_at(head, MAX_BOM_LENGTH);
    bool utf16 = bom == BOM_UTF16_LITTLE || bom == BOM_UTF16_BIG;
    free(head);
    if (utf16)
        complain("%s is in UTF-16: save it as UTF-8 to go on with it", store->path);
    return !utf16;
}

static Reading read_games(const Store *store, const Visitor *visitor)
{
    FILE *file = fdopen(fcntl(store->descriptor, F_DUPFD_CLOEXEC, 0), "rb");
    if (!file)
        return (Reading){.failed = !fail_to("read", store->path)};
    rewind(file);
    Reading reading = games_read(file, store->path, visitor);
    fclose(file);
    return reading;
}

bool store_resume(Store *store, const Visitor *visitor, const char *id)
{
    if (!store->regular)
        return true;
    if (!can_be_appended_to(store))
        return false;
    Reading reading = read_games(store, visitor);
    return !reading.failed && (!reading.cut_line || remove_stub(store, &reading, id)) &&
           end_with_blank_line(store);
}

bool store_was_touched(const Store *store)
{
    return store->regular && (!file_is_open_as(store->path, store->descriptor) ||
                              lseek(store->descriptor, 0, SEEK_END) != store->size);
}

/* An editor saves in several steps, and a game that we added between them would be overwritten. */
static void wait_until_saved(const char *path)
{
    struct stat now = {0};
    stat(path, &now);
    for (int attempt = 0; attempt < SETTLE_ATTEMPTS; attempt++) {
        struct stat before = now;
        poll(NULL, 0, SETTLE_MS);
        if (stat(path, &now) != 0 || (now.st_ino == before.st_ino && now.st_size == before.st_size))
            return;
    }
}

bool store_reopen(Store *store, const Visitor *visitor, const Visitor *former, const char *id)
{
    wait_until_saved(store->path);
    if (file_is_open_as(store->path, store->descriptor))
        return store_resume(store, visitor, id);
    Store replaced = *store;
    bool resumed = store_open(store, replaced.path) && store_resume(store, visitor, id);
    if (resumed)
        read_games(&replaced, former);
    store_close(&replaced);
    return resumed;
}

bool store_append(Store *store, const tertius_record *record, Notation notation)
{
    if (store->descriptor < 0)
        return true;
    char *text = notation_record_text(record, notation);
    bool appended = append_text(store, text, strlen(text));
    free(text);
    return appended;
}

bool store_sync(const Store *store)
{
    return !store->regular || fsync(store->descriptor) == 0 || fail_to("write", store->path);
}

void store_close(Store *store)
{
    close_descriptor(&store->descriptor);
    store->regular = false;
}

bool store_follow(const char *path, uint64_t *offset, const Visitor *visitor)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return errno == ENOENT || fail_to("read", path);
    Reading reading = {.failed = true};
    if (fseeko(file, (off_t)*offset, SEEK_SET) == 0)
        reading = games_read(file, path, visitor);
    else
        fail_to("read", path);
    fclose(file);
    *offset += reading.whole_bytes;
    return !reading.failed;
}
