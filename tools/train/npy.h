/* Samples as a NumPy file: one array of records, in version 1.0 of the .npy format. */
#ifndef TRAIN_NPY_H
#define TRAIN_NPY_H

#include <stdio.h>

#include "sample.h"
#include "tertius/base.h"

/* False, with errno set, if the stream fails. */
bool npy_write(const Samples *samples, FILE *file);

/* Adds the file's samples to the list. */
bool npy_read(const char *path, Samples *samples, tertius_error *error);

#endif
