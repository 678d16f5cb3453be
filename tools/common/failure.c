#include "common/failure.h"

#include <stdarg.h>
#include <stdio.h>

bool fail_with(tertius_error *error, tertius_error_code code, const char *format, ...)
{
    tertius_error failure = {.code = code};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(failure.message, sizeof failure.message, format, arguments);
    va_end(arguments);
    if (error)
        *error = failure;
    return false;
}
