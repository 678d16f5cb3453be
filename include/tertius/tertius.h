/* All of libtertius. Start with base.h for errors, ownership and threads. */
#ifndef TERTIUS_TERTIUS_H
#define TERTIUS_TERTIUS_H

#include "engine.h"
#include "record.h"

#endif
