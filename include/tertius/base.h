/* What every part of libtertius shares: the version and errors.
 *
 * Errors. A call that can fail returns false or NULL and, if its last argument is not NULL, says
 * why in a tertius_error. A failed call changes nothing. The library never prints, exits or aborts.
 *
 * Ownership. What a *_new, *_copy or *_from_* call returns is the caller's, to be given to the
 * matching *_free, which accepts NULL. A returned `const char *` is static unless stated otherwise.
 * The library keeps no pointer that it is given once the call has returned.
 *
 * Threads. Different objects may be used from different threads at once. One object may be read
 * (passed as const) by many threads, or changed by one. */
#ifndef TERTIUS_BASE_H
#define TERTIUS_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__) && !defined(_WIN32)
#define TERTIUS_API __attribute__((visibility("default")))
#else
#define TERTIUS_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef enum tertius_error_code {
    TERTIUS_OK,
    TERTIUS_ERROR_SYNTAX,  /* text that cannot be read */
    TERTIUS_ERROR_INVALID, /* well formed, but against the rules or out of range */
    TERTIUS_ERROR_LIMIT,   /* past a stated limit of the library */
    TERTIUS_ERROR_MEMORY,  /* memory or a thread could not be had */
    TERTIUS_ERROR_IO
} tertius_error_code;

typedef struct tertius_error {
    tertius_error_code code;
    char message[252]; /* one line that names the cause */
} tertius_error;

/* "MAJOR.MINOR.PATCH" */
TERTIUS_API const char *tertius_version(void);

/* The code path in use, such as "bmi2" or "portable": the fastest that this CPU runs, unless the
 * environment variable TERTIUS_CPU names another that it runs. All give the same results. */
TERTIUS_API const char *tertius_cpu_path(void);

#ifdef __cplusplus
}
#endif

#endif
