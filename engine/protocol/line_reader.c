#include "line_reader.h"

#include "words.h"

#include "support/ascii.h"
#include "support/bom.h"

#include <string.h>

/* Byte order marks and the no-break space count too: they come with saved files and pasted text. */
static size_t blank_length(const char *text)
{
    static const char NO_BREAK_SPACE[] = "\xC2\xA0";
    if (!(*text & 0x80))
        return ascii_is_space(*text);
    if (strncmp(text, NO_BREAK_SPACE, strlen(NO_BREAK_SPACE)) == 0)
        return strlen(NO_BREAK_SPACE);
    return bom_length(bom_at(text, strnlen(text, MAX_BOM_LENGTH)));
}

static Word take_typed_word(const char **rest)
{
    for (size_t length; (length = blank_length(*rest)) > 0;)
        *rest += length;
    const char *start = *rest;
    while (**rest && blank_length(*rest) == 0)
        ++*rest;
    return (Word){start, (size_t)(*rest - start)};
}

/* From the first of the words that are left to the last, with all that is between. */
static Word take_typed_words(const char **rest)
{
    Word all = take_typed_word(rest);
    for (Word next; (next = take_typed_word(rest)).length > 0;)
        all.length = (size_t)(next.start - all.start) + next.length;
    return all;
}

static void clean(char *line)
{
    const char *rest = line;
    char *end = line;
    for (bool sets_option = false, at_value = false;;) {
        Word next = at_value ? take_typed_words(&rest) : take_typed_word(&rest);
        if (next.length == 0)
            break;
        at_value = sets_option && word_is(next, "value");
        sets_option |= word_is(next, "setoption");
        if (end > line)
            *end++ = ' ';
        memmove(end, next.start, next.length);
        end += next.length;
    }
    *end = '\0';
}

static void report_line(LineReader *reader, bool too_long)
{
    reader->text[reader->length] = '\0';
    reader->length = 0;
    clean(reader->text);
    if (*reader->text || too_long)
        reader->on_line(reader->user, reader->text, too_long);
}

void line_reader_feed(LineReader *reader, const char *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (bytes[i] == '\n' || bytes[i] == '\r') {
            report_line(reader, false);
            reader->bytes_seen = 0;
        } else if (reader->bytes_seen < MAX_LINE_BYTES) {
            reader->bytes_seen++;
            /* Without NUL a line is a C string, and the UTF-16 that Windows saves is readable. */
            if (bytes[i] != '\0')
                reader->text[reader->length++] = bytes[i];
        } else if (reader->bytes_seen == MAX_LINE_BYTES) {
            reader->bytes_seen++;
            report_line(reader, true);
        }
    }
}
