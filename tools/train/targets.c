#include "targets.h"

#include <math.h>
#include <string.h>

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
    double rounds = sample->among_equals ? 1.0 / PLAYERS : 1;
    return certainty * pow(decided, rounds) +
           (1 - certainty) * (sample->strays ? 0 : pow(usual, rounds));
}

/* A game's result is a noisy teacher, so each target blends it with the searches that followed, the
 * nearer the more. How a weaker opponent fares says little about its position, so its target is the
 * search alone. */
void set_targets(Sample *samples, size_t count, const uint16_t result[PLAYERS])
{
    const uint16_t *next_search = result;
    double blend[PLAYERS] = {result[WHITE], result[RED], result[BLACK]};
    for (size_t i = count; i-- > 0; next_search = samples[i].search) {
        Sample *sample = &samples[i];
        if (!is_searched(sample))
            memcpy(sample->search, next_search, sizeof sample->search);
        double weight = lambda_at(sample);
        FOR_EACH_PLAYER (player) {
            blend[player] = weight * blend[player] + (1 - weight) * sample->search[player];
            sample->target[player] = learns_from_play(sample, player)
                                         ? (uint16_t)lround(blend[player])
                                         : sample->search[player];
            sample->result[player] = result[player];
        }
    }
}
