/* Averages with a 95% error, where units and not games are independent. */
#ifndef TERTIUS_MATCH_ESTIMATE_H
#define TERTIUS_MATCH_ESTIMATE_H

#include <stddef.h>

typedef struct Estimate {
    double value, error;
    double count; /* of the cases behind it; with none, the others are 0 */
} Estimate;

/* The cases of one unit. */
typedef struct Tally {
    double sum, count;
} Tally;

typedef struct Average {
    size_t units;
    double sum, count, sum_sum, sum_count, count_count; /* the last three are sums of products */
} Average;

static inline void tally_add(Tally *tally, double value)
{
    tally->sum += value;
    tally->count++;
}

static inline void tally_merge(Tally *tally, Tally more)
{
    tally->sum += more.sum;
    tally->count += more.count;
}

void average_add_unit(Average *average, Tally unit);

/* `range` is how far two cases can lie apart, or 0 if that has no bound: the mean stands in. */
Estimate average_estimate(const Average *average, double range);

/* `squares` sums the squares of each unit's pull on an estimate, and `swing` is how far one unit
 * can move it. */
double error_of_units(double squares, double swing, size_t units);

#endif
