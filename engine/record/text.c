#include "record/text.h"

#include "support/error.h"

#include <stdlib.h>
#include <string.h>

enum { WINNER_HALF_POINTS = 4 };

/* The length of the well-formed UTF-8 character here, or 0. */
static size_t character_length(const unsigned char *bytes)
{
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    if (bytes[0] < 0x80)
        return 1;
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4)
        return 0;
    size_t length = 2U + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    uint32_t code_point = bytes[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        code_point = code_point << 6 | (bytes[i] & 0x3FU);
    }
    bool surrogate = code_point >= 0xD800 && code_point < 0xE000;
    return code_point < smallest[length] || code_point > 0x10FFFF || surrogate ? 0 : length;
}

size_t record_text_encode(uint32_t code_point, char *bytes)
{
    static const unsigned char marks[] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t length = 1U + (code_point >= 0x80) + (code_point >= 0x800) + (code_point >= 0x10000);
    for (size_t i = length - 1; i > 0; i--, code_point >>= 6)
        bytes[i] = (char)(0x80 | (code_point & 0x3F));
    bytes[0] = (char)(marks[length] | code_point);
    return length;
}

char *record_text_as_utf8(const char *text)
{
    char *copy = malloc(2 * strlen(text) + 1);
    if (!copy)
        return NULL;
    char *to = copy;
    for (const unsigned char *from = (const unsigned char *)text; *from;) {
        size_t length = character_length(from);
        if (length == 0)
            to += record_text_encode(*from++, to);
        for (; length > 0; length--)
            *to++ = (char)*from++;
    }
    *to = '\0';
    return copy;
}

/* Puts the text on one line with single spaces and no braces. Returns its new length. */
static size_t tidy_comment(char *text)
{
    size_t length = 0;
    bool gap = false;
    for (const char *from = text; *from; from++) {
        if ((unsigned char)*from <= ' ') {
            gap = length > 0;
            continue;
        }
        if (gap)
            text[length++] = ' ';
        gap = false;
        text[length++] = (char)(*from == '{' ? '(' : *from == '}' ? ')' : *from);
    }
    text[length] = '\0';
    return length;
}

static bool join_comment(char **comment, const char *addition, size_t length, tertius_error *error)
{
    size_t start = *comment ? strlen(*comment) + 1 : 0;
    if (start + length > TERTIUS_MAX_RECORD_TEXT)
        return fail(error, TERTIUS_ERROR_LIMIT, "a comment is longer than %d bytes",
                    TERTIUS_MAX_RECORD_TEXT);
    char *joined = realloc(*comment, start + length + 1);
    if (!joined)
        return fail(error, TERTIUS_ERROR_MEMORY, "out of memory");
    if (start > 0)
        joined[start - 1] = ' ';
    memcpy(joined + start, addition, length + 1);
    *comment = joined;
    return true;
}

bool record_text_append(char **comment, const char *text, tertius_error *error)
{
    if (!text)
        return true;
    char *addition = record_text_as_utf8(text);
    if (!addition)
        return fail(error, TERTIUS_ERROR_MEMORY, "out of memory");
    size_t length = tidy_comment(addition);
    bool joined = length == 0 || join_comment(comment, addition, length, error);
    free(addition);
    return joined;
}

static bool take(const char **text, const char *prefix)
{
    size_t length = strlen(prefix);
    if (strncmp(*text, prefix, length) != 0)
        return false;
    *text += length;
    return true;
}

static bool take_half_sign(const char **text)
{
    return take(text, "\xC2\xBD") || take(text, "\xBD");
}

/* One player's share in half points, or -1. */
static int take_share(const char **text)
{
    if (take_half_sign(text))
        return 1;
    if (**text < '0' || **text > '2')
        return -1;
    int whole = *(*text)++ - '0';
    if (take(text, ".5") || take(text, ",5") || take_half_sign(text))
        return 2 * whole + 1;
    take(text, ".0");
    return 2 * whole;
}

bool record_text_points(const char *text, int half_points[TERTIUS_PLAYERS])
{
    int shares[TERTIUS_PLAYERS] = {0};
    if (strcmp(text, "*") != 0) {
        for (int i = 0; i < TERTIUS_PLAYERS; i++) {
            if (i > 0 && !take(&text, "-") && !take(&text, "\xE2\x80\x93"))
                return false;
            shares[i] = take_share(&text);
            if (shares[i] < 0 || shares[i] > WINNER_HALF_POINTS)
                return false;
        }
        if (*text != '\0' || shares[0] + shares[1] + shares[2] != 6)
            return false;
    }
    memcpy(half_points, shares, sizeof shares);
    return true;
}
