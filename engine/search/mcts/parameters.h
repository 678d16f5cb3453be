/* The numbers that steer the best-first search. */
#ifndef MCTS_PARAMETERS_H
#define MCTS_PARAMETERS_H

/* Points are in thousandths. */
typedef struct Parameters {
    int cpuct;         /* the weight of exploration, in points */
    int cpuct_growth;  /* added for each doubling of a node's visits past `cpuct_base` */
    int cpuct_base;    /* in doublings */
    int fpu_reduction; /* by which an unvisited move is taken to be worse than its parent */
    int recency;       /* in sixteenths: a visit weighs as its number to this power */
    int sharpness, root_sharpness; /* in sixteenths: the factor on the policy's logits */
    int doubt; /* a root move is ranked by its points, less this over its visits' root */
} Parameters;

static const Parameters DEFAULT_PARAMETERS = {
    .cpuct = 580,
    .cpuct_growth = 40,
    .cpuct_base = 8,
    .fpu_reduction = 15,
    .recency = 16,
    .sharpness = 17,
    .root_sharpness = 13,
    .doubt = 550,
};

#endif
