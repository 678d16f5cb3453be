/* Starts a program so that neither it nor its children can outlive this one. */
#ifndef TERTIUS_TOOLS_CHILD_H
#define TERTIUS_TOOLS_CHILD_H

#include "common/process.h"

#include <sys/types.h>

typedef struct Child {
    pid_t reaper;              /* the program's parent; 0 once both have ended */
    int status;                /* the program's, as from waitpid, once it has ended */
    int input, output, errors; /* our ends of its pipes, which never block; -1 once closed */
    pid_t guard;               /* leads the process group, and kills it when the lifeline closes */
    int lifeline;
} Child;

bool child_start(Child *child, const ProcessSpec *spec, tertius_error *error);

const char *const *own_environment(void);

/* Reaps the program if it has ended. Does not wait. */
bool child_has_ended(Child *child);

/* Kills the program and its descendants, reaps, and closes every descriptor. */
void child_destroy(Child *child);

void close_descriptor(int *descriptor);

/* A pipe that no child inherits. */
bool open_private_pipe(int ends[2]);

#endif
