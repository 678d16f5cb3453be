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

double error_of_units(double squares, double swing, size_t units)
{
    size_t freedom = units > 1 ? units - 1 : 1;
    double least = swing * swing / 8; /* units that all end alike do not prove an error of 0 */
    return student_quantile(freedom) * sqrt(fmax(squares, least) * (double)units / (double)freedom);
}

void average_add_unit(Average *average, Tally unit)
{
    if (unit.count == 0)
        return;
    average->units++;
    average->sum += unit.sum;
    average->count += unit.count;
    average->sum_sum += unit.sum * unit.sum;
    average->sum_count += unit.sum * unit.count;
    average->count_count += unit.count * unit.count;
}

Estimate average_estimate(const Average *average, double range)
{
    if (average->units == 0)
        return (Estimate){0};
    double mean = average->sum / average->count;
    double squares =
        average->sum_sum - 2 * mean * average->sum_count + mean * mean * average->count_count;
    double error =
        error_of_units(squares / (average->count * average->count),
                       (range > 0 ? range : fabs(mean)) / (double)average->units, average->units);
    return (Estimate){mean, range > 0 ? fmin(error, range) : error, average->count};
}
