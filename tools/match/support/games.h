/* Hands the games of record files to a visitor, one at a time. */
#ifndef TERTIUS_MATCH_GAMES_H
#define TERTIUS_MATCH_GAMES_H

#include <tertius/record.h>

typedef struct Visitor {
    /* Returns false, with the error set, to end the reading. */
    bool (*visit)(void *user, const tertius_record *record, tertius_error *error);
    void *user;
    bool past_bad_games; /* whether to read on after one */
    const char *variant; /* for games that do not name one; may be NULL */
    bool chess960;
} Visitor;

typedef struct Reading {
    bool failed;          /* the cause is on stderr, with the file and the line */
    bool stopped;         /* before the end of the file */
    uint64_t cut_line;    /* where a last game that is cut off begins, or 0 */
    uint64_t whole_bytes; /* up to that game, or to the end */
} Reading;

Reading games_read(FILE *file, const char *path, const Visitor *visitor);

/* For the commands that report on files: "-" is standard input, and the games that cannot count
 * are named on stderr. Visits only finished games. */
Reading games_read_finished(const char *const *paths, size_t count, Visitor visitor);

#endif
