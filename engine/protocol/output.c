#include "output.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void add_formatted(Output *out, const char *format, va_list arguments)
{
    char *end = out->line + out->length;
    vsnprintf(end, sizeof out->line - out->length, format, arguments);
    out->length += strlen(end);
}

void output_add(Output *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_formatted(out, format, arguments);
    va_end(arguments);
}

bool output_add_move(Output *out, const tertius_position *position, tertius_move move)
{
    char text[TERTIUS_MOVE_TEXT_SIZE];
    if (!tertius_move_text(position, move, TERTIUS_COORDINATES, text))
        return false;
    output_add(out, " %s", text);
    return true;
}

void output_end_line(Output *out)
{
    while (out->length > 0 && out->line[out->length - 1] == ' ')
        out->length--;
    out->line[out->length] = '\0';
    out->length = 0;
    out->host->write_line(out->host->user, out->line);
}

void output_line(Output *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_formatted(out, format, arguments);
    va_end(arguments);
    output_end_line(out);
}

bool output_error(Output *out, SessionResult kind, const char *format, ...)
{
    out->length = 0;
    output_add(out, "info string error: ");
    va_list arguments;
    va_start(arguments, format);
    add_formatted(out, format, arguments);
    va_end(arguments);
    /* Errors quote the input, which must not reach a terminal or a strict decoder as it came. */
    for (char *c = out->line; *c; c++)
        if (*c < ' ' || *c > '~')
            *c = '?';
    output_end_line(out);
    if (kind > out->worst)
        out->worst = kind;
    return false;
}
