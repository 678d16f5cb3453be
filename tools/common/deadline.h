/* Moments on the monotonic clock. */
#ifndef TERTIUS_TOOLS_DEADLINE_H
#define TERTIUS_TOOLS_DEADLINE_H

#include <stdint.h>

typedef int64_t Deadline; /* in microseconds */

#define DEADLINE_NEVER INT64_MAX

Deadline deadline_now(void);
Deadline deadline_in_ms(int64_t milliseconds);

/* The time left as poll() takes it: rounded up, 0 once passed, and -1 for DEADLINE_NEVER. */
int deadline_poll_ms(Deadline deadline);

#endif
