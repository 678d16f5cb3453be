/* The numbers that steer the best-first search and the clock. A build with TERTIUS_TUNING has an
 * option for each, which bench/tune.py sets. */
#ifndef SEARCH_PARAMETERS_H
#define SEARCH_PARAMETERS_H

/* Name, value, least and most. Points are in thousandths. */
// clang-format off
#define PARAMETER_LIST(X) \
    X(cpuct, 580, 100, 1500)         /* the weight of exploration, in points */ \
    X(cpuct_growth, 40, 0, 300)      /* added for each doubling of the visits past the base */ \
    X(cpuct_base, 8, 0, 20)          /* in doublings */ \
    X(fpu_reduction, 15, 0, 200)     /* by which an unvisited move is worse than its parent */ \
    X(recency, 16, 0, 64)            /* in 16ths: a visit weighs as its number to this power */ \
    X(sharpness, 17, 6, 32)          /* in 16ths: the factor on the policy's logits */ \
    X(root_sharpness, 13, 6, 32) \
    X(doubt, 550, 0, 1500)           /* over the root of its visits, off a root move's points */ \
    X(moves_planned, 32, 16, 64)     /* over which the clock is spread */ \
    X(sure_percent, 90, 40, 150)     /* of the usual time, if the best move has always stood */ \
    X(unsure_percent, 250, 150, 300) /* and if it has just changed */
// clang-format on

#define PARAMETER_FIELD(name, value, least, most) int name;
typedef struct Parameters {
    PARAMETER_LIST(PARAMETER_FIELD)
} Parameters;

#define PARAMETER_VALUE(name, value, least, most) value,
static const Parameters DEFAULT_PARAMETERS = {PARAMETER_LIST(PARAMETER_VALUE)};

#endif
