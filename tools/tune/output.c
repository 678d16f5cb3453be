#include "output.h"

#include <errno.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "support/error.h"

enum { BANDS = 5 }; /* of expected points, from 0 to 2 */

typedef struct Accuracy {
    double count, squared_error, squared_spread;
    double seats[BANDS], expected[BANDS], scored[BANDS];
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
        fit_predict(fit, samples, sample, chance);
        FOR_EACH_PLAYER (player) {
            double expected = points_of(chance, player), scored = points_of(sample->result, player);
            int band = min_int((int)(expected * BANDS / 2), BANDS - 1);
            accuracy.count++;
            accuracy.squared_error += (expected - scored) * (expected - scored);
            accuracy.squared_spread += (1 - scored) * (1 - scored);
            accuracy.seats[band]++;
            accuracy.expected[band] += expected;
            accuracy.scored[band] += scored;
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
        printf(" %c %.0f", PIECE_LETTERS[type], fit_piece_value(after, samples, type));
    printf("; scale %.0f\n  points expected and scored:", after->scale);
    for (int band = 0; band < BANDS; band++)
        if (new.seats[band] > 0)
            printf("  %.2f %.2f", new.expected[band] / new.seats[band],
                   new.scored[band] / new.seats[band]);
    printf("\n");
}

#define WEIGHT_GROUP(name, entries) {#name, name, entries},
static const struct {
    const char *name;
    int first, count;
} GROUPS[] = {WEIGHT_LIST(WEIGHT_GROUP)};

static void print_row(FILE *file, const Fit fits[WEIGHT_SETS], int weight)
{
    fprintf(file, "{");
    for (int set = 0; set < WEIGHT_SETS; set++)
        fprintf(file, "%s{%4d,%4d}", set ? ", " : "", (int)fits[set].weight[weight][MIDDLEGAME],
                (int)fits[set].weight[weight][ENDGAME]);
    fprintf(file, "},\n");
}

static void print_weights(FILE *file, const Fit fits[WEIGHT_SETS])
{
    fprintf(file,
            "/* Written by tools/tune. A column for each WeightSet; each entry is {middlegame, "
            "endgame}. */\n"
            "#include \"eval/weights.h\"\n\n#include \"eval/points.h\"\n\n// clang-format off\n"
            "const int16_t POINTS_SCALE[WEIGHT_SETS] = {");
    for (int set = 0; set < WEIGHT_SETS; set++)
        fprintf(file, "%s%d", set ? ", " : "", (int)fits[set].scale);
    fprintf(file, "};\n\nconst Weight WEIGHTS[WEIGHT_COUNT][WEIGHT_SETS] = {\n");
    for (size_t group = 0; group < COUNT_OF(GROUPS); group++) {
        fprintf(file, "    [%s] =\n", GROUPS[group].name);
        for (int i = 0; i < GROUPS[group].count; i++) {
            fprintf(file, "    ");
            print_row(file, fits, GROUPS[group].first + i);
        }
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
