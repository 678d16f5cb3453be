#include "match/stats/estimate.h"

#include "match/support/allocate.h"

#include <math.h>

/* The 97.5% quantile of Student's t: a table, and then its series in 1/n. */
static double student_quantile(size_t freedom)
{
    static const double first[] = {12.706, 4.303, 3.182, 2.776};
    if (freedom <= LENGTH_OF(first))
        return first[freedom - 1];
    double n = (double)freedom;
    return 1.95996 + (2.37227 + (2.82250 + 2.55585 / n) / n) / n;
}

double error_of_rounds(double squares, double swing, size_t rounds)
{
    size_t freedom = rounds > 1 ? rounds - 1 : 1;
    double least = swing * swing / 8; /* rounds that all end alike do not prove an error of 0 */
    return student_quantile(freedom) *
           sqrt(fmax(squares, least) * (double)rounds / (double)freedom);
}

void average_add_round(Average *average, Tally round)
{
    if (round.count == 0)
        return;
    average->rounds++;
    average->sum += round.sum;
    average->count += round.count;
    average->sum_sum += round.sum * round.sum;
    average->sum_count += round.sum * round.count;
    average->count_count += round.count * round.count;
}

Estimate average_estimate(const Average *average, double range)
{
    if (average->rounds == 0)
        return (Estimate){0};
    double mean = average->sum / average->count;
    double squares =
        average->sum_sum - 2 * mean * average->sum_count + mean * mean * average->count_count;
    double error = error_of_rounds(squares / (average->count * average->count),
                                   range / (double)average->rounds, average->rounds);
    return (Estimate){mean, range > 0 ? fmin(error, range) : error, average->count};
}
