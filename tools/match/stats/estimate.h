/* Averages with a 95% error, where rounds and not games are independent. */
#ifndef TERTIUS_MATCH_ESTIMATE_H
#define TERTIUS_MATCH_ESTIMATE_H

#include <stddef.h>

typedef struct Estimate {
    double value, error;
    double count; /* of the cases behind it; with none, the others are 0 */
} Estimate;

/* The cases of one round. */
typedef struct Tally {
    double sum, count;
} Tally;

typedef struct Average {
    size_t rounds;
    double sum, count, sum_sum, sum_count, count_count; /* the last three are sums of products */
} Average;

static inline void tally_add(Tally *tally, double value)
{
    tally->sum += value;
    tally->count++;
}

void average_add_round(Average *average, Tally round);

/* `range` is how far two cases can lie apart, or 0 if that has no bound. */
Estimate average_estimate(const Average *average, double range);

/* `squares` sums the squares of each round's pull on an estimate, and `swing` is how far one round
 * can move it. */
double error_of_rounds(double squares, double swing, size_t rounds);

#endif
