#include "record/tags.h"

#include "record/text.h"
#include "support/ascii.h"
#include "support/error.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_NAME = 255 };

bool tags_is_name_character(int c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

static bool is_name(const char *name)
{
    size_t length = 0;
    while (tags_is_name_character(name[length]))
        length++;
    return length > 0 && length <= MAX_NAME && name[length] == '\0';
}

static size_t find(const Tags *tags, const char *name)
{
    size_t i = 0;
    while (i < tags->count && !ascii_same(tags->list[i].name, name))
        i++;
    return i;
}

const char *tags_get(const Tags *tags, const char *name)
{
    size_t i = name ? find(tags, name) : tags->count;
    return i < tags->count ? tags->list[i].value : NULL;
}

/* Takes over `value` if it succeeds. */
static bool store(Tags *tags, const char *name, char *value, tertius_error *error)
{
    if (strlen(value) > TERTIUS_MAX_RECORD_TEXT)
        return fail(error, TERTIUS_ERROR_LIMIT, "the tag %s is longer than %d bytes", name,
                    TERTIUS_MAX_RECORD_TEXT);
    size_t i = find(tags, name);
    if (i == TERTIUS_MAX_TAGS)
        return fail(error, TERTIUS_ERROR_LIMIT, "more than %d tags", TERTIUS_MAX_TAGS);
    if (i == tags->count) {
        char *copy = record_text_as_utf8(name);
        if (!copy)
            return fail(error, TERTIUS_ERROR_MEMORY, "out of memory");
        tags->list[tags->count++] = (Tag){copy, NULL};
    }
    free(tags->list[i].value);
    tags->list[i].value = value;
    return true;
}

bool tags_set(Tags *tags, const char *name, const char *value, tertius_error *error)
{
    if (!is_name(name))
        return fail(error, TERTIUS_ERROR_SYNTAX, "a tag's name is 1 to %d letters, digits or '_'",
                    MAX_NAME);
    if (strpbrk(value, "\r\n"))
        return fail(error, TERTIUS_ERROR_SYNTAX, "the tag %s must be one line", name);
    char *copy = record_text_as_utf8(value);
    if (!copy)
        return fail(error, TERTIUS_ERROR_MEMORY, "out of memory");
    if (store(tags, name, copy, error))
        return true;
    free(copy);
    return false;
}

void tags_remove(Tags *tags, const char *name)
{
    size_t i = find(tags, name);
    if (i == tags->count)
        return;
    free(tags->list[i].name);
    free(tags->list[i].value);
    memmove(tags->list + i, tags->list + i + 1, (--tags->count - i) * sizeof(Tag));
}

void tags_clear(Tags *tags)
{
    for (size_t i = 0; i < tags->count; i++) {
        free(tags->list[i].name);
        free(tags->list[i].value);
    }
    tags->count = 0;
}
