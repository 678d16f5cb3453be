/* When training should stop: on a signal, or when its minutes are up. */
#ifndef TRAIN_STOP_H
#define TRAIN_STOP_H

#include <stdbool.h>

/* With 0 minutes only a signal stops it. */
void stop_after(double minutes);
bool should_stop(void);

#endif
