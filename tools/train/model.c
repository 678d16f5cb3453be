#include "model.h"

#include <math.h>
#include <string.h>

static_assert(MODEL_WEIGHTS == sizeof(Network) / sizeof(int16_t), "one float for each weight");

/* The integer that stands for 1 in the weight with this index. */
static float unit_of(size_t index)
{
    size_t offset = index * sizeof(float);
    if (offset < offsetof(Model, heads))
        return NEURON_ONE;
    if (offset < offsetof(Model, context))
        return index / NEURONS % 2 == offsetof(Model, heads) / sizeof(float) / NEURONS % 2
                   ? SLOPE_ONE
                   : BEND_ONE;
    return offset < offsetof(Model, output) ? POLICY_NEURON_ONE : POLICY_OUTPUT_ONE;
}

void model_from_network(Model *model, const Network *network)
{
    for (size_t i = 0; i < MODEL_WEIGHTS; i++)
        ((float *)model)[i] = (float)((const int16_t *)network)[i] / unit_of(i);
}

void model_to_network(const Model *model, Network *network)
{
    for (size_t i = 0; i < MODEL_WEIGHTS; i++) {
        float weight = ((const float *)model)[i] * unit_of(i);
        ((int16_t *)network)[i] = (int16_t)lrintf(fmaxf(-INT16_MAX, fminf(weight, INT16_MAX)));
    }
}

void forget_the_favourite(Network *network)
{
    memset(network->rows[FAVOURITE], 0, sizeof network->rows[FAVOURITE]);
    memset(network->policy.context[FAVOURITE], 0, sizeof network->policy.context[FAVOURITE]);
    for (int head = ROLE_HEADS; head < HEADS; head++)
        network->heads[head] = network->heads[head % ROLE_HEADS];
    for (int role = AMONG_EQUALS + 1; role < ROLES; role++)
        network->policy.output[role] = network->policy.output[AMONG_EQUALS];
}

static float by_lot(uint64_t *random, float middle, float width)
{
    return middle + width * ((float)(random_next(random) % 2001) / 1000 - 1);
}

static bool is_blank(const float *weights, int count)
{
    while (count > 0 && weights[count - 1] == 0)
        count--;
    return count == 0;
}

/* The kings' rows put the neurons where they bend. */
static void start_value(Model *model, uint64_t *random)
{
    for (int neuron = 0; neuron < NEURONS; neuron++) {
        FOR_EACH_PLAYER (place)
            for (PieceType type = PAWN; type <= KING; type++) {
                float weight = by_lot(random, type == KING ? 0.1F : 0, 0.03F);
                for (Cell cell = 0; cell < CELLS; cell++)
                    model->rows[PLACE + CELLS * type + cell][place][neuron] = weight;
            }
        float bend = by_lot(random, 0, 0.4F);
        for (int head = 0; head < HEADS; head++)
            model->heads[head].bend[neuron] = bend;
    }
}

/* Every position has the mover's tempo, so its row serves as the bias. */
static void start_policy(Model *model, uint64_t *random)
{
    for (int neuron = 0; neuron < POLICY_NEURONS; neuron++) {
        for (int feature = 0; feature < MOVE_FEATURE_COUNT; feature++)
            model->moves[feature][neuron] = by_lot(random, 0, 0.05F);
        model->context[TEMPO][0][neuron] = by_lot(random, 0.3F, 0.3F);
        for (int role = 0; role < ROLES; role++)
            model->output[role][neuron] = neuron % 2 ? 0.4F : -0.4F;
    }
}

bool has_blank_value(const Model *model)
{
    return is_blank(model->heads[0].bend, NEURONS);
}

void break_symmetry(Model *model, uint64_t seed)
{
    if (has_blank_value(model))
        start_value(model, &seed);
    if (is_blank(model->output[AMONG_EQUALS], POLICY_NEURONS))
        start_policy(model, &seed);
}
