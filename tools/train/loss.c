#include "loss.h"

#include <math.h>
#include <string.h>

#include "kernel/kernel.h"
#include "network/points.h"

/* The part of the policy's target that is spread over all moves, so that none is ruled out. */
static const float SMOOTHING = 0.02F;

bool inputs_for(Inputs *inputs, const Sample *sample, const RuleSet *rules)
{
    inputs->sample = sample;
    if (!sample_position(sample, rules, &inputs->position))
        return false;
    const Kernel *kernel = kernel_for(&inputs->position);
    inputs->move_count = kernel->list_moves(&inputs->position, inputs->moves);
    kernel->list_features(&inputs->position, &inputs->features);
    note_favourite(&inputs->features, sample->favourite);
    if (sample->visits[0])
        kernel->list_move_features(&inputs->position, inputs->moves, inputs->move_count,
                                   &inputs->move_features);
    return inputs->move_count > 0;
}

/* Spelt out, since compilers do not keep a sum of rows in registers by themselves. */
typedef float Lanes __attribute__((vector_size(sizeof(NeuronLanes)), may_alias));
enum { LANES = sizeof(Lanes) / sizeof(float) };

typedef struct Row {
    _Alignas(CACHE_LINE) float of[NEURONS];
} Row;

INLINE void add_floats(float *restrict sum, const float *restrict row, int width)
{
#pragma GCC unroll 16
    for (int part = 0; part < width / LANES; part++)
        ((Lanes *)sum)[part] += ((const Lanes *)row)[part];
}

/* `table` has a row of this width for each feature and place. */
INLINE Row sum_rows(const float *table, int width, const Features *features, Colour viewer)
{
    Row sum = {0};
    FOR_EACH_PLAYER (player)
        for (int i = 0; i < features->count[player]; i++) {
            size_t row = PLAYERS * (size_t)features->of[player][i] + place_from(viewer, player);
            add_floats(sum.of, table + row * width, width);
        }
    return sum;
}

INLINE void add_to_rows(float *table, int width, const Features *features, Colour viewer, Row slope)
{
    FOR_EACH_PLAYER (player)
        for (int i = 0; i < features->count[player]; i++) {
            size_t row = PLAYERS * (size_t)features->of[player][i] + place_from(viewer, player);
            add_floats(table + row * width, slope.of, width);
        }
}

static float within_0_and_1(float x)
{
    x = x < 0 ? 0 : x;
    return x > 1 ? 1 : x;
}

static int head_in(const Inputs *inputs, Colour viewer)
{
    return head_for(&inputs->position, viewer, inputs->features.favourite);
}

static float value_forward(const Model *model, const Inputs *inputs, Colour viewer, Row *hidden)
{
    *hidden = sum_rows((const float *)model->rows, NEURONS, &inputs->features, viewer);
    int head = head_in(inputs, viewer);
    float output = 0;
    for (int neuron = 0; neuron < NEURONS; neuron++) {
        float x = hidden->of[neuron];
        output += x * (model->heads[head].slope[neuron] +
                       model->heads[head].bend[neuron] * within_0_and_1(x));
    }
    return output;
}

float model_output(const Model *model, const Inputs *inputs, Colour viewer)
{
    Row hidden;
    return value_forward(model, inputs, viewer, &hidden);
}

static void value_backward(const Model *model, const Inputs *inputs, Colour viewer,
                           const Row *hidden, float miss, Model *gradient)
{
    int head = head_in(inputs, viewer);
    Row back;
    for (int neuron = 0; neuron < NEURONS; neuron++) {
        float x = hidden->of[neuron], bent = within_0_and_1(x);
        gradient->heads[head].slope[neuron] += miss * x;
        gradient->heads[head].bend[neuron] += miss * x * bent;
        back.of[neuron] = miss * (model->heads[head].slope[neuron] +
                                  model->heads[head].bend[neuron] * (x < 1 ? 2 * bent : 1));
    }
    add_to_rows((float *)gradient->rows, NEURONS, &inputs->features, viewer, back);
}

static double entropy_term(double share)
{
    return share > 0 ? share * log(share) : 0;
}

/* Each player's output is a share of the points that are open to it, as in points_of_outputs. */
double value_loss(const Model *model, const Inputs *inputs, Model *gradient)
{
    const Position *position = &inputs->position;
    float kept = (float)share_kept(position) / ONE_POINT;
    float open = is_duel(position) ? kept : 2 * kept, weight = kept * kept;
    double loss = 0;
    FOR_EACH_PLAYER (viewer) {
        if (viewer == inputs->sample->out)
            continue;
        float lead = (float)inputs->sample->target[viewer] / 1000 -
                     (float)points_in_a_draw(position, viewer) / ONE_POINT;
        float target = within_0_and_1(0.5F + lead / open);
        Row hidden;
        float output = value_forward(model, inputs, viewer, &hidden);
        double share = 0.5 + 0.5 * output / (1 + fabsf(output));
        loss += weight * (entropy_term(target) + entropy_term(1 - target) - target * log(share) -
                          (1 - target) * log(1 - share));
        if (gradient)
            value_backward(model, inputs, viewer, &hidden,
                           weight * ((float)share - target) * 2 / (1 + 2 * fabsf(output)),
                           gradient);
    }
    return loss;
}

INLINE Row move_neurons(const Model *model, Row sum, const uint16_t *features, int count)
{
    for (int i = 0; i < count; i++)
        add_floats(sum.of, model->moves[features[i]], POLICY_NEURONS);
    for (int neuron = 0; neuron < POLICY_NEURONS; neuron++)
        sum.of[neuron] = sum.of[neuron] > 0 ? sum.of[neuron] : 0;
    return sum;
}

static Row context_of(const Model *model, const Inputs *inputs)
{
    return sum_rows((const float *)model->context, POLICY_NEURONS, &inputs->features,
                    inputs->position.turn);
}

static int movers_role(const Inputs *inputs)
{
    return role_of(inputs->position.turn, inputs->features.favourite);
}

void model_logits(const Model *model, const Inputs *inputs, float logits[MAX_MOVES])
{
    Row context = context_of(model, inputs);
    const Lanes *output = (const Lanes *)model->output[movers_role(inputs)];
    const uint16_t *features = inputs->move_features.of;
    for (int move = 0; move < inputs->move_count; features += inputs->move_features.count[move++]) {
        Row hidden = move_neurons(model, context, features, inputs->move_features.count[move]);
        Lanes products = {0};
        for (int part = 0; part < POLICY_NEURONS / LANES; part++)
            products += ((const Lanes *)hidden.of)[part] * output[part];
        logits[move] = 0;
        for (int lane = 0; lane < LANES; lane++)
            logits[move] += products[lane];
    }
}

static void policy_backward(const Model *model, const Inputs *inputs, const float *misses,
                            Model *gradient)
{
    Row context = context_of(model, inputs), all = {0}, back;
    int role = movers_role(inputs);
    const uint16_t *features = inputs->move_features.of;
    for (int move = 0; move < inputs->move_count; features += inputs->move_features.count[move++]) {
        int count = inputs->move_features.count[move];
        Row hidden = move_neurons(model, context, features, count);
        for (int neuron = 0; neuron < POLICY_NEURONS; neuron++) {
            float slope = misses[move] * model->output[role][neuron];
            gradient->output[role][neuron] += misses[move] * hidden.of[neuron];
            back.of[neuron] = hidden.of[neuron] > 0 ? slope : 0;
        }
        add_floats(all.of, back.of, POLICY_NEURONS);
        for (int i = 0; i < count; i++)
            add_floats(gradient->moves[features[i]], back.of, POLICY_NEURONS);
    }
    add_to_rows((float *)gradient->context, POLICY_NEURONS, &inputs->features,
                inputs->position.turn, all);
}

/* False if the sample has visits for none of the moves. */
static bool policy_targets(const Inputs *inputs, float *targets)
{
    const Sample *sample = inputs->sample;
    float total = 0;
    for (int move = 0; move < inputs->move_count; move++) {
        unsigned visits = 0;
        for (int i = 0; i < SAMPLE_MOVES; i++)
            visits += sample->moves[i] == inputs->moves[move] ? sample->visits[i] : 0;
        total += targets[move] = (float)visits;
    }
    for (int move = 0; move < inputs->move_count && total > 0; move++)
        targets[move] =
            (1 - SMOOTHING) * targets[move] / total + SMOOTHING / (float)inputs->move_count;
    return total > 0;
}

double policy_loss(const Model *model, const Inputs *inputs, Model *gradient)
{
    float targets[MAX_MOVES], logits[MAX_MOVES], weights[MAX_MOVES], greatest = -INFINITY;
    if (!inputs->sample->visits[0] || !policy_targets(inputs, targets))
        return 0;
    model_logits(model, inputs, logits);
    for (int move = 0; move < inputs->move_count; move++)
        greatest = logits[move] > greatest ? logits[move] : greatest;
    double total = 0, loss = 0;
    for (int move = 0; move < inputs->move_count; move++) {
        total += weights[move] = exp2f(logits[move] - greatest);
        loss += targets[move] * (logf(targets[move]) - M_LN2 * (logits[move] - greatest));
    }
    for (int move = 0; move < inputs->move_count; move++)
        weights[move] = (float)(M_LN2 * (weights[move] / total - targets[move]));
    if (gradient)
        policy_backward(model, inputs, weights, gradient);
    return loss + log(total);
}
