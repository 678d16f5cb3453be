/* Turns a record into text. */
#include "support/error.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <tertius/record.h>

enum { LINE_WIDTH = 100 };

typedef struct Output {
    char *text;
    size_t size, length; /* `length` counts what did not fit too */
    size_t line_start;
} Output;

static void put_char(Output *out, char c)
{
    if (out->length + 1 < out->size)
        out->text[out->length] = c;
    out->length++;
    if (c == '\n')
        out->line_start = out->length;
}

static void put(Output *out, const char *text)
{
    while (*text)
        put_char(out, *text++);
}

/* Starts an item that is not to be broken across lines. */
static void make_room(Output *out, size_t width)
{
    size_t column = out->length - out->line_start;
    if (column > 0)
        put_char(out, column + 1 + width > LINE_WIDTH ? '\n' : ' ');
}

static void put_tag(Output *out, const char *name, const char *value)
{
    put(out, "[");
    put(out, name);
    put(out, " \"");
    for (; *value; value++) {
        if (*value == '"' || *value == '\\')
            put_char(out, '\\');
        put_char(out, *value);
    }
    put(out, "\"]\n");
}

static void put_move(Output *out, const char *number, const char *move, const char *comment)
{
    make_room(out, strlen(number) + strlen(move) + (comment ? strlen(comment) + 3 : 0));
    put(out, number);
    put(out, move);
    if (comment) {
        put(out, " {");
        put(out, comment);
        put(out, "}");
    }
}

/* A move number goes up each time that the turn has gone round the board. */
static bool put_moves(Output *out, const tertius_record *record, tertius_position *position)
{
    int count = tertius_position_ply(position) / TERTIUS_PLAYERS;
    int previous = TERTIUS_PLAYERS;
    for (size_t i = 0; i < tertius_record_length(record); i++) {
        tertius_move move = tertius_record_move(record, i);
        int mover = tertius_position_turn(position);
        char number[24] = "", text[TERTIUS_MOVE_TEXT_SIZE];
        if (mover <= previous)
            snprintf(number, sizeof number, mover == TERTIUS_WHITE ? "%d. " : "%d... ", ++count);
        previous = mover;
        tertius_move_text(position, move, TERTIUS_SAN, text);
        put_move(out, number, text, tertius_record_comment(record, i));
        if (!tertius_position_play(position, move, NULL))
            return false;
    }
    return true;
}

size_t tertius_record_text(const tertius_record *record, char *text, size_t size)
{
    Output out = {.text = text, .size = size};
    const char *name = NULL;
    for (size_t i = 0; (name = tertius_record_tag_name(record, i)); i++)
        put_tag(&out, name, tertius_record_tag(record, name));
    put(&out, "\n");

    tertius_position *position = tertius_position_copy(tertius_record_start(record), NULL);
    bool complete = position && put_moves(&out, record, position);
    tertius_position_free(position);
    put_move(&out, "", tertius_record_tag(record, "Result"), NULL);
    put(&out, "\n\n");

    size_t length = complete ? out.length : 0;
    if (size > 0)
        text[length < size ? length : size - 1] = '\0';
    return length;
}

/* More than the text can take, so that the moves need to be spelt only once. */
static size_t size_bound(const tertius_record *record)
{
    enum { AROUND_AN_ITEM = 48 };
    size_t size = AROUND_AN_ITEM;
    const char *name = NULL;
    for (size_t i = 0; (name = tertius_record_tag_name(record, i)); i++)
        size += AROUND_AN_ITEM + strlen(name) + 2 * strlen(tertius_record_tag(record, name));
    for (size_t i = 0; i < tertius_record_length(record); i++) {
        const char *comment = tertius_record_comment(record, i);
        size += AROUND_AN_ITEM + (comment ? strlen(comment) : 0);
    }
    return size;
}

bool tertius_record_write(const tertius_record *record, FILE *file, tertius_error *error)
{
    size_t size = size_bound(record);
    char *text = malloc(size);
    size_t length = text ? tertius_record_text(record, text, size) : 0;
    bool written = length > 0 && fwrite(text, 1, length, file) == length && fflush(file) == 0;
    if (length == 0)
        fail(error, TERTIUS_ERROR_MEMORY, "out of memory");
    else if (!written)
        fail(error, TERTIUS_ERROR_IO, "cannot write the game: %s", strerror(errno));
    free(text);
    return written;
}
