/* The marks that people write after a move, such as "+!?" or "+/-", and their NAGs. */
#ifndef TERTIUS_RECORD_MARKS_H
#define TERTIUS_RECORD_MARKS_H

#include "record/tree.h"

/* Where the marks at the end of a word begin: at its NUL if it has none. */
const char *marks_find(const char *word);

/* Takes what marks_find gave. Check and mate have no NAG, since they follow from the move. */
bool marks_add_nags(const char *marks, Nags *nags, tertius_error *error);

#endif
