#include "output.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "kinship.h"
#include "support/error.h"

static void print_neurons(FILE *file, const Neurons *neurons)
{
    for (int neuron = 0; neuron < NEURONS; neuron++)
        fprintf(file, "%s%d", neuron ? "," : "{{", neurons->of[neuron]);
    fprintf(file, "}},");
}

static void print_network(FILE *file, const Network *network)
{
    fprintf(file, ".rows = {\n");
    for (size_t group = 0; group < COUNT_OF(FEATURE_GROUPS); group++) {
        const FeatureGroup *features = &FEATURE_GROUPS[group];
        fprintf(file, "[%s] =\n", features->name);
        for (int i = 0; i < features->kinds * features->steps; i++) {
            fprintf(file, "{");
            FOR_EACH_PLAYER (place)
                print_neurons(file, &network->rows[features->first + i][place]);
            fprintf(file, "},\n");
        }
    }
    fprintf(file, "}, .heads = {\n");
    for (int head = 0; head < HEADS; head++) {
        fprintf(file, "{");
        print_neurons(file, &network->heads[head].slope);
        print_neurons(file, &network->heads[head].bend);
        fprintf(file, "},\n");
    }
    fprintf(file, "}");
}

static const char *name_of(WeightSet set)
{
    size_t i = 0;
    while (rule_set_at(i)->weights != set)
        i++;
    return rule_set_at(i)->name;
}

static void print_weights(FILE *file, const Network networks[WEIGHT_SETS])
{
    fprintf(file, "/* Written by tools/tune. A line holds one feature's rows, or one head. */\n"
                  "#include \"network/network.h\"\n\n// clang-format off\n"
                  "const Network NETWORKS[WEIGHT_SETS] = {\n");
    for (int set = 0; set < WEIGHT_SETS; set++) {
        fprintf(file, "{ /* %s */\n", name_of((WeightSet)set));
        print_network(file, &networks[set]);
        fprintf(file, "},\n");
    }
    fprintf(file, "};\n// clang-format on\n");
}

bool write_weights(const char *path, const Network networks[WEIGHT_SETS], tertius_error *error)
{
    char draft[PATH_MAX];
    if (snprintf(draft, sizeof draft, "%s.new", path) >= (int)sizeof draft)
        return fail(error, TERTIUS_ERROR_LIMIT, "the path for the weights is too long");
    FILE *file = fopen(draft, "w");
    if (file) {
        print_weights(file, networks);
        bool written = !ferror(file);
        if (fclose(file) == 0 && written && rename(draft, path) == 0)
            return true;
    }
    fail(error, TERTIUS_ERROR_IO, "%s: %s", path, strerror(errno));
    remove(draft);
    return false;
}
