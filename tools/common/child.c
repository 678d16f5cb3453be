#include "common/child.h"

#include "common/failure.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#include <crt_externs.h>
#define environ (*_NSGetEnviron())
#endif

/* Without pipe2, another thread could spawn before a new pipe is marked close-on-exec. */
#ifdef POSIX_SPAWN_CLOEXEC_DEFAULT
enum { PLATFORM_SPAWN_FLAGS = POSIX_SPAWN_CLOEXEC_DEFAULT };
#else
enum { PLATFORM_SPAWN_FLAGS = 0 };
#endif

enum { READ_END, WRITE_END, STANDARD_STREAMS = 3 };

const char *const *own_environment(void)
{
    return (const char *const *)environ;
}

void close_descriptor(int *descriptor)
{
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

bool open_private_pipe(int ends[2])
{
#ifdef __APPLE__
    return pipe(ends) == 0 && fcntl(ends[READ_END], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[WRITE_END], F_SETFD, FD_CLOEXEC) == 0;
#else
    return pipe2(ends, O_CLOEXEC) == 0;
#endif
}

static bool open_stream(int *ours, int *theirs, int our_end)
{
    int ends[2];
    if (!open_private_pipe(ends))
        return false;
    *ours = ends[our_end];
    *theirs = ends[1 - our_end];
    return fcntl(*ours, F_SETFL, O_NONBLOCK) == 0;
}

static void set_attributes(posix_spawnattr_t *attributes, pid_t group)
{
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(attributes, &signals);
    sigaddset(&signals, SIGPIPE);
    sigaddset(&signals, SIGXFSZ);
    posix_spawnattr_setsigdefault(attributes, &signals);
    posix_spawnattr_setpgroup(attributes, group);
    posix_spawnattr_setflags(attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
                                             POSIX_SPAWN_SETSIGDEF | PLATFORM_SPAWN_FLAGS);
}

static int add_actions(posix_spawn_file_actions_t *actions, const int streams[STANDARD_STREAMS],
                       const char *directory)
{
    int problem = directory ? posix_spawn_file_actions_addchdir_np(actions, directory) : 0;
    for (int i = 0; i < STANDARD_STREAMS && !problem; i++)
        problem = streams[i] >= 0 ? posix_spawn_file_actions_adddup2(actions, streams[i], i)
                                  : posix_spawn_file_actions_addclose(actions, i);
    return problem;
}

/* Returns an errno value, and leaves `pid` alone on failure. */
static int spawn(pid_t *pid, const ProcessSpec *spec, const int streams[STANDARD_STREAMS],
                 pid_t group)
{
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_t actions;
    int problem = posix_spawnattr_init(&attributes);
    if (problem)
        return problem;
    set_attributes(&attributes, group);
    problem = posix_spawn_file_actions_init(&actions);
    if (!problem) {
        pid_t started = 0;
        problem = add_actions(&actions, streams, spec->directory);
        if (!problem)
            problem = posix_spawnp(&started, spec->argv[0], &actions, &attributes,
                                   (char *const *)spec->argv,
                                   spec->environment ? (char *const *)spec->environment : environ);
        if (!problem)
            *pid = started;
        posix_spawn_file_actions_destroy(&actions);
    }
    posix_spawnattr_destroy(&attributes);
    return problem;
}

/* The guard waits for the end of a pipe that only we hold open. PR_SET_PDEATHSIG would not do: it
 * is Linux only, follows the thread and not the process, and misses grandchildren. */
static int start_guard(Child *child)
{
    static const char *const argv[] = {"/bin/sh", "-c",
                                       "trap '' HUP INT TERM; read -r line; kill -s KILL 0", NULL};
    int streams[STANDARD_STREAMS] = {-1, -1, -1};
    int problem = open_stream(&child->lifeline, &streams[0], WRITE_END)
                      ? spawn(&child->guard, &(ProcessSpec){.argv = argv}, streams, 0)
                      : errno;
    close_descriptor(&streams[0]);
    return problem;
}

static int start_program(Child *child, const ProcessSpec *spec)
{
    int streams[STANDARD_STREAMS] = {-1, -1, -1};
    bool piped = open_stream(&child->input, &streams[0], WRITE_END) &&
                 open_stream(&child->output, &streams[1], READ_END) &&
                 open_stream(&child->errors, &streams[2], READ_END);
    int problem = piped ? spawn(&child->pid, spec, streams, child->guard) : errno;
    for (int i = 0; i < STANDARD_STREAMS; i++)
        close_descriptor(&streams[i]);
    return problem;
}

bool child_start(Child *child, const ProcessSpec *spec, tertius_error *error)
{
    *child = (Child){.input = -1, .output = -1, .errors = -1, .lifeline = -1};
    if (spec->directory && access(spec->directory, X_OK) != 0)
        return fail_with(error, TERTIUS_ERROR_IO, "cannot enter the directory %s: %s",
                         spec->directory, strerror(errno));
    signal(SIGPIPE, SIG_IGN);
    int problem = start_guard(child);
    if (!problem)
        problem = start_program(child, spec);
    if (!problem)
        return true;
    child_destroy(child);
    return fail_with(error, TERTIUS_ERROR_IO, "cannot run %s: %s", spec->argv[0],
                     strerror(problem));
}

bool child_has_ended(Child *child)
{
    if (child->pid > 0 && waitpid(child->pid, &child->status, WNOHANG) != 0)
        child->pid = 0;
    return child->pid == 0;
}

static void reap(pid_t pid)
{
    while (waitpid(pid, NULL, 0) < 0 && errno == EINTR)
        continue;
}

void child_destroy(Child *child)
{
    if (child->guard > 0) {
        kill(-child->guard, SIGKILL);
        reap(child->guard);
    }
    if (child->pid > 0) {
        kill(child->pid, SIGKILL); /* it may have left the group */
        reap(child->pid);
    }
    close_descriptor(&child->input);
    close_descriptor(&child->output);
    close_descriptor(&child->errors);
    close_descriptor(&child->lifeline);
}
