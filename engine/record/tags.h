/* A game's tags, in the order in which they were first set. */
#ifndef TERTIUS_RECORD_TAGS_H
#define TERTIUS_RECORD_TAGS_H

#include <tertius/record.h>

typedef struct Tag {
    char *name, *value;
} Tag;

typedef struct Tags {
    size_t count;
    Tag list[TERTIUS_MAX_TAGS];
} Tags;

bool tags_is_name_character(int c);
const char *tags_get(const Tags *tags, const char *name);
bool tags_set(Tags *tags, const char *name, const char *value, tertius_error *error);
void tags_remove(Tags *tags, const char *name);
void tags_clear(Tags *tags);

#endif
