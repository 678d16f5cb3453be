#include "options.h"

#include "support/integer.h"

#include <getopt.h>
#include <stdlib.h>

static const char usage[] =
    "Usage: tertius-gui [--port N] [--no-browser] [--engine CMD]... [GAME.pgn]\n"
    "Play and analyse three-player chess in the browser.\n"
    "\n"
    "  --port N      listen on this port of 127.0.0.1 (default: any free one)\n"
    "  --no-browser  print the address, and do not open it\n"
    "  --engine CMD  offer this UCI3 engine; may be repeated\n"
    "                (default: the tertius installed beside this program)\n"
    "  --help        show this text\n"
    "  --version     show the version\n"
    "\n"
    "GAME.pgn is a file of game records or FEN3 lines to open. Your games are kept in\n"
    "$XDG_DATA_HOME/tertius/games, by default ~/.local/share/tertius/games.\n";

static int wrong_call(const char *complaint, const char *argument)
{
    fprintf(stderr, "tertius-gui: %s: %s\nTry 'tertius-gui --help'.\n", complaint, argument);
    return EXIT_WRONG_CALL;
}

static int read_port(const char *text, Options *options)
{
    int64_t port;
    if (!parse_integer(text, 0, UINT16_MAX, &port))
        return wrong_call("the port must be a number from 0 to 65535", text);
    options->port = (int)port;
    return OPTIONS_RUN;
}

static int read_option(int option, const char *written, Options *options)
{
    switch (option) {
    case 'p':
        return read_port(optarg, options);
    case 'n':
        options->no_browser = true;
        return OPTIONS_RUN;
    case 'e':
        if (options->engine_count == ROSTER_LIMIT)
            return wrong_call("one engine too many", optarg);
        options->engines[options->engine_count++] = optarg;
        return OPTIONS_RUN;
    case 'h':
        fputs(usage, stdout);
        return EXIT_SUCCESS;
    case 'v':
        printf("tertius-gui %s\n", tertius_version());
        return EXIT_SUCCESS;
    case ':':
        return wrong_call("this option needs a value", written);
    default:
        return wrong_call("unknown option", written);
    }
}

int options_read(int argc, char **argv, Options *options)
{
    static const struct option known[] = {
        {"port", required_argument, NULL, 'p'},   {"no-browser", no_argument, NULL, 'n'},
        {"engine", required_argument, NULL, 'e'}, {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'v'},      {0}};
    *options = (Options){0};
    /* With getopt_long_only, "-port" is read as a whole word and not as four letters. */
    for (int option; (option = getopt_long_only(argc, argv, ":h", known, NULL)) != -1;) {
        int status = read_option(option, argv[optind - 1], options);
        if (status != OPTIONS_RUN)
            return status;
    }
    if (argc - optind > 1)
        return wrong_call("only one file can be opened", argv[optind + 1]);
    options->file = optind < argc ? argv[optind] : NULL;
    return OPTIONS_RUN;
}
