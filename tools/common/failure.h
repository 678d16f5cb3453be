/* Fills a tertius_error, as the library does. */
#ifndef TERTIUS_TOOLS_FAILURE_H
#define TERTIUS_TOOLS_FAILURE_H

#include <tertius/base.h>

/* Returns false. `error` may be NULL, and its old message may be one of the arguments. */
bool fail_with(tertius_error *error, tertius_error_code code, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

#endif
