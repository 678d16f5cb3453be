#include <stdio.h>

#include "files.h"
#include "kernel/kernel.h"
#include "loop.h"
#include "stop.h"

enum { EXIT_WRONG_CALL = 2 };

int main(int argc, char **argv)
{
    Plan plan;
    tertius_error error;
    if (!plan_read(&plan, argc, argv, &error)) {
        fprintf(stderr, "tertius-train: %s\nTry tertius-train --help.\n", error.message);
        return EXIT_WRONG_CALL;
    }
    if (plan.wants_help)
        return fputs(USAGE, stdout) < 0;
    if (plan.wants_version)
        return printf("tertius-train %s\n", tertius_version()) < 0;
    library_prepare();
    stop_after(plan.minutes);
    if (!(plan.task == NO_TASK ? train : run_task)(&plan, &error)) {
        fprintf(stderr, "tertius-train: %s\n", error.message);
        return 1;
    }
    if (plan.task == NO_TASK)
        printf("The best network is %s\n", best_path(plan.folder).text);
    return 0;
}
