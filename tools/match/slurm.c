#include "match/slurm.h"

#include "common/failure.h"
#include "common/process.h"
#include "match/allocate.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { COMMAND_MS = 120000 };

/* `answer` is its first line of output, or empty. */
static bool run(const char *const *argv, char answer[SLURM_TEXT_SIZE], tertius_error *error)
{
    Process *process = process_start(&(ProcessSpec){.argv = argv}, error);
    if (!process)
        return false;
    Deadline deadline = deadline_in_ms(COMMAND_MS);
    ProcessStatus status = PROCESS_OK;
    answer[0] = '\0';
    for (char *line; (status = process_read_line(process, &line, deadline)) == PROCESS_OK;)
        if (!*answer)
            snprintf(answer, SLURM_TEXT_SIZE, "%s", line);
    char end[sizeof error->message] = "did not answer";
    if (status == PROCESS_CLOSED) {
        process_wait(process, deadline);
        process_describe_end(process, end, sizeof end);
    }
    bool succeeded = process_succeeded(process);
    process_free(process, deadline_now());
    return succeeded || fail_with(error, TERTIUS_ERROR_IO, "%s %s", argv[0], end);
}

bool slurm_submit(const SlurmArray *array, char id[SLURM_TEXT_SIZE], tertius_error *error)
{
    char tasks[SLURM_TEXT_SIZE], cpus[SLURM_TEXT_SIZE];
    snprintf(tasks, sizeof tasks, "--array=0-%" PRId64, array->tasks - 1);
    snprintf(cpus, sizeof cpus, "--cpus-per-task=%" PRId64, array->cpus_a_task);
    const char *const head[] = {"sbatch", "--parsable",         "--job-name", array->name,  tasks,
                                cpus,     "--output=/dev/null", "--",         array->script};
    size_t count = 0;
    while (array->arguments[count])
        count++;
    const char **argv = allocate(LENGTH_OF(head) + count + 1, sizeof *argv);
    memcpy(argv, head, sizeof head);
    memcpy(argv + LENGTH_OF(head), array->arguments, count * sizeof *argv);
    bool submitted = run(argv, id, error);
    free(argv);
    return submitted;
}

static void own_user(char option[SLURM_TEXT_SIZE])
{
    snprintf(option, SLURM_TEXT_SIZE, "--user=%lu", (unsigned long)getuid());
}

bool slurm_state(const char *name, char state[SLURM_TEXT_SIZE], tertius_error *error)
{
    char user[SLURM_TEXT_SIZE];
    own_user(user);
    const char *const argv[] = {"squeue", "--noheader", "--all", "--sort=t", "--format=%T %r",
                                user,     "--name",     name,    NULL};
    return run(argv, state, error);
}

bool slurm_cancel(const char *name, tertius_error *error)
{
    char user[SLURM_TEXT_SIZE], answer[SLURM_TEXT_SIZE];
    own_user(user);
    return run((const char *const[]){"scancel", user, "--name", name, NULL}, answer, error);
}
