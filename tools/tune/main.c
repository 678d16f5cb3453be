#include <stdio.h>
#include <string.h>

#include "output.h"
#include "support/error.h"

static const char USAGE[] =
    "usage: tertius-fit WEIGHTS.c GAMES.pgn...\n"
    "Fits the evaluation's weights to the games, for each rule set that they hold, starting from\n"
    "the weights that it was built with. Writes all the weights to WEIGHTS.c.\n";

enum { FEWEST_GAMES = 20 };

static bool fit_samples(Samples *samples, Fit *fit, tertius_error *error)
{
    if (samples->games < FEWEST_GAMES || samples->held_out_games == 0 ||
        samples->held_out_games == samples->games)
        return fail(error, TERTIUS_ERROR_INVALID,
                    "%zu games of %s are too few, or too alike, to fit and to hold some out",
                    samples->games, samples->rules->name);
    Fit before = *fit;
    fit_scale(&before, samples);
    fit_weights(fit, samples);
    print_report(&before, fit, samples);
    return true;
}

static bool fit_all(Fit fits[WEIGHT_SETS], char **paths, tertius_error *error)
{
    size_t games = 0;
    for (size_t i = 0; rule_set_at(i); i++) {
        Samples samples = {.rules = rule_set_at(i)};
        bool fine = true;
        for (char **path = paths; fine && *path; path++)
            fine = samples_read(&samples, *path, error);
        fine = fine &&
               (samples.games == 0 || fit_samples(&samples, &fits[samples.rules->weights], error));
        games += samples.games;
        samples_free(&samples);
        if (!fine)
            return false;
    }
    return games > 0 ||
           fail(error, TERTIUS_ERROR_INVALID, "the files hold no game that was played out");
}

static bool is_source_name(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && strcmp(dot, ".c") == 0;
}

int main(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "--help") == 0)
        return fputs(USAGE, stdout) < 0;
    /* The check of the name keeps a forgotten first argument from overwriting games. */
    if (argc < 3 || !is_source_name(argv[1])) {
        fputs(USAGE, stderr);
        return 2;
    }
    Fit fits[WEIGHT_SETS];
    for (int set = 0; set < WEIGHT_SETS; set++)
        fits[set] = fit_from_engine((WeightSet)set);
    tertius_error error;
    if (fit_all(fits, argv + 2, &error) && write_weights(argv[1], fits, &error))
        return 0;
    fprintf(stderr, "tertius-fit: %s\n", error.message);
    return 1;
}
