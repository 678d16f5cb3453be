/* It is forked from a process with threads, so nothing here may allocate or take a lock. */
#include "common/reaper.h"

#include "support/integer.h"

#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    LIFELINE = 0, /* its descriptor, once all others are closed */
    FLUSH_MS = 10 /* for a filter such as tee to pass on the program's last lines */
};

#ifdef __linux__
#include <sys/prctl.h>
#include <sys/syscall.h>

static void adopt_orphans(void)
{
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_NAME, "reaper"); /* or `killall` of the tool would end it before its work */
}

/* Counts the entries of a folder that are numbers which `act` takes, or gives -1. */
static int act_on_numbers(const char *path, bool (*act)(int number, int folder))
{
    struct {
        uint64_t inode, offset;
        unsigned short size;
        char type, name[];
    } const *entry = NULL;
    _Alignas(uint64_t) char entries[4096];
    int folder = open(path, O_RDONLY | O_DIRECTORY), count = 0;
    if (folder < 0)
        return -1;
    for (long size; (size = syscall(SYS_getdents64, folder, entries, sizeof entries)) > 0;) {
        for (long at = 0; at < size; at += entry->size) {
            int64_t number = 0;
            entry = (const void *)(entries + at);
            count += parse_integer(entry->name, 1, INT32_MAX, &number) && act((int)number, folder);
        }
    }
    close(folder);
    return count;
}
#else
static void adopt_orphans(void)
{
}

static int act_on_numbers(const char *path, bool (*act)(int number, int folder))
{
    (void)path, (void)act;
    return -1;
}
#endif

static bool close_unless_folder(int descriptor, int folder)
{
    return descriptor != folder && close(descriptor) == 0;
}

/* A copy of another program's pipe, or of a locked file, would keep it open. */
static void keep_only_lifeline(int lifeline)
{
    dup2(lifeline, LIFELINE);
    if (act_on_numbers("/proc/self/fd", close_unless_folder) < 0)
        for (long descriptor = sysconf(_SC_OPEN_MAX) - 1; descriptor > LIFELINE; descriptor--)
            close((int)descriptor);
}

static bool tell(int number)
{
    return write(LIFELINE, &number, sizeof number) == sizeof number;
}

static void wake_up(int signal_number)
{
    (void)signal_number;
}

/* False if the lifeline closes first. */
static bool await_exit(pid_t program, int *status)
{
    sigset_t all_but_child;
    sigfillset(&all_but_child);
    sigdelset(&all_but_child, SIGCHLD);
    for (;;) {
        for (pid_t ended; (ended = waitpid(-1, status, WNOHANG)) > 0;)
            if (ended == program)
                return true;
        fd_set lifeline;
        FD_ZERO(&lifeline);
        FD_SET(LIFELINE, &lifeline);
        if (pselect(LIFELINE + 1, &lifeline, NULL, NULL, NULL, &all_but_child) > 0)
            return false;
    }
}

static bool has_children(void)
{
    pid_t ended = 0;
    while ((ended = waitpid(-1, NULL, WNOHANG)) > 0)
        continue;
    return ended == 0;
}

/* Only a parent can wait for a process, so no stranger is ever hit. */
static bool end_if_child(int pid, int folder)
{
    (void)folder;
    pid_t ended = waitpid(pid, NULL, WNOHANG);
    return ended == pid || (ended == 0 && kill(pid, SIGKILL) == 0 && waitpid(pid, NULL, 0) == pid);
}

static void supervise(const Reaper *reaper)
{
    pid_t program = 0;
    int status = 0;
    setpgid(0, 0);
    adopt_orphans();
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake_up}, NULL);
    int problem = reaper->start(reaper->user, &program);
    keep_only_lifeline(reaper->lifeline);
    tell(problem);
    if (problem)
        return;
    if (!await_exit(program, &status))
        end_if_child(program, -1);
    else if (tell(status) && has_children())
        poll(&(struct pollfd){LIFELINE, POLLIN, 0}, 1, FLUSH_MS);
    kill(-reaper->group, SIGKILL);
    while (has_children() && act_on_numbers("/proc", end_if_child) > 0)
        continue; /* each one that ends leaves its own children to us */
}

pid_t reaper_fork(const Reaper *reaper)
{
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pid_t pid = fork();
    if (pid == 0) {
        supervise(reaper);
        raise(SIGKILL); /* unlike _exit, it runs none of a sanitizer's code, which takes locks */
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return pid;
}
