/* twins.c is compiled once for each code path, with that path's instructions. */
#ifndef TESTS_BOARD_TWINS_H
#define TESTS_BOARD_TWINS_H

#include <stdint.h>

/* The name of a function that differs from its portable twin on these sets of cells, or NULL. */
const char *find_unlike_twin(const uint64_t first[2], const uint64_t second[2]);

#endif
