/* The engine's file of weights. */
#ifndef TUNE_OUTPUT_H
#define TUNE_OUTPUT_H

#include "network/network.h"
#include "tertius/base.h"

/* Writes engine/eval/weights.c. The old file stays if the new one cannot be written whole. */
bool write_weights(const char *path, const Network networks[WEIGHT_SETS], tertius_error *error);

#endif
