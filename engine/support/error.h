#ifndef SUPPORT_ERROR_H
#define SUPPORT_ERROR_H

#include "tertius/base.h"

#ifdef __MINGW32__
#define PRINTF_LIKE(text, first) __attribute__((format(gnu_printf, text, first)))
#else
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#endif

/* Fills in the error, if there is one to fill. Always false, so that a caller can return it. */
bool fail(tertius_error *error, tertius_error_code code, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
