/* The command line of `report` and `dynamics`. */
#ifndef TERTIUS_MATCH_REQUEST_H
#define TERTIUS_MATCH_REQUEST_H

#include "match/stats/sprt.h"

typedef struct Request {
    bool json, has_sprt;
    SprtBounds sprt;
    const char *tested; /* or NULL for the first engine */
    const char **paths; /* the caller frees the list, whether reading succeeds or not */
    size_t path_count;
} Request;

bool request_read(Request *request, const char *const *words, bool takes_sprt,
                  tertius_error *error);

#endif
