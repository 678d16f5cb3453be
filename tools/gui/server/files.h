/* Whole files in a folder. Each call that fails leaves the cause in errno. */
#ifndef TERTIUS_GUI_FILES_H
#define TERTIUS_GUI_FILES_H

#include <stdbool.h>
#include <stddef.h>

/* Makes it, and those above it, if they are missing. Returns a descriptor, or -1. */
int folder_open(const char *path);

/* The caller frees the bytes. A file of more than `limit` is EFBIG. */
char *file_read(int folder, const char *name, size_t limit, size_t *size);

/* The old file stays until the new one is whole. Nobody else may be writing that name. */
bool file_replace(int folder, const char *name, const char *text);

/* Keeps errno. */
void descriptor_close(int descriptor);

#endif
