#include <errno.h>
#include <getopt.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "kernel/kernel.h"
#include "output.h"
#include "report.h"
#include "support/error.h"
#include "training.h"

static const char USAGE[] =
    "usage: tertius-fit [OPTION]... WEIGHTS.c [GAMES.pgn]...\n"
    "Fits the evaluation's networks to the games, for each rule set that they hold, starting from\n"
    "the weights that it was built with. Writes all the weights to WEIGHTS.c.\n"
    "  -play N        also play N games of each rule set, and learn from them on the way\n"
    "  -variant NAME  only this rule set; may be repeated\n"
    "  -pgnout FILE   append the games that are played to this file\n"
    "  -threads N     play on so many threads (1)\n"
    "  -pace N        the first steps' length, in percent of what suits a first fit (50)\n"
    "  -fresh         start from random weights\n"
    "  -seed N        for all that is drawn by lot (1)\n";

enum { FEWEST_GAMES = 20, MOST_GAMES_KEPT = 200000, MOST_PLAYED = 1000000000, MOST_PACE = 1000 };

typedef struct Request {
    Plan plan;
    unsigned rule_sets; /* a bit for each that was named */
    const char *records_path, *weights_path;
    char **game_paths;
} Request;

static bool read_number(const char *name, long least, long most, long *number, tertius_error *error)
{
    char *end;
    *number = strtol(optarg, &end, 10);
    return (end > optarg && !*end && *number >= least && *number <= most) ||
           fail(error, TERTIUS_ERROR_INVALID, "-%s takes a number from %ld to %ld, not '%.40s'",
                name, least, most, optarg);
}

static bool read_option(Request *request, int option, tertius_error *error)
{
    long number = 0;
    bool fine = true;
    switch (option) {
    case 'g':
        fine = read_number("play", 0, MOST_PLAYED, &number, error);
        request->plan.games = (size_t)number;
        break;
    case 't':
        fine = read_number("threads", 1, MOST_TRAINING_THREADS, &number, error);
        request->plan.threads = (int)number;
        break;
    case 'p':
        fine = read_number("pace", 0, MOST_PACE, &number, error);
        request->plan.pace = (float)number / 100;
        break;
    case 's':
        fine = read_number("seed", 0, LONG_MAX, &number, error);
        request->plan.seed = (uint64_t)number;
        break;
    case 'v':
        if (!rule_set_named(optarg))
            return fail(error, TERTIUS_ERROR_INVALID, "there is no rule set '%.40s'", optarg);
        request->rule_sets |= 1U << (rule_set_named(optarg) - rule_set_at(0));
        break;
    case 'o':
        request->records_path = optarg;
        break;
    case 'f':
        request->plan.is_fresh = true;
        break;
    default: /* getopt has said what is wrong */
        return fail(error, TERTIUS_ERROR_INVALID, "the options are these");
    }
    return fine;
}

static bool read_request(Request *request, int argc, char **argv, tertius_error *error)
{
    static const struct option KNOWN[] = {
        {"play", required_argument, NULL, 'g'},   {"variant", required_argument, NULL, 'v'},
        {"pgnout", required_argument, NULL, 'o'}, {"threads", required_argument, NULL, 't'},
        {"pace", required_argument, NULL, 'p'},   {"fresh", no_argument, NULL, 'f'},
        {"seed", required_argument, NULL, 's'},   {0}};
    *request =
        (Request){.plan = {.threads = 1, .pace = 0.5F, .seed = 1}, .game_paths = argv + argc};
    for (int option; (option = getopt_long_only(argc, argv, "", KNOWN, NULL)) != -1;)
        if (!read_option(request, option, error))
            return false;
    /* The check of the name keeps a forgotten first argument from overwriting games. */
    const char *dot = optind < argc ? strrchr(argv[optind], '.') : NULL;
    if (!dot || strcmp(dot, ".c") != 0)
        return fail(error, TERTIUS_ERROR_INVALID,
                    "the file of weights comes first, and ends in .c");
    request->weights_path = argv[optind];
    request->game_paths = argv + optind + 1;
    return *request->game_paths || request->plan.games ||
           fail(error, TERTIUS_ERROR_INVALID, "name some games, or give -play");
}

static bool fit_course(Network *network, Course *course, const Plan *plan, tertius_error *error)
{
    if (course->count + plan->games < FEWEST_GAMES)
        return fail(error, TERTIUS_ERROR_INVALID, "%zu games of %s are too few: it takes %d",
                    course->count + plan->games, course->rules->name, FEWEST_GAMES);
    return train(network, course, plan, error) &&
           print_report(&NETWORKS[course->rules->weights], network, course, error);
}

static bool fit_all(Network networks[WEIGHT_SETS], const Request *request, tertius_error *error)
{
    size_t games = 0;
    for (size_t i = 0; rule_set_at(i); i++) {
        if (request->rule_sets && !(request->rule_sets >> i & 1))
            continue;
        Course course = course_new(rule_set_at(i), MOST_GAMES_KEPT);
        bool fine = true;
        for (char **path = request->game_paths; fine && *path; path++)
            fine = course_read(&course, *path, error);
        if (fine && course.count + request->plan.games > 0)
            fine = fit_course(&networks[course.rules->weights], &course, &request->plan, error);
        games += course.count;
        course_free(&course);
        if (!fine)
            return false;
    }
    return games > 0 ||
           fail(error, TERTIUS_ERROR_INVALID, "the files hold no game that was played out");
}

static bool carry_out(Request *request, tertius_error *error)
{
    static Network networks[WEIGHT_SETS];
    library_prepare();
    memcpy(networks, NETWORKS, sizeof networks);
    if (request->records_path) {
        request->plan.records = fopen(request->records_path, "ab");
        if (!request->plan.records)
            return fail(error, TERTIUS_ERROR_IO, "%s: %s", request->records_path, strerror(errno));
    }
    bool fine =
        fit_all(networks, request, error) && write_weights(request->weights_path, networks, error);
    if (request->plan.records)
        fclose(request->plan.records);
    return fine;
}

int main(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "--help") == 0)
        return fputs(USAGE, stdout) < 0;
    Request request;
    tertius_error error;
    if (!read_request(&request, argc, argv, &error)) {
        fprintf(stderr, "tertius-fit: %s\n%s", error.message, USAGE);
        return 2;
    }
    if (carry_out(&request, &error))
        return 0;
    fprintf(stderr, "tertius-fit: %s\n", error.message);
    return 1;
}
