/* Standings as text. */
#ifndef TERTIUS_MATCH_TABLE_H
#define TERTIUS_MATCH_TABLE_H

#include "match/stats/standings.h"

/* The best `most` players, and the SPRT. Returns the number of lines. */
int table_print_ranking(FILE *out, const Standings *standings, size_t most);

/* One line on how many of the games were distinct. */
void table_print_repeats(FILE *out, size_t distinct_games, size_t units, size_t rounds);

/* The ranking, the crosstable, the results by seat, and the endings. */
void table_print_all(FILE *out, const Standings *standings);

#endif
