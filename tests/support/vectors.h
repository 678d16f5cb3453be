/* Reads the files in tests/vectors/: a case a line, with fields parted by ';'. */
#ifndef TESTS_SUPPORT_VECTORS_H
#define TESTS_SUPPORT_VECTORS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

enum { VECTOR_MAX_FIELDS = 8 };

/* for (VectorReader v = vectors_open("moves.txt"); vectors_next(&v);)
 *     check(v.fields[0], v.fields[2]); */
typedef struct VectorReader {
    const char *name;
    int line_number;
    char *fields[VECTOR_MAX_FIELDS]; /* valid until the next line; NULL past the last field */
    FILE *file;
    char *line;
    size_t capacity;
    int cases;
} VectorReader;

/* Fails the test if the file cannot be read. */
VectorReader vectors_open(const char *name);

/* Moves on to the next case. At the end it closes the file, and fails the test if it had none. */
bool vectors_next(VectorReader *reader);

#endif
