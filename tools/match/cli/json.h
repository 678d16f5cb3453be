/* What the commands with -json share. */
#ifndef TERTIUS_MATCH_JSON_H
#define TERTIUS_MATCH_JSON_H

#include "match/stats/estimate.h"

#include <jansson.h>

/* {"value", "error", "count"}, or null without a case. */
json_t *json_of_estimate(Estimate estimate);

/* Prints on stdout, and frees the value. */
void json_print(json_t *value);

#endif
