#include "twins.h"

#include "board/attacks.h"
#include "network/network.h"

static bool differ(Bitboard a, Bitboard b)
{
    return a[0] != b[0] || a[1] != b[1];
}

static int count_one_by_one(Bitboard cells)
{
    int total = 0;
    for (Cell cell = 0; cell < CELLS; cell++)
        total += (int)(cells[cell / 64] >> (cell % 64) & 1);
    return total;
}

/* On numbers of every size, those that overflow included. */
static bool weighs_alike(uint64_t seed)
{
    Head head;
    Neurons hidden;
    int shift = (int)(seed % 8);
    for (int neuron = 0; neuron < NEURONS; neuron++) {
        head.slope.of[neuron] = (int16_t)random_next(&seed);
        head.bend.of[neuron] = (int16_t)random_next(&seed);
        hidden.of[neuron] = (int16_t)((int16_t)random_next(&seed) >> shift);
    }
    NeuronSum sum = sum_of(&hidden);
    return weigh(&head, &sum) == weigh_portable(&head, &sum);
}

const char *find_unlike_twin(const uint64_t first[2], const uint64_t second[2])
{
    Bitboard a = {first[0], first[1]};
    Bitboard b = {second[0], second[1]};
    bool overlaps = count_one_by_one(a & b) > 0;
    if (overlap(a, b) != overlaps || overlap_portable(a, b) != overlaps)
        return "overlap";
    if (count(a) != count_one_by_one(a) || count_portable(a) != count_one_by_one(a))
        return "count";
    if (tally_total(tally_of(a) + tally_of(b)) != count_one_by_one(a) + count_one_by_one(b))
        return "tally";
    if (!weighs_alike(first[0]))
        return "weigh";
    for (Cell cell = 0; cell < CELLS; cell++)
        for (Slide slide = DIAGONAL; slide < SLIDES; slide++)
            if (differ(slider_attacks(slide, cell, a), slider_attacks_portable(slide, cell, a)))
                return "slider_attacks";
    return NULL;
}
