/* Splits a command line into arguments without a shell. */
#ifndef TERTIUS_TOOLS_WORDS_H
#define TERTIUS_TOOLS_WORDS_H

#include <tertius/base.h>

/* Words are parted by spaces; '...', "..." and a backslash keep them together; nothing is expanded.
 * The list ends in NULL, and one free() releases it. An open quote is an error. */
const char **words_split(const char *text, tertius_error *error);

/* The same, up to a word that starts with '#'. */
const char **words_before_comment(const char *text, tertius_error *error);

/* The argv for a user's command: the whole text if a file has that name, so that a path with
 * spaces needs no quotes, and otherwise its words. An empty command is an error. */
const char **words_of_command(const char *command, tertius_error *error);

#endif
