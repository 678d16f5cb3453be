/* Records whose moves are not in SAN. */
#ifndef TERTIUS_MATCH_NOTATION_H
#define TERTIUS_MATCH_NOTATION_H

#include <tertius/record.h>

typedef enum Notation { NOTATION_SAN, NOTATION_LAN, NOTATION_UCI } Notation;

extern const char *const NOTATION_NAMES[]; /* ends in NULL */

/* The text, which the caller frees, of a record that has no variations. */
char *notation_record_text(const tertius_record *record, Notation notation);

#endif
