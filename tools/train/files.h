/* The files of a training folder. Each is written under another name and then renamed, so that it
 * is whole or absent whatever happens. */
#ifndef TRAIN_FILES_H
#define TRAIN_FILES_H

#include <limits.h>

#include "network/network.h"
#include "sample.h"
#include "support/error.h"

typedef struct Path {
    char text[PATH_MAX];
} Path;

/* Leaves room for every name within it. */
enum { LONGEST_FOLDER = PATH_MAX - 64 };

Path path_in(const char *folder, const char *format, ...) PRINTF_LIKE(2, 3);

Path best_path(const char *folder);
Path candidate_path(const char *folder, int generation);
Path samples_path(const char *folder, int generation, uint32_t first_game);

bool save_text(Path path, const char *text, tertius_error *error);
bool save_network(Path path, const Network *network, tertius_error *error);
bool save_samples(Path path, const Samples *samples, tertius_error *error);

/* For the caller to free. */
char *load_text(Path path, tertius_error *error);

/* Adds the samples of every file of a generation. */
bool load_generation(const char *folder, int generation, Samples *samples, tertius_error *error);

#endif
