/* Takes the place of the built-in networks, for a page that fetches the one it needs and names it
 * in EvalFile. Weights that are all zero take no room in the program. */
#include "network/network.h"

/* Not static, or the compiler would make it a constant and write it out. */
Network blank_network;

__extension__ const Network *const BUILT_IN_NETWORKS[NET_COUNT] = {[0 ... NET_COUNT - 1] =
                                                                       &blank_network};
