#include "targets.h"

#include <math.h>
#include <string.h>

/* The weight of what follows a position, beside its own search: TD(lambda). What follows a stray
 * move says little of the position before it. Once a player is far ahead the result is hardly
 * noisy, and without it each step of a long conversion would take a little off the lead. */
static double lambda_at(const Sample *sample)
{
    const double usual = 0.7, decided = 0.97;
    if (sample->turn != sample->learner)
        return 1;
    int most = max_int(sample->search[WHITE], max_int(sample->search[RED], sample->search[BLACK]));
    double certainty = sample->out == NOBODY ? clamp_int(most - 1450, 0, 300) / 300.0 : 0;
    return certainty * decided + (1 - certainty) * (sample->strays ? 0 : usual);
}

/* A game's result is a noisy teacher, so each target blends it with the searches that followed, the
 * nearer the more. That holds for the learner. How its weaker opponents fare says little about
 * their positions, so theirs is the search alone. */
void set_targets(Sample *samples, size_t count, const uint16_t result[PLAYERS])
{
    const uint16_t *next_search = result;
    double target = result[samples->learner];
    for (size_t i = count; i-- > 0; next_search = samples[i].search) {
        Sample *sample = &samples[i];
        if (sample->turn != sample->learner)
            memcpy(sample->search, next_search, sizeof sample->search);
        memcpy(sample->target, sample->search, sizeof sample->target);
        memcpy(sample->result, result, sizeof sample->result);
        double weight = lambda_at(sample);
        target = weight * target + (1 - weight) * sample->search[sample->learner];
        sample->target[sample->learner] = (uint16_t)lround(target);
    }
}
