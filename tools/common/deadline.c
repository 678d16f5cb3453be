#include "common/deadline.h"

#include <limits.h>
#include <time.h>

Deadline deadline_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

Deadline deadline_in_ms(int64_t milliseconds)
{
    Deadline now = deadline_now();
    if (milliseconds >= (DEADLINE_NEVER - now) / 1000)
        return DEADLINE_NEVER;
    return milliseconds > 0 ? now + milliseconds * 1000 : now;
}

int deadline_poll_ms(Deadline deadline)
{
    if (deadline == DEADLINE_NEVER)
        return -1;
    Deadline now = deadline_now();
    if (deadline <= now)
        return 0;
    int64_t left = (deadline - now + 999) / 1000;
    return left < INT_MAX ? (int)left : INT_MAX;
}
