/* Tells a file that is not text by its first bytes. */
#ifndef TERTIUS_RECORD_BINARY_H
#define TERTIUS_RECORD_BINARY_H

#include "record/source.h"

/* Such as "a gzip file; unpack it first", or NULL for text. It takes nothing from the source. */
const char *binary_format(Source *source);

#endif
