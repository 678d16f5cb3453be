#include "desktop.h"
#include "fields.h"
#include "http.h"
#include "options.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

static bool complain(const char *subject, const tertius_error *error)
{
    fprintf(stderr, "tertius-gui: %s%s%s\n", subject, *subject ? ": " : "", error->message);
    return false;
}

static bool add_engine(Roster *roster, const char *command)
{
    tertius_error error;
    return roster_add(roster, command, &error) || complain(command, &error);
}

static bool add_engines(Roster *roster, const Options *options, const char *argv0)
{
    if (options->engine_count == 0) {
        char path[PATH_MAX];
        desktop_default_engine(argv0, path);
        return add_engine(roster, path);
    }
    for (size_t i = 0; i < options->engine_count; i++) {
        if (!add_engine(roster, options->engines[i]))
            return false;
    }
    return true;
}

static bool open_stream(App *app, FILE *file, tertius_error *error)
{
    char *text = malloc(BODY_LIMIT + 1);
    if (!text)
        return out_of_memory(error);
    size_t size = fread(text, 1, BODY_LIMIT + 1, file);
    bool opened;
    if (ferror(file))
        opened = refuse(error, "%s", strerror(errno));
    else if (size > BODY_LIMIT)
        opened = refuse(error, "the file is larger than %d MiB", BODY_LIMIT >> 20);
    else
        opened = app_open(app, text, size, error);
    free(text);
    return opened;
}

static bool open_file(App *app, const char *path)
{
    tertius_error error;
    FILE *file = fopen(path, "rb");
    bool opened = file ? open_stream(app, file, &error) : refuse(&error, "%s", strerror(errno));
    if (file)
        fclose(file);
    return opened || complain(path, &error);
}

/* Threads inherit the mask, so the signals that end the server wait here until they are asked for.
 */
static sigset_t hold_signals(void)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    struct sigaction hangup;
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN) /* nohup */
        sigaddset(&signals, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    return signals;
}

static bool serve(App *app, const AppSpec *spec, int listener, const Options *options,
                  const sigset_t *signals)
{
    tertius_error error;
    HttpServer *server = http_start(listener, app, &error);
    if (!server)
        return complain("", &error);
    char address[64 + TOKEN_SIZE];
    snprintf(address, sizeof address, "http://127.0.0.1:%d/%s/", spec->port, spec->token);
    puts(address);
    fflush(stdout);
    fputs("Tertius is at the address above. Ctrl-C ends it.\n", stderr);
    if (!options->no_browser)
        desktop_open_browser(address);
    int received;
    sigwait(signals, &received);
    http_stop(server);
    return true;
}

static bool run(const Options *options, const Roster *roster)
{
    char token[TOKEN_SIZE], state[PATH_MAX], games[PATH_MAX];
    AppSpec spec = {token, options->port, roster, desktop_state_directory(state) ? state : NULL,
                    desktop_games_directory(games) ? games : NULL};
    tertius_error error;
    sigset_t signals = hold_signals();
    int listener = desktop_token(token, &error) ? http_listen(&spec.port, &error) : -1;
    App *app = listener >= 0 ? app_new(&spec, &error) : NULL;
    if (!app)
        return complain("", &error);
    bool served = (!options->file || open_file(app, options->file)) &&
                  serve(app, &spec, listener, options, &signals);
    app_free(app);
    return served;
}

int main(int argc, char **argv)
{
    Options options;
    int status = options_read(argc, argv, &options);
    if (status != OPTIONS_RUN)
        return status;
    signal(SIGXFSZ, SIG_IGN); /* so that passing `ulimit -f` is a failure to save like any other */
    Roster roster = {0};
    bool done = add_engines(&roster, &options, argv[0]) && run(&options, &roster);
    roster_clear(&roster);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
