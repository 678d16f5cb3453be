/* Small jobs on files. */
#ifndef TERTIUS_MATCH_FILES_H
#define TERTIUS_MATCH_FILES_H

#include <tertius/base.h>

/* Whether the path, which may be NULL, leads to the regular file that the descriptor has open. */
bool file_is_open_as(const char *path, int descriptor);

/* A whole text file as UTF-8, which the caller frees. Like a record, it may be in UTF-16 with a
 * byte order mark, or in Latin-1. */
char *file_read_text(const char *path, size_t max_size, tertius_error *error);

#endif
