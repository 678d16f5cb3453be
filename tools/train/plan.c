#include "plan.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>

#include "search/pool.h"
#include "support/error.h"
#include "support/integer.h"

const char USAGE[] =
    "Usage: tertius-train --variant NAME --out DIR [OPTION...]\n"
    "Plays, learns and tests in a loop. DIR/best.net is always a whole network for EvalFile.\n"
    "The same command goes on where it stopped.\n\n"
    "  --variant NAME   the rule set\n"
    "  --out DIR        the folder for networks, samples and the table of generations\n"
    "  --from FILE      start from this network, or from the mean of several\n"
    "  --fresh          start from nothing\n"
    "  --minutes M      stop after this long (default: at Ctrl-C)\n"
    "  --generations N  stop once the table has N\n"
    "  --games N        in a generation, once they have grown to that (default: 480)\n"
    "  --nodes N        for a move (default: 500)\n"
    "  --mixed PERCENT  of the games against a mixed field, not among equals (default: 85)\n"
    "  --rival PROGRAM  a UCI3 engine that makes up a third of that field\n"
    "  --rival-nodes N  the most for its move (default: 4000)\n"
    "  --threads N      default: one for each core, or 1 in each Slurm task\n"
    "  --seed N         for all that is drawn by lot (default: 1)\n"
    "  --slurm N        play each generation's games in N Slurm tasks\n"
    "  --help, --version\n";

static const struct option FLAGS[] = {{"variant", required_argument, NULL, 'v'},
                                      {"out", required_argument, NULL, 'o'},
                                      {"from", required_argument, NULL, 'f'},
                                      {"fresh", no_argument, NULL, 'F'},
                                      {"minutes", required_argument, NULL, 'm'},
                                      {"generations", required_argument, NULL, 'G'},
                                      {"games", required_argument, NULL, 'g'},
                                      {"nodes", required_argument, NULL, 'n'},
                                      {"mixed", required_argument, NULL, 'x'},
                                      {"rival", required_argument, NULL, 'r'},
                                      {"rival-nodes", required_argument, NULL, 'R'},
                                      {"threads", required_argument, NULL, 't'},
                                      {"seed", required_argument, NULL, 's'},
                                      {"slurm", required_argument, NULL, 'S'},
                                      {"task", required_argument, NULL, 'T'},
                                      {"task-generation", required_argument, NULL, 'U'},
                                      {"task-first-game", required_argument, NULL, 'W'},
                                      {"help", no_argument, NULL, 'h'},
                                      {"version", no_argument, NULL, 'V'},
                                      {0}};

static bool read_number(const char *flag, int64_t least, int64_t most, int64_t *number,
                        tertius_error *error)
{
    return parse_integer(optarg, least, most, number) ||
           fail(error, TERTIUS_ERROR_INVALID,
                "--%s takes a whole number from %" PRId64 " to %" PRId64 ", not '%.40s'", flag,
                least, most, optarg);
}

static bool read_minutes(double *minutes, tertius_error *error)
{
    enum { MOST_MINUTES = 1000000 };
    char *end;
    *minutes = strtod(optarg, &end);
    return (!*end && *minutes > 0 && *minutes <= MOST_MINUTES) ||
           fail(error, TERTIUS_ERROR_INVALID,
                "--minutes takes a number above 0 and up to %d, not '%.40s'", MOST_MINUTES, optarg);
}

static bool read_flag(Plan *plan, const struct option *flag, tertius_error *error)
{
    enum {
        MOST_GENERATIONS = 99999,
        MOST_GAMES = 100000,
        MOST_NODES = 1000000,
        MOST_TASKS = 10000
    };
    switch (flag->val) {
    case 'v':
        return (plan->rules = rule_set_named(optarg)) ||
               fail(error, TERTIUS_ERROR_INVALID, "there is no rule set '%.40s'", optarg);
    case 'o':
        plan->folder = optarg;
        return true;
    case 'f':
        if (plan->start_file_count == MOST_START_FILES)
            return fail(error, TERTIUS_ERROR_LIMIT, "--from may be given %d times at most",
                        MOST_START_FILES);
        plan->start_files[plan->start_file_count++] = optarg;
        return true;
    case 'F':
        return plan->is_fresh = true;
    case 'm':
        return read_minutes(&plan->minutes, error);
    case 'G':
        return read_number(flag->name, 1, MOST_GENERATIONS, &plan->generations, error);
    case 'g':
        return read_number(flag->name, 1, MOST_GAMES, &plan->games, error);
    case 'n':
        return read_number(flag->name, 1, MOST_NODES, &plan->nodes, error);
    case 'x':
        return read_number(flag->name, 0, 100, &plan->mixed_percent, error);
    case 'r':
        plan->rival = optarg;
        return true;
    case 'R':
        return read_number(flag->name, 1, MOST_NODES, &plan->rival_nodes, error);
    case 't':
        return read_number(flag->name, 1, MAX_THREADS, &plan->threads, error);
    case 's':
        return read_number(flag->name, 0, INT64_MAX, &plan->seed, error);
    case 'S':
        return read_number(flag->name, 1, MOST_TASKS, &plan->slurm_tasks, error);
    case 'T':
        return read_number(flag->name, 0, MOST_TASKS, &plan->task, error);
    case 'U':
        return read_number(flag->name, 1, INT32_MAX, &plan->task_generation, error);
    case 'W':
        return read_number(flag->name, 0, INT32_MAX, &plan->task_first_game, error);
    case 'V':
        return plan->wants_version = true;
    default:
        return plan->wants_help = true;
    }
}

bool plan_read(Plan *plan, int argc, char **argv, tertius_error *error)
{
    *plan = (Plan){.program = argv[0],
                   .games = 480,
                   .nodes = 500,
                   .mixed_percent = 85,
                   .rival_nodes = 4000,
                   .seed = 1,
                   .task = NO_TASK};
    for (int index = 0, found; (found = getopt_long(argc, argv, "+:", FLAGS, &index)) != -1;) {
        if (found == ':')
            return fail(error, TERTIUS_ERROR_SYNTAX, "%.40s needs a value", argv[optind - 1]);
        if (found == '?')
            return fail(error, TERTIUS_ERROR_SYNTAX, "there is no option '%.40s'",
                        optopt ? (char[]){'-', (char)optopt, 0} : argv[optind - 1]);
        if (!read_flag(plan, &FLAGS[index], error))
            return false;
    }
    if (plan->wants_help || plan->wants_version)
        return true;
    if (optind < argc)
        return fail(error, TERTIUS_ERROR_SYNTAX, "'%.40s' belongs to no option", argv[optind]);
    if (!plan->rules || !plan->folder || !*plan->folder)
        return fail(error, TERTIUS_ERROR_SYNTAX, "--variant NAME and --out DIR are both needed");
    return !(plan->is_fresh && plan->start_file_count) ||
           fail(error, TERTIUS_ERROR_INVALID, "--from and --fresh cannot be combined");
}
