/* A network that knows only material and activity. An opponent with it takes whatever it can, and
 * looks to no king until it sees a mate, as simple engines and many people do. */
#ifndef TRAIN_MATERIALIST_H
#define TRAIN_MATERIALIST_H

#include "network/network.h"

/* For one that is all zeros. It gets no policy, so it suits only the depth-first searches. */
void make_materialist(Network *network);

#endif
