#include "stop.h"

#include <math.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

static atomic_bool is_told;

static void tell(int signal_number)
{
    (void)signal_number;
    is_told = true;
}

void stop_after(double minutes)
{
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGALRM};
    struct sigaction action = {.sa_handler = tell, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < sizeof SIGNALS / sizeof *SIGNALS; i++)
        sigaction(SIGNALS[i], &action, NULL);
    /* A file that may not grow is then an error to report, as a full disk is. */
    signal(SIGXFSZ, SIG_IGN);
    alarm((unsigned)ceil(60 * minutes));
}

bool should_stop(void)
{
    return is_told;
}
