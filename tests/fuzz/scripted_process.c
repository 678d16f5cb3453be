/* Takes the place of tools/common/process.c, and starts nothing. A process says the lines of its
 * argv[1], whatever it is sent, and then ends. */
#include "fuzz.h"

#include "common/process.h"

#include <stdlib.h>
#include <string.h>

struct Process {
    const uint8_t *script;
    size_t left;
    char *line;
};

Process *process_start(const ProcessSpec *spec, tertius_error *error)
{
    (void)error;
    Process *process = malloc(sizeof *process);
    MUST(process);
    *process = (Process){(const uint8_t *)spec->argv[1], strlen(spec->argv[1]), NULL};
    return process;
}

void process_free(Process *process, Deadline deadline)
{
    (void)deadline;
    if (process)
        free(process->line);
    free(process);
}

ProcessStatus process_write_line(Process *process, const char *line, Deadline deadline)
{
    (void)process, (void)deadline;
    MUST(!strchr(line, '\n')); /* or one command could smuggle in another */
    return PROCESS_OK;
}

ProcessStatus process_read_line(Process *process, char **line, Deadline deadline)
{
    (void)deadline;
    if (process->left == 0)
        return PROCESS_CLOSED;
    free(process->line);
    *line = process->line = take_part(&process->script, &process->left, '\n');
    return PROCESS_OK;
}

int process_describe_end(Process *process, char *text, size_t size)
{
    (void)process;
    snprintf(text, size, "reached the end of its script");
    return 0;
}
