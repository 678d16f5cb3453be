/* A tournament's arguments, gathered from the command line, from files and from a record. Start
 * with all 0. */
#ifndef TERTIUS_MATCH_COMMAND_LINE_H
#define TERTIUS_MATCH_COMMAND_LINE_H

#include <stddef.h>

typedef struct CommandLine {
    char **words;   /* ends in NULL */
    char **origins; /* of each word, such as "match.conf:3"; NULL if it was typed */
    size_t count;
} CommandLine;

/* Copies both. */
void command_line_add(CommandLine *line, const char *word, const char *origin);
void command_line_free(CommandLine *line);

/* The next flag after this one and its values, or the NULL at the end. */
const char *const *next_flag(const char *const *flag);

#endif
