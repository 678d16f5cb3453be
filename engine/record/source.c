#include "record/source.h"

#include "record/text.h"

#include <errno.h>
#include <string.h>

static size_t read_raw(Source *source, void *bytes, size_t size)
{
    size_t count = size < source->memory_left ? size : source->memory_left;
    if (source->file) {
        count = fread(bytes, 1, size, source->file);
        if (count < size && ferror(source->file))
            source->read_errno = errno ? errno : EIO;
    } else if (count > 0) {
        memcpy(bytes, source->memory, count);
        source->memory += count;
        source->memory_left -= count;
    }
    source->ended |= count < size;
    return count;
}

/* Only a mark of UTF-16 is taken here. That of UTF-8 is white space, and counts in offsets. */
static void detect_encoding(Source *source)
{
    source->end = read_raw(source, source->buffer, bom_length(BOM_UTF16_BIG));
    source->encoding = bom_at(source->buffer, source->end);
    source->end -= bom_length(source->encoding);
    source->begun = true;
}

static uint32_t read_unit(Source *source)
{
    unsigned char bytes[2] = {0};
    read_raw(source, bytes, 2);
    bool big = source->encoding == BOM_UTF16_BIG;
    return (uint32_t)bytes[!big] << 8 | bytes[big];
}

static void read_utf16_character(Source *source)
{
    uint32_t code_point = read_unit(source);
    if ((code_point & 0xFC00) == 0xD800)
        code_point = 0x10000 + ((code_point & 0x3FF) << 10 | (read_unit(source) & 0x3FF));
    if (!source->ended)
        source->end += record_text_encode(code_point, source->buffer + source->end);
}

bool source_fill(Source *source, size_t count)
{
    if (!source->begun)
        detect_encoding(source);
    memmove(source->buffer, source->buffer + source->at, source->end - source->at);
    source->buffer_offset += source->at;
    source->end -= source->at;
    source->at = 0;
    while (source->end < count && !source->ended) {
        if (source->encoding == BOM_NONE)
            source->end +=
                read_raw(source, source->buffer + source->end, SOURCE_BUFFER - source->end);
        else
            read_utf16_character(source);
    }
    return source->end >= count;
}

int source_take(Source *source)
{
    int c = source_peek(source, 0);
    if (c == SOURCE_END)
        return c;
    if (c == '\n') {
        if (source_starts_with(source, "\r\n"))
            source->at++;
        source->lines_passed++;
        source->inside_line = false;
    }
    source->inside_line |= c > ' ';
    source->at++;
    return c;
}

bool source_starts_with(Source *source, const char *text)
{
    size_t length = strlen(text);
    return source_peek(source, length - 1) != SOURCE_END &&
           memcmp(source->buffer + source->at, text, length) == 0;
}

/* Besides ASCII: a BOM, which joined files have in the middle, and what word processors make of a
 * space or of the dots after a move number. */
size_t source_space_length(Source *source)
{
    static const char *const spaces[] = {"\xC2\xA0", "\xA0", "\xE2\x80\xA6"};
    int c = source_peek(source, 0);
    if (c < 0x80)
        return c != SOURCE_END && c <= ' ';
    if (source_peek(source, MAX_BOM_LENGTH - 1) != SOURCE_END &&
        bom_at(source->buffer + source->at, MAX_BOM_LENGTH) == BOM_UTF8)
        return bom_length(BOM_UTF8);
    for (size_t i = 0; i < sizeof spaces / sizeof *spaces; i++)
        if (source_starts_with(source, spaces[i]))
            return strlen(spaces[i]);
    return 0;
}

uint64_t source_skip_space(Source *source)
{
    uint64_t before = source->lines_passed;
    for (size_t length; (length = source_space_length(source)) > 0;) {
        if (length == 1 && source_peek(source, 0) == '\n')
            source_take(source);
        else
            source->at += length;
    }
    return source->lines_passed - before;
}

uint64_t source_line(const Source *source)
{
    return source->lines_passed + 1;
}

uint64_t source_offset(const Source *source)
{
    return source->buffer_offset + source->at;
}
