#include "output.h"

#include <errno.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "support/error.h"

enum { BRACKETS = 5 }; /* of expected points, from 0 to 2 */

typedef struct Accuracy {
    double count, squared_error, squared_spread;
    double seats[BRACKETS], expected[BRACKETS], scored[BRACKETS];
} Accuracy;

static double points_of(const float ahead_of_next[PLAYERS], Colour player)
{
    return ahead_of_next[player] + 1 - ahead_of_next[previous_of(player)];
}

static Accuracy held_out_accuracy(const Fit *fit, const Samples *samples)
{
    Accuracy accuracy = {0};
    for (const Sample *sample = samples->items; sample < samples->items + samples->count;
         sample++) {
        if (!sample->held_out)
            continue;
        float chance[PLAYERS];
        forecast(fit, samples, sample, chance);
        FOR_EACH_PLAYER (player) {
            double expected = points_of(chance, player), scored = points_of(sample->result, player);
            int bracket = min_int((int)(expected * BRACKETS / 2), BRACKETS - 1);
            accuracy.count++;
            accuracy.squared_error += (expected - scored) * (expected - scored);
            accuracy.squared_spread += (1 - scored) * (1 - scored);
            accuracy.seats[bracket]++;
            accuracy.expected[bracket] += expected;
            accuracy.scored[bracket] += scored;
        }
    }
    return accuracy;
}

void print_report(const Fit *before, const Fit *after, const Samples *samples)
{
    printf("%s: %zu games, %zu of them held out; %zu positions\n", samples->rules->name,
           samples->games, samples->held_out_games, samples->count);
    Accuracy old = held_out_accuracy(before, samples), new = held_out_accuracy(after, samples);
    printf("  root mean square error in points: %.4f guessing 1, %.4f before, %.4f after\n",
           sqrt(new.squared_spread / new.count), sqrt(old.squared_error / old.count),
           sqrt(new.squared_error / new.count));
    printf("  piece values:");
    for (PieceType type = PAWN; type < KING; type++)
        printf(" %c %.0f", PIECE_LETTERS[type], piece_value(after, samples, type));
    printf("; scale %.0f\n  points expected and scored:", after->scale);
    for (int bracket = 0; bracket < BRACKETS; bracket++)
        if (new.seats[bracket] > 0)
            printf("  %.2f %.2f", new.expected[bracket] / new.seats[bracket],
                   new.scored[bracket] / new.seats[bracket]);
    printf("\n");
}

#define WEIGHT_GROUP(name, entries) {#name, name, entries},
static const struct {
    const char *name;
    int first, count;
} GROUPS[] = {WEIGHT_LIST(WEIGHT_GROUP)};

static void print_weight(FILE *file, Quad weight)
{
    weight /= (float)WEIGHT_UNIT;
    fprintf(file, " {{%4d,%4d}, {%4d,%4d}},", (int)weight[0], (int)weight[1], (int)weight[2],
            (int)weight[3]);
}

static void print_set(FILE *file, const Fit *fit)
{
    enum { WEIGHTS_IN_ROW = 4 };
    for (size_t group = 0; group < COUNT_OF(GROUPS); group++) {
        fprintf(file, "\n  [%s] =", GROUPS[group].name);
        for (int i = 0; i < GROUPS[group].count; i++) {
            if (i % WEIGHTS_IN_ROW == 0 && GROUPS[group].count > 1)
                fprintf(file, "\n ");
            print_weight(file, fit->weight[GROUPS[group].first + i]);
        }
    }
}

static const char *name_of(WeightSet set)
{
    size_t i = 0;
    while (rule_set_at(i)->weights != set)
        i++;
    return rule_set_at(i)->name;
}

static void print_weights(FILE *file, const Fit fits[WEIGHT_SETS])
{
    fprintf(file,
            "/* Written by tools/tune. An entry is {for self, for the previous player}, each as\n"
            " * {middlegame, endgame}, in units of WEIGHT_UNIT. */\n"
            "#include \"eval/weights.h\"\n\n#include \"eval/points.h\"\n\n// clang-format off\n"
            "const int16_t POINTS_SCALE[WEIGHT_SETS] = {");
    for (int set = 0; set < WEIGHT_SETS; set++)
        fprintf(file, "%s%d", set ? ", " : "", (int)fits[set].scale);
    fprintf(file, "};\n\nconst Weight WEIGHTS[WEIGHT_SETS][WEIGHT_COUNT] = {\n");
    for (int set = 0; set < WEIGHT_SETS; set++) {
        fprintf(file, "{ /* %s */", name_of((WeightSet)set));
        print_set(file, &fits[set]);
        fprintf(file, "\n},\n");
    }
    fprintf(file, "};\n// clang-format on\n");
}

bool write_weights(const char *path, const Fit fits[WEIGHT_SETS], tertius_error *error)
{
    char draft[PATH_MAX];
    if (snprintf(draft, sizeof draft, "%s.new", path) >= (int)sizeof draft)
        return fail(error, TERTIUS_ERROR_LIMIT, "the path for the weights is too long");
    FILE *file = fopen(draft, "w");
    if (file) {
        print_weights(file, fits);
        bool written = !ferror(file);
        if (fclose(file) == 0 && written && rename(draft, path) == 0)
            return true;
    }
    fail(error, TERTIUS_ERROR_IO, "%s: %s", path, strerror(errno));
    remove(draft);
    return false;
}
