/* The tag Settings, by which a record file alone is enough to resume. It holds the arguments,
 * parted by spaces, with %XX for each byte that would not come back from a tag. */
#ifndef TERTIUS_MATCH_STORED_SETTINGS_H
#define TERTIUS_MATCH_STORED_SETTINGS_H

#include "match/cli/command_line.h"
#include "match/tournament/config.h"

/* Text that the caller frees; NULL if a tag cannot hold it. */
char *stored_settings_of(const Config *config);

/* Adds the arguments of the last game that has them. Says on stderr why it fails. */
bool stored_settings_read(CommandLine *line, const char *record_path);

#endif
