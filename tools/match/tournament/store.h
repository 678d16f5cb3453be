/* The record file of a run, which is also its saved state. All calls say on stderr why they fail.
 */
#ifndef TERTIUS_MATCH_STORE_H
#define TERTIUS_MATCH_STORE_H

#include "match/support/games.h"
#include "match/tournament/notation.h"

typedef struct Store {
    const char *path;
    int descriptor; /* -1 without a file, and then games are dropped */
    bool regular;   /* and not a device or a pipe, which is only written */
    int64_t size;   /* as we left it */
} Store;

/* Opens or creates the file, and locks it against other runs. */
bool store_open(Store *store, const char *path);

/* Refuses a file that holds anything. */
bool store_require_empty(Store *store);

/* Visits its games, and removes a last one that was cut off in the tournament `id`. */
bool store_resume(Store *store, const Visitor *visitor, const char *id);

/* Whether something else has written, replaced or removed the file since we last wrote. */
bool store_was_touched(const Store *store);

/* Then: resumes the file that has the name now. If that is a new one, `former` visits the games of
 * the one that it replaced. */
bool store_reopen(Store *store, const Visitor *visitor, const Visitor *former, const char *id);

/* Adds the whole game or nothing. */
bool store_append(Store *store, const tertius_record *record, Notation notation);

/* Waits until the games are on the disk. */
bool store_sync(const Store *store);

void store_close(Store *store);

/* Visits the games from byte `*offset` on in a file that another run may be writing, and moves the
 * offset past them. A file that does not exist has none. */
bool store_follow(const char *path, uint64_t *offset, const Visitor *visitor);

#endif
