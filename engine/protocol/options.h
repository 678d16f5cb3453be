/* `setoption`, and the options that the protocol has beside the engine's. */
#ifndef PROTOCOL_OPTIONS_H
#define PROTOCOL_OPTIONS_H

#include "context.h"

void list_options(Output *out);
void run_setoption(Context *self, const char *arguments);

#endif
