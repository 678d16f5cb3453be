/* The command line. */
#ifndef TERTIUS_GUI_OPTIONS_H
#define TERTIUS_GUI_OPTIONS_H

#include "roster.h"

enum { EXIT_WRONG_CALL = 2, OPTIONS_RUN = -1 };

typedef struct Options {
    int port; /* 0 for any free one */
    bool no_browser;
    const char *engines[ROSTER_LIMIT];
    size_t engine_count;
    const char *file;
} Options;

/* Returns OPTIONS_RUN, or the exit status once it has printed help, the version or a complaint. */
int options_read(int argc, char **argv, Options *options);

#endif
