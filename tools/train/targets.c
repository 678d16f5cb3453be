#include "targets.h"

#include <math.h>
#include <string.h>

/* Of every target. Without it, what the results teach would reach the opening only after many
 * generations. */
static const double RESULT_SHARE = 0.1;

/* What a favourite loses of its lead with each round. It expects more than a point from any game
 * that goes on, and would otherwise learn to let it go on for ever. */
static const double IMPATIENCE = 0.003;

/* The weight of what follows a position, beside its own search: TD(lambda). What follows a stray
 * move says little of the position before it. Once a player is far ahead the result is hardly
 * noisy, and without it each step of a long conversion would take a little off the lead. */
static double lambda_at(const Sample *sample)
{
    const double usual = 0.7, decided = 0.97; /* for a round */
    if (!is_searched(sample))
        return 1;
    int most = max_int(sample->search[WHITE], max_int(sample->search[RED], sample->search[BLACK]));
    double certainty = sample->out == NOBODY ? clamp_int(most - 1450, 0, 300) / 300.0 : 0;
    double rounds = is_among_equals(sample) ? 1.0 / PLAYERS : 1;
    return certainty * pow(decided, rounds) +
           (1 - certainty) * (sample->strays ? 0 : pow(usual, rounds));
}

static double faded(double thousandths, double kept)
{
    return 1000 + kept * (thousandths - 1000);
}

static double kept_in_a_round(const Sample *sample)
{
    return !is_among_equals(sample) && sample->out == NOBODY ? 1 - IMPATIENCE : 1;
}

/* A short search sees about one round ahead. */
void set_target_by_search(Sample *sample)
{
    FOR_EACH_PLAYER (player)
        sample->target[player] =
            (uint16_t)lround(faded(sample->search[player], kept_in_a_round(sample)));
}

/* A game's result is a noisy teacher, so each target blends it with the searches that followed, the
 * nearer the more. */
void set_targets(Sample *samples, size_t count, const uint16_t result[PLAYERS])
{
    const uint16_t *next_search = result;
    double blend[PLAYERS] = {result[WHITE], result[RED], result[BLACK]}, result_kept = 1;
    for (size_t i = count; i-- > 0; next_search = samples[i].search) {
        Sample *sample = &samples[i];
        if (!is_searched(sample))
            memcpy(sample->search, next_search, sizeof sample->search);
        double weight = lambda_at(sample);
        double kept = is_searched(sample) ? kept_in_a_round(sample) : 1;
        result_kept *= kept;
        FOR_EACH_PLAYER (player) {
            blend[player] =
                faded(weight * blend[player] + (1 - weight) * sample->search[player], kept);
            sample->target[player] =
                (uint16_t)lround((1 - RESULT_SHARE) * blend[player] +
                                 RESULT_SHARE * faded(result[player], result_kept));
            sample->result[player] = result[player];
        }
    }
}
