/* A sparring partner that plays unlike the learner. */
#ifndef TUNE_GREEDY_H
#define TUNE_GREEDY_H

#include "network/network.h"

/* Fills in a network that counts only material, the pawns' advance and mobility. */
void make_greedy(Network *network);

#endif
