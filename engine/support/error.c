#include "support/error.h"

#include <stdarg.h>
#include <stdio.h>

bool fail(tertius_error *error, tertius_error_code code, const char *format, ...)
{
    if (!error)
        return false;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    /* Messages quote the user's text, and must stay one line. */
    for (char *c = error->message; *c; c++)
        if ((unsigned char)*c < ' ')
            *c = ' ';
    error->code = code;
    return false;
}
