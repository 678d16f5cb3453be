/* Text as records hold it. */
#ifndef TERTIUS_RECORD_TEXT_H
#define TERTIUS_RECORD_TEXT_H

#include <tertius/record.h>

/* A new UTF-8 string, in which each byte that was not UTF-8 is taken as Latin-1. NULL if memory is
 * short. */
char *record_text_as_utf8(const char *text);

/* Writes up to 4 bytes, and returns how many. */
size_t record_text_encode(uint32_t code_point, char *bytes);

/* Adds `text` to a comment, as one line with round brackets for braces. NULL is the empty comment,
 * in both. */
bool record_text_append(char **comment, const char *text, tertius_error *error);

/* Reads "2-1-0" or "0-1.5-1.5", or "*" as all 0. */
bool record_text_points(const char *text, int half_points[TERTIUS_PLAYERS]);

#endif
