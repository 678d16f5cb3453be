/* Reads a tournament's flags. */
#ifndef TERTIUS_MATCH_FLAGS_H
#define TERTIUS_MATCH_FLAGS_H

#include "match/cli/command_line.h"
#include "match/tournament/config.h"

/* The file of a command that resumes and names no engine; otherwise NULL. */
const char *flags_record_to_recall(const CommandLine *line);

/* The config points into the line. Call config_free whether it succeeds or not. */
bool flags_read(Config *config, const CommandLine *line, tertius_error *error);
void config_free(Config *config);

#endif
