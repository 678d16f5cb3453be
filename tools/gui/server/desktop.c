#include "desktop.h"

#include "common/words.h"
#include "fields.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#define OPENER "open"
extern char **environ;
#else
#define OPENER "xdg-open"
#endif

enum { MOST_BROWSER_WORDS = 30 };

bool desktop_token(char token[TOKEN_SIZE], tertius_error *error)
{
    unsigned char bytes[TOKEN_SIZE / 2];
    if (getentropy(bytes, sizeof bytes) != 0)
        return refuse(error, "cannot get random bytes: %s", strerror(errno));
    for (size_t i = 0; i < sizeof bytes; i++)
        snprintf(token + 2 * i, 3, "%02x", bytes[i]);
    return true;
}

static bool user_directory(const char *variable, const char *usual, const char *ours,
                           char path[PATH_MAX])
{
    const char *chosen = getenv(variable), *home = getenv("HOME");
    if (chosen && *chosen == '/')
        return snprintf(path, PATH_MAX, "%s/%s", chosen, ours) < PATH_MAX;
    return home && *home && snprintf(path, PATH_MAX, "%s/%s/%s", home, usual, ours) < PATH_MAX;
}

bool desktop_state_directory(char path[PATH_MAX])
{
    return user_directory("XDG_STATE_HOME", ".local/state", "tertius", path);
}

bool desktop_games_directory(char path[PATH_MAX])
{
    return user_directory("XDG_DATA_HOME", ".local/share", "tertius/games", path);
}

static bool own_path(const char *argv0, char path[PATH_MAX])
{
#ifdef __APPLE__
    char named[PATH_MAX];
    if (_NSGetExecutablePath(named, &(uint32_t){PATH_MAX}) == 0 && realpath(named, path))
        return true;
#endif
    return realpath("/proc/self/exe", path) || (strchr(argv0, '/') && realpath(argv0, path));
}

void desktop_default_engine(const char *argv0, char path[PATH_MAX])
{
    static const char *const places[] = {"tertius", "../../engine/protocol/tertius"};
    char own[PATH_MAX];
    const char *slash = own_path(argv0, own) ? strrchr(own, '/') : NULL;
    for (size_t i = 0; slash && i < sizeof places / sizeof *places; i++) {
        int length = snprintf(path, PATH_MAX, "%.*s/%s", (int)(slash - own), own, places[i]);
        if (length < PATH_MAX && access(path, X_OK) == 0)
            return;
    }
    snprintf(path, PATH_MAX, "%s", places[0]);
}

/* In a process group of its own, so that Ctrl-C ends the server and not the user's browser. */
static bool spawn_apart(const char *const *argv, pid_t *child)
{
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_t files;
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawn_file_actions_init(&files);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
    int failure = posix_spawnp(child, argv[0], &files, &attributes, (char *const *)argv, environ);
    posix_spawn_file_actions_destroy(&files);
    posix_spawnattr_destroy(&attributes);
    return failure == 0;
}

static bool run_opener(const char *command, const char *address)
{
    tertius_error error;
    const char **words = words_of_command(command, &error);
    const char *argv[MOST_BROWSER_WORDS + 2] = {0};
    size_t count = 0;
    for (; words && words[count] && count < MOST_BROWSER_WORDS; count++)
        argv[count] = words[count];
    argv[count] = address;
    pid_t child;
    bool started = count > 0 && spawn_apart(argv, &child);
    free(words);
    int status = 0;
    while (started && waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    return started && status == 0;
}

static void *open_browser(void *address)
{
    const char *chosen = getenv("BROWSER");
    if (!(chosen && run_opener(chosen, address)) && !run_opener(OPENER, address))
        fputs("No browser could be started: open the address above yourself.\n", stderr);
    free(address);
    return NULL;
}

void desktop_open_browser(const char *address)
{
    /* An opener may last as long as the browser does. */
    pthread_t thread;
    char *copy = strdup(address);
    if (copy && pthread_create(&thread, NULL, open_browser, copy) == 0)
        pthread_detach(thread);
    else
        free(copy);
}
