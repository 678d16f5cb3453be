/* Allocation that ends the program when memory is short. Finished games are on disk by then, and
 * the engines end with us. */
#ifndef TERTIUS_MATCH_ALLOCATE_H
#define TERTIUS_MATCH_ALLOCATE_H

#include <stddef.h>
#include <tertius/position.h>

#define LENGTH_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Returns `pointer`, the result of a call that gives NULL only when memory is short. */
void *must_have(void *pointer) __attribute__((returns_nonnull));

/* Plays a move that is known to be legal. */
void must_play(tertius_position *position, tertius_move move);

/* Zeroed. */
void *allocate(size_t count, size_t size) __attribute__((returns_nonnull));

/* Adds a zeroed element to an array of `count` that only this function has grown. */
void *extend(void *array, size_t count, size_t size) __attribute__((returns_nonnull));

char *format_text(const char *format, ...) __attribute__((format(printf, 1, 2), returns_nonnull));

#endif
