#include "common/slurm.h"

#include "common/child.h"
#include "common/failure.h"
#include "common/hash.h"
#include "common/process.h"
#include "support/integer.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { COMMAND_MS = 120000, MOST_PAUSE_US = 30000000, MOST_SILENCE_US = 300000000 };

#define PENDING "PENDING "

void slurm_job_name(const char *prefix, const char *path, char name[SLURM_TEXT_SIZE])
{
    char *full_path = realpath(path, NULL);
    snprintf(name, SLURM_TEXT_SIZE, "%s-%016" PRIx64, prefix,
             hash_text(0, full_path ? full_path : path));
    free(full_path);
}

static bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static size_t count_words(const char *const *words)
{
    size_t count = 0;
    while (words[count])
        count++;
    return count;
}

static bool out_of_memory(tertius_error *error)
{
    return fail_with(error, TERTIUS_ERROR_MEMORY, "out of memory");
}

static bool would_mislead(const char *variable)
{
    return starts_with(variable, "SQUEUE_") || starts_with(variable, "SCANCEL_") ||
           starts_with(variable, "SBATCH_WAIT=");
}

static Process *start(const char *const *argv, tertius_error *error)
{
    const char *const *inherited = own_environment();
    const char **kept = calloc(count_words(inherited) + 1, sizeof *kept);
    if (!kept) {
        out_of_memory(error);
        return NULL;
    }
    for (size_t count = 0; *inherited; inherited++)
        if (!would_mislead(*inherited))
            kept[count++] = *inherited;
    Process *process = process_start(&(ProcessSpec){.argv = argv, .environment = kept}, error);
    free(kept);
    return process;
}

/* `answer` is the first line of output that starts with `wanted`, or empty. */
static bool run(const char *const *argv, const char *wanted, char answer[SLURM_TEXT_SIZE],
                tertius_error *error)
{
    answer[0] = '\0';
    Process *process = start(argv, error);
    if (!process)
        return false;
    Deadline deadline = deadline_in_ms(COMMAND_MS);
    ProcessStatus status = PROCESS_OK;
    for (char *line; (status = process_read_line(process, &line, deadline)) == PROCESS_OK;)
        if (!*answer && starts_with(line, wanted) && !starts_with(line, "CLUSTER: "))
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

/* The tasks need PATH and the like, so SBATCH_EXPORT can only add to them. */
static char *export_option(void)
{
    const char *own = getenv("SBATCH_EXPORT");
    bool adds = own && strchr(own, '=');
    if (adds && strncasecmp(own, "ALL,", strlen("ALL,")) == 0)
        own += strlen("ALL,");
    char *option = NULL;
    return asprintf(&option, "--export=ALL%s%s", adds ? "," : "", adds ? own : "") < 0 ? NULL
                                                                                       : option;
}

static bool run_sbatch(const SlurmArray *array, char id[SLURM_TEXT_SIZE], tertius_error *error)
{
    char tasks[SLURM_TEXT_SIZE], cpus[SLURM_TEXT_SIZE], *exported = export_option();
    snprintf(tasks, sizeof tasks, "--array=0-%" PRId64, array->tasks - 1);
    snprintf(cpus, sizeof cpus, "--cpus-per-task=%" PRId64, array->cpus_a_task);
    const char *const head[] = {"sbatch", "--parsable", "--job-name", array->name,
                                tasks,    cpus,         exported,     "--output=/dev/null",
                                "--",     array->script};
    size_t first = sizeof head / sizeof *head, rest = count_words(array->arguments);
    const char **argv = calloc(first + rest + 1, sizeof *argv);
    bool submitted = false;
    if (argv && exported) {
        memcpy(argv, head, sizeof head);
        memcpy(argv + first, array->arguments, rest * sizeof *argv);
        submitted = run(argv, "", id, error);
    } else {
        out_of_memory(error);
    }
    free(argv);
    free(exported);
    return submitted;
}

/* sbatch itself says only that the array is invalid. */
static void explain_array_limit(const SlurmArray *array, tertius_error *error)
{
    char line[SLURM_TEXT_SIZE];
    const char *const argv[] = {"scontrol", "show", "config", NULL};
    const char *equals = run(argv, "MaxArraySize", line, NULL) ? strchr(line, '=') : NULL;
    int64_t most = 0;
    if (equals && parse_integer(equals + strspn(equals, "= "), 0, array->tasks - 1, &most))
        fail_with(error, TERTIUS_ERROR_LIMIT,
                  "this cluster's MaxArraySize allows %" PRId64 " tasks, not %" PRId64
                  ": ask for fewer",
                  most, array->tasks);
}

bool slurm_submit(const SlurmArray *array, char id[SLURM_TEXT_SIZE], tertius_error *error)
{
    if (run_sbatch(array, id, error))
        return true;
    slurm_cancel(array->name, NULL); /* the job may exist although its answer was lost */
    explain_array_limit(array, error);
    return false;
}

static void own_user(char option[SLURM_TEXT_SIZE])
{
    snprintf(option, SLURM_TEXT_SIZE, "--user=%lu", (unsigned long)getuid());
}

/* Ends an argv with the cluster that sbatch was told to use, or else with NULL. */
static const char *cluster_option(void)
{
    const char *clusters = getenv("SBATCH_CLUSTERS");
    return clusters && *clusters ? "--clusters" : NULL;
}

bool slurm_state(const char *name, char state[SLURM_TEXT_SIZE], tertius_error *error)
{
    char user[SLURM_TEXT_SIZE];
    own_user(user);
    const char *const argv[] = {
        "squeue", "--noheader", "--all", "--sort=t",       "--format=%T %r",
        user,     "--name",     name,    cluster_option(), getenv("SBATCH_CLUSTERS"),
        NULL};
    return run(argv, "", state, error);
}

bool slurm_cancel(const char *name, tertius_error *error)
{
    char user[SLURM_TEXT_SIZE], answer[SLURM_TEXT_SIZE];
    own_user(user);
    const char *const argv[] = {
        "scancel", user, "--name", name, cluster_option(), getenv("SBATCH_CLUSTERS"), NULL};
    return run(argv, "", answer, error);
}

SlurmWatch slurm_watch(const char *name)
{
    return (SlurmWatch){name, .start = deadline_now(), .answered = deadline_now()};
}

SlurmNews slurm_news(SlurmWatch *watch, bool is_urgent, tertius_error *error)
{
    Deadline now = deadline_now();
    if (now < watch->next_question && !is_urgent)
        return SLURM_NO_NEWS;
    int64_t pause = (now - watch->start) / 10;
    watch->next_question = now + (pause < MOST_PAUSE_US ? pause : MOST_PAUSE_US);

    char state[SLURM_TEXT_SIZE];
    if (!slurm_state(watch->name, state, error))
        return now - watch->answered > MOST_SILENCE_US ? SLURM_SILENT : SLURM_NO_NEWS;
    bool has_new_reason = starts_with(state, PENDING) && strcmp(state, PENDING "None") != 0 &&
                          strcmp(state, watch->state) != 0;
    memcpy(watch->state, state, sizeof state);
    watch->answered = now;
    return !*state ? SLURM_ENDED : has_new_reason ? SLURM_WAITING : SLURM_NO_NEWS;
}

const char *slurm_reason(const SlurmWatch *watch)
{
    return watch->state + strlen(PENDING);
}
