/* Prints text that came from files and engines, which must not steer the terminal. */
#ifndef TERTIUS_MATCH_OUTPUT_H
#define TERTIUS_MATCH_OUTPUT_H

#include <stdio.h>

enum { EXIT_WRONG_CALL = 2 };

/* Shows control characters as '?', and pads with spaces to `width` characters. */
void print_padded(FILE *out, const char *text, int width);

/* "s", unless there is one. */
const char *plural(size_t count);

/* In characters. */
int text_width(const char *text);

/* One line on stderr, after the program's name. */
void complain(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Complains, points to --help, and returns EXIT_WRONG_CALL. */
int wrong_call(const char *cause);

#endif
