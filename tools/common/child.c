#include "common/child.h"

#include "common/failure.h"
#include "common/reaper.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/socket.h>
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

#ifdef __APPLE__
static bool close_on_exec(const int ends[2])
{
    return fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 && fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

bool open_private_pipe(int ends[2])
{
    return pipe(ends) == 0 && close_on_exec(ends);
}

static bool open_private_sockets(int ends[2])
{
    return socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 && close_on_exec(ends);
}
#else
bool open_private_pipe(int ends[2])
{
    return pipe2(ends, O_CLOEXEC) == 0;
}

static bool open_private_sockets(int ends[2])
{
    return socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) == 0;
}
#endif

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

typedef struct Launch {
    const ProcessSpec *spec;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_t actions;
} Launch;

/* These return an errno value. */
static int launch_prepare(Launch *launch, const ProcessSpec *spec,
                          const int streams[STANDARD_STREAMS], pid_t group)
{
    launch->spec = spec;
    int problem = posix_spawnattr_init(&launch->attributes);
    if (problem)
        return problem;
    set_attributes(&launch->attributes, group);
    problem = posix_spawn_file_actions_init(&launch->actions);
    if (!problem && (problem = add_actions(&launch->actions, streams, spec->directory)) != 0)
        posix_spawn_file_actions_destroy(&launch->actions);
    if (problem)
        posix_spawnattr_destroy(&launch->attributes);
    return problem;
}

static int launch_start(void *user, pid_t *pid)
{
    const Launch *launch = user;
    const ProcessSpec *spec = launch->spec;
    pid_t started = 0;
    int problem = posix_spawnp(&started, spec->argv[0], &launch->actions, &launch->attributes,
                               (char *const *)spec->argv,
                               spec->environment ? (char *const *)spec->environment : environ);
    *pid = problem ? 0 : started;
    return problem;
}

static void launch_free(Launch *launch)
{
    posix_spawn_file_actions_destroy(&launch->actions);
    posix_spawnattr_destroy(&launch->attributes);
}

/* The guard waits for the end of the lifeline, which only we hold open. Being a program of its own,
 * it survives a kill of all processes with our command line, which takes the reaper too. */
static int start_guard(Child *child, int far_end)
{
    static const char *const argv[] = {"/bin/sh", "-c",
                                       "trap '' HUP INT TERM; read -r line; kill -s KILL 0", NULL};
    const ProcessSpec spec = {.argv = argv};
    Launch launch;
    int problem = launch_prepare(&launch, &spec, (const int[]){far_end, -1, -1}, 0);
    if (problem)
        return problem;
    problem = launch_start(&launch, &child->guard);
    launch_free(&launch);
    return problem;
}

static bool hear_reaper(const Child *child, int *number, int flags)
{
    ssize_t count = 0;
    while ((count = recv(child->lifeline, number, sizeof *number, flags)) < 0 && errno == EINTR)
        continue;
    return count == sizeof *number;
}

static int start_reaper(Child *child, Launch *launch, int far_end)
{
    pid_t reaper = reaper_fork(&(Reaper){launch_start, launch, child->guard, far_end});
    if (reaper < 0)
        return errno;
    child->reaper = reaper;
    int problem = 0;
    return hear_reaper(child, &problem, MSG_WAITALL) ? problem : ECHILD;
}

static int start_program(Child *child, const ProcessSpec *spec, int far_end)
{
    int streams[STANDARD_STREAMS] = {-1, -1, -1};
    bool piped = open_stream(&child->input, &streams[0], WRITE_END) &&
                 open_stream(&child->output, &streams[1], READ_END) &&
                 open_stream(&child->errors, &streams[2], READ_END);
    Launch launch;
    int problem = piped ? launch_prepare(&launch, spec, streams, child->guard) : errno;
    if (piped && !problem) {
        problem = start_reaper(child, &launch, far_end);
        launch_free(&launch);
    }
    for (int i = 0; i < STANDARD_STREAMS; i++)
        close_descriptor(&streams[i]);
    return problem;
}

static int start_processes(Child *child, const ProcessSpec *spec)
{
    int ends[2];
    if (!open_private_sockets(ends))
        return errno;
    child->lifeline = ends[0];
    int problem = start_guard(child, ends[1]);
    if (!problem)
        problem = start_program(child, spec, ends[1]);
    close(ends[1]);
    return problem;
}

bool child_start(Child *child, const ProcessSpec *spec, tertius_error *error)
{
    *child = (Child){.input = -1, .output = -1, .errors = -1, .lifeline = -1};
    if (spec->directory && access(spec->directory, X_OK) != 0)
        return fail_with(error, TERTIUS_ERROR_IO, "cannot enter the directory %s: %s",
                         spec->directory, strerror(errno));
    signal(SIGPIPE, SIG_IGN);
    int problem = start_processes(child, spec);
    if (!problem)
        return true;
    child_destroy(child);
    return fail_with(error, TERTIUS_ERROR_IO, "cannot run %s: %s", spec->argv[0],
                     strerror(problem));
}

bool child_has_ended(Child *child)
{
    if (child->reaper > 0 && waitpid(child->reaper, &child->status, WNOHANG) != 0) {
        child->reaper = 0;
        hear_reaper(child, &child->status, MSG_DONTWAIT);
    }
    return child->reaper == 0;
}

static void reap(pid_t pid)
{
    while (waitpid(pid, NULL, 0) < 0 && errno == EINTR)
        continue;
}

void child_destroy(Child *child)
{
    if (child->lifeline >= 0)
        shutdown(child->lifeline, SHUT_WR);
    if (child->reaper > 0)
        reap(child->reaper);
    if (child->guard > 0) {
        kill(-child->guard, SIGKILL);
        reap(child->guard);
    }
    close_descriptor(&child->input);
    close_descriptor(&child->output);
    close_descriptor(&child->errors);
    close_descriptor(&child->lifeline);
}
