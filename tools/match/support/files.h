/* Questions about files. */
#ifndef TERTIUS_MATCH_FILES_H
#define TERTIUS_MATCH_FILES_H

#include <stdbool.h>

/* Whether the path, which may be NULL, leads to the regular file that the descriptor has open. */
bool file_is_open_as(const char *path, int descriptor);

#endif
