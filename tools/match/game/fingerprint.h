/* Tells one build of an engine from another. */
#ifndef TERTIUS_MATCH_FINGERPRINT_H
#define TERTIUS_MATCH_FINGERPRINT_H

#include "match/game/entrant.h"

typedef struct Fingerprint {
    char text[sizeof "0123456789abcdef+0123456789abcdef"]; /* the program, and any network */
    uint64_t stamp; /* of the files' sizes and times, so that they are read only after a change */
} Fingerprint;

/* Hashes the program with any script among its arguments, and the file of its option EvalFile.
 * Start with all 0. */
void fingerprint_update(Fingerprint *fingerprint, const Entrant *entrant);

/* For two texts that differ: "program" or "network". */
const char *fingerprint_difference(const char *first, const char *second);

#endif
