#include "match/cli/commands.h"
#include "match/support/output.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <tertius/base.h>
#include <unistd.h>

static const char USAGE[] =
    "Usage: tertius-match -engine SETTING... -engine SETTING... [FLAG]...\n"
    "       tertius-match -resume FILE [FLAG]...\n"
    "       tertius-match report [-json] [-sprt ... [engine=NAME]] FILE...\n"
    "       tertius-match dynamics [-json] FILE...\n"
    "       tertius-match check CMD [ARG]...\n"
    "\n"
    "Plays three-player chess tournaments between UCI3 engines, and rates them.\n"
    "`report` gives the standings of record files, `dynamics` measures how their games\n"
    "went, and `check` tests an engine against the protocol.\n"
    "\n"
    "Settings, after -engine for one engine or after -each as the default for all:\n"
    "  cmd=PROGRAM  name=NAME  args=ARGUMENTS  dir=FOLDER  option.NAME=VALUE\n"
    "  tc=[MOVES/]SECONDS[+INCREMENT] or st=SECONDS, nodes=N, depth=PLIES (at least one)\n"
    "  timemargin=MS     by which tc (0) or st (1000) may be overstepped\n"
    "  timeout=SECONDS   for a move with no clock (60), and to start (10)\n"
    "  ponder=on         think on the opponents' time\n"
    "  restart=on        a new process for each game\n"
    "\n"
    "Flags:\n"
    "  -rounds N         a round is one opening in every seating (1; 100000 with -sprt)\n"
    "  -tournament roundrobin|gauntlet\n"
    "                    every three engines, or only those with the first\n"
    "  -variant NAME     the rule set (classic)\n"
    "  -chess960         shuffled home rows\n"
    "  -openings random=PLIES | file=FILE [plies=N] [order=random] [start=N]\n"
    "                    random moves (6), or FEN3 lines, EPD or game records\n"
    "  -srand N          the seed of the openings (0)\n"
    "  -maxmoves N       a draw after N moves of each player past the opening\n"
    "  -draw movenumber=N movecount=N score=CP\n"
    "                    a draw once every seat's score has stayed within CP\n"
    "  -resign movecount=N score=CP\n"
    "                    an end once every seat's score has stayed beyond CP\n"
    "  -concurrency N    games at once (1)\n"
    "  -sprt elo0=E elo1=E [alpha=0.05] [beta=0.05] [model=logistic|normalized]\n"
    "                    stop once the first engine has passed or failed\n"
    "  -pgnout file=FILE [notation=san|lan|uci] [settings=false]\n"
    "                    write the games; this is also the saved state\n"
    "  -resume [FILE]    play only the games that the file lacks; with no -engine,\n"
    "                    run the commands and settings that it holds\n"
    "  -allow-changed-engines\n"
    "                    go on although a program or a network has changed\n"
    "  -config file=FILE read flags from a file\n"
    "  -shard I/N        play only part I (from 0) of N of the rounds\n"
    "  -slurm N          play N shards as a Slurm job array, and merge them\n"
    "  -ratinginterval N the standings after every N games (every 30 seconds)\n"
    "  -quiet            no progress, only notes and the final standings\n"
    "  -log file=FILE [engine=true] [level=trace|info|warn]\n"
    "                    append the progress, and all lines to and from the engines\n"
    "  -event TEXT, -site TEXT\n"
    "                    for the records\n"
    "  --help, --version\n"
    "\n"
    "Example:\n"
    "  tertius-match -engine cmd=./new -engine cmd=./old -each tc=5+0.05 \\\n"
    "      -rounds 200 -concurrency 2 -pgnout file=games.pgn\n";

static bool is_flag(const char *word, const char *name)
{
    return word && word[0] == '-' && strcmp(word + 1 + (word[1] == '-'), name) == 0;
}

static bool asks_for_help(const char *word)
{
    return is_flag(word, "help") || is_flag(word, "h");
}

static int dispatch(const char *const *argv)
{
    const char *command = argv[1];
    if (asks_for_help(command) || asks_for_help(argv[2]))
        return fputs(USAGE, stdout) < 0;
    if (is_flag(command, "version"))
        return printf("tertius-match %s\n", tertius_version()) < 0;
    if (strcmp(command, "report") == 0)
        return command_report(argv + 2);
    if (strcmp(command, "dynamics") == 0)
        return command_dynamics(argv + 2);
    if (strcmp(command, "check") == 0)
        return command_check(argv + 2);
    return command[0] == '-' ? command_play(argv)
                             : wrong_call("the commands are report, dynamics and check; a "
                                          "tournament starts with a flag such as -engine");
}

/* Otherwise the record file could become standard output, and take in the progress. */
static void fill_closed_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) == -1 && open("/dev/null", O_RDWR) != stream)
            _Exit(EXIT_FAILURE);
}

int main(int argc, char **argv)
{
    fill_closed_streams();
    if (argc < 2) {
        fputs(USAGE, stderr);
        return EXIT_WRONG_CALL;
    }
    int status = dispatch((const char *const *)argv);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    complain("cannot write the output");
    return EXIT_FAILURE;
}
