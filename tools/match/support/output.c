#include "match/support/output.h"

#include <stdarg.h>

const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

int text_width(const char *text)
{
    int width = 0;
    for (; *text; text++)
        width += ((unsigned char)*text & 0xC0) != 0x80;
    return width;
}

void print_padded(FILE *out, const char *text, int width)
{
    for (const char *at = text; *at; at++)
        fputc((unsigned char)*at < ' ' || *at == 0x7F ? '?' : *at, out);
    for (int column = text_width(text); column < width; column++)
        fputc(' ', out);
}

void complain(const char *format, ...)
{
    char line[8192];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    flockfile(stderr);
    fputs("tertius-match: ", stderr);
    print_padded(stderr, line, 0);
    fputc('\n', stderr);
    funlockfile(stderr);
}

int wrong_call(const char *cause)
{
    complain("%s", cause);
    fputs("See tertius-match --help.\n", stderr);
    return EXIT_WRONG_CALL;
}
