#include "match/stats/sprt.h"

#include <math.h>
#include <string.h>

/* What one round won and one round lost outright would add to an even match. Assuming at least
 * this keeps a run of like rounds from looking like certainty. */
#define LEAST_SQUARES 0.5

enum { MAX_ELO = 1000 };

static bool read_bound(SprtBounds *bounds, Arguments *arguments, Setting setting)
{
    if (setting_is(setting, "elo0"))
        return read_decimal(arguments, setting, -MAX_ELO, MAX_ELO, &bounds->elo0);
    if (setting_is(setting, "elo1"))
        return read_decimal(arguments, setting, -MAX_ELO, MAX_ELO, &bounds->elo1);
    if (setting_is(setting, "alpha"))
        return read_decimal(arguments, setting, 1e-9, 0.49, &bounds->alpha);
    if (setting_is(setting, "beta"))
        return read_decimal(arguments, setting, 1e-9, 0.49, &bounds->beta);
    return strcmp(setting.text, "model=logistic") == 0 ||
           refuse_setting(arguments, setting, "elo0= elo1= alpha= beta= model=logistic");
}

/* A file's name may follow the settings, and may hold a '=' after a '/' or a '.'. */
static bool is_setting(const char *text)
{
    return text && text[strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789")] == '=';
}

bool sprt_read_bounds(SprtBounds *bounds, Arguments *arguments)
{
    *bounds = (SprtBounds){.elo0 = NAN, .elo1 = NAN, .alpha = 0.05, .beta = 0.05};
    for (Setting setting; is_setting(*arguments->next) && take_setting(arguments, &setting);)
        if (!read_bound(bounds, arguments, setting))
            return false;
    return bounds->elo0 < bounds->elo1 || refuse(arguments, "needs elo0= and a greater elo1=");
}

Sprt sprt_new(SprtBounds bounds)
{
    return (Sprt){.bounds = bounds,
                  .lower = log(bounds.beta / (1 - bounds.alpha)),
                  .upper = log((1 - bounds.beta) / bounds.alpha)};
}

static double expected_score(double elo)
{
    return 1 / (1 + pow(10, -elo / 400));
}

/* The likelihood ratio of two normal distributions with the variance seen so far. */
static double log_likelihood_ratio(const Sprt *sprt)
{
    double score0 = expected_score(sprt->bounds.elo0), score1 = expected_score(sprt->bounds.elo1);
    double rounds = (double)sprt->rounds;
    double variance = fmax(sprt->squares, LEAST_SQUARES) / fmax(rounds - 1, 1);
    return rounds * (score1 - score0) * (sprt->mean - (score0 + score1) / 2) / variance;
}

void sprt_add_round(Sprt *sprt, double score)
{
    if (sprt->verdict != SPRT_UNDECIDED)
        return;
    double deviation = score - sprt->mean;
    sprt->mean += deviation / (double)++sprt->rounds;
    sprt->squares += deviation * (score - sprt->mean);
    sprt->llr = log_likelihood_ratio(sprt);
    if (sprt->rounds >= SPRT_MIN_ROUNDS && sprt->llr >= sprt->upper)
        sprt->verdict = SPRT_H1;
    else if (sprt->rounds >= SPRT_MIN_ROUNDS && sprt->llr <= sprt->lower)
        sprt->verdict = SPRT_H0;
}
