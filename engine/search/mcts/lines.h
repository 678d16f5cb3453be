/* Which root moves are the best, and what the client is told of them. */
#ifndef MCTS_LINES_H
#define MCTS_LINES_H

#include "search/mcts/walker.h"

/* Those of the root's children that the search may choose among. */
void list_candidates(Walker *walker);

int line_count(const Walker *walker);

/* Brings the best `line_count` candidates to the front. */
void rank_candidates(Walker *walker);

/* True once no more playouts can change the lines. */
bool is_solved(const Walker *walker);

void report_lines(Walker *walker, int depth);

#endif
