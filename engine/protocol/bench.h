/* `bench`: a fixed amount of search, whose node count is the signature of the engine. */
#ifndef PROTOCOL_BENCH_H
#define PROTOCOL_BENCH_H

#include "context.h"

void run_bench(Context *self, const char *arguments);

#endif
