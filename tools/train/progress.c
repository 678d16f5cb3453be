#include "progress.h"

#include <stdio.h>
#include <unistd.h>

void show_progress(const char *step, size_t done, size_t all)
{
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "\r%s: %zu of %zu\033[K", step, done, all);
}

void erase_progress(void)
{
    if (isatty(STDERR_FILENO))
        fputs("\r\033[K", stderr);
}
