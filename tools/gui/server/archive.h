/* The user's games: a folder with a record file for each, which other servers and the user may
 * change at any time. A stamp is a JSON string that names one version of a file. Any thread may
 * call. */
#ifndef TERTIUS_GUI_ARCHIVE_H
#define TERTIUS_GUI_ARCHIVE_H

#include <jansson.h>
#include <tertius/base.h>

typedef struct Archive Archive;

/* The folder is made when it is first used. With none, every call is refused. */
Archive *archive_new(const char *folder);
void archive_free(Archive *archive);

/* NULL if there is none. */
const char *archive_folder(const Archive *archive);

/* KeptGame of page/types.d.ts for each file. Only those that have changed are read again. */
json_t *archive_list(Archive *archive, tertius_error *error);

/* An object of the file's `stamp` and its `record`. */
json_t *archive_load(Archive *archive, const char *name, tertius_error *error);

/* Returns the new stamp. If the file is there and does not have `stamp`, someone else has written
 * it: then it stays as it is, and the result is JSON's null. */
json_t *archive_keep(Archive *archive, const char *name, const json_t *stamp, const char *text,
                     tertius_error *error);

bool archive_delete(Archive *archive, const char *name, tertius_error *error);

#endif
