/* A network as a file. docs/evaluation.md describes the format. */
#ifndef NETWORK_FILE_H
#define NETWORK_FILE_H

#include <stdio.h>

#include "network/network.h"
#include "tertius/base.h"

/* Zeroed, or NULL. */
Network *network_new(tertius_error *error);
void network_free(Network *network);

/* NULL if the file is missing, cut off, damaged or made for other inputs. */
Network *network_load(const char *path, tertius_error *error);

/* False, with errno set, if the stream fails. */
bool network_write(const Network *network, FILE *file);

#endif
