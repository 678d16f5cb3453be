/* The hot code is written in headers and compiled several times over: once for each CPU level, and
 * for each level once for classic alone and once for any rule set. Each result is a kernel. */
#ifndef KERNEL_KERNEL_H
#define KERNEL_KERNEL_H

#include "search/routines.h"

typedef Routines Kernel;

/* Fills the tables and picks the code path, on the first call. Every way into the library that
 * needs either calls this. */
void library_prepare(void);

const Kernel *kernel_for(const Position *position);

#endif
