#include "line_reader.h"

#include <string.h>

static void add_space(LineReader *reader)
{
    if (reader->length > 0 && reader->text[reader->length - 1] != ' ')
        reader->text[reader->length++] = ' ';
}

/* Byte order marks and the no-break space, which come with saved files and pasted text. */
static void blank_invisible_mark(LineReader *reader)
{
    static const char *const MARKS[] = {"\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF", "\xC2\xA0"};
    for (size_t i = 0; i < sizeof MARKS / sizeof *MARKS; i++) {
        size_t size = strlen(MARKS[i]);
        if (reader->length >= size &&
            memcmp(reader->text + reader->length - size, MARKS[i], size) == 0) {
            reader->length -= size;
            add_space(reader);
            return;
        }
    }
}

/* Dropping NUL keeps a line a C string, and makes the UTF-16 that Windows saves readable. */
static void add_byte(LineReader *reader, char byte)
{
    if (byte == ' ' || byte == '\t' || byte == '\v' || byte == '\f')
        add_space(reader);
    else if (byte != '\0')
        reader->text[reader->length++] = byte;
    if (byte & 0x80)
        blank_invisible_mark(reader);
}

static void report_line(LineReader *reader, bool too_long)
{
    if (reader->length > 0 && reader->text[reader->length - 1] == ' ')
        reader->length--;
    reader->text[reader->length] = '\0';
    if (reader->length > 0 || too_long)
        reader->on_line(reader->user, reader->text, too_long);
    reader->length = 0;
}

void line_reader_feed(LineReader *reader, const char *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (bytes[i] == '\n' || bytes[i] == '\r') {
            report_line(reader, false);
            reader->bytes_seen = 0;
        } else if (reader->bytes_seen < MAX_LINE_BYTES) {
            reader->bytes_seen++;
            add_byte(reader, bytes[i]);
        } else if (reader->bytes_seen == MAX_LINE_BYTES) {
            reader->bytes_seen++;
            report_line(reader, true);
        }
    }
}
