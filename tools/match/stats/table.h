/* Standings as text. */
#ifndef TERTIUS_MATCH_TABLE_H
#define TERTIUS_MATCH_TABLE_H

#include "match/stats/standings.h"

/* The best `most` players, and the SPRT. Returns the number of lines. */
int table_print_ranking(FILE *out, const Standings *standings, size_t most);

/* The ranking, the results by seat, and the endings. */
void table_print_all(FILE *out, const Standings *standings);

#endif
