/* A network that knows only material and activity. An opponent with it takes whatever it can, and
 * looks to no king until it sees a mate, as simple engines and many people do. */
#ifndef TRAIN_MATERIALIST_H
#define TRAIN_MATERIALIST_H

#include "network/network.h"
#include "tertius/base.h"

/* It has no policy, so it suits only the depth-first searches. */
Network *materialist_new(tertius_error *error);

#endif
