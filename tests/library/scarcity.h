/* Stands between the library and the system, by the linker's --wrap, to refuse memory or a thread
 * on cue and to count what is held. For one thread only. */
#ifndef TESTS_LIBRARY_SCARCITY_H
#define TESTS_LIBRARY_SCARCITY_H

#include <stdbool.h>

/* Grants so many requests and refuses the next. With `lasting` it refuses all later ones too. */
void scarcity_begin(int granted, bool lasting);

/* Refuses no more. Returns whether it had refused anything. */
bool scarcity_end(void);

/* Blocks, mapped bytes and threads that were handed out and have not come back. */
long resources_held(void);

#endif
