/* The file of -config: flags as on the command line, over any number of lines, with comments. */
#ifndef TERTIUS_MATCH_CONFIG_FILE_H
#define TERTIUS_MATCH_CONFIG_FILE_H

#include "match/cli/command_line.h"
#include "match/support/arguments.h"

/* Reads the settings of -config, and adds the words of that file. */
bool config_file_read(CommandLine *line, Arguments *arguments);

#endif
