/* The process that stands between us and a program that we start. A descendant that leaves the
 * process group, as by setsid, can be found only by the one who inherits it as an orphan. */
#ifndef TERTIUS_TOOLS_REAPER_H
#define TERTIUS_TOOLS_REAPER_H

#include <sys/types.h>

typedef struct Reaper {
    int (*start)(void *user, pid_t *program); /* returns an errno value; must not allocate */
    void *user;
    pid_t group;  /* that the program joins */
    int lifeline; /* a socket */
} Reaper;

/* Forks the reaper and returns its id, or -1. It sends two ints on the lifeline: what `start`
 * returned, and later the program's status as from waitpid. When the program exits or the
 * lifeline's other end closes, it kills the group and all its descendants, and exits. */
pid_t reaper_fork(const Reaper *reaper);

#endif
