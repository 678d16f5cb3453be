/* The command `dynamics`: averages the figures of games, for each rule set and engine. */
#include "common/hash.h"
#include "match/cli/commands.h"
#include "match/cli/json.h"
#include "match/cli/request.h"
#include "match/stats/dynamics.h"
#include "match/stats/table.h"
#include "match/stats/units.h"
#include "match/support/allocate.h"
#include "match/support/games.h"
#include "match/support/index.h"
#include "match/support/output.h"
#include "match/support/tags.h"

#include <stdlib.h>

typedef struct Label {
    const char *key, *title;
    double range;
    int decimals;
} Label;

static const Label FIGURES[FIGURE_COUNT] = {
    [FIGURE_PLIES] = {"plies", "Plies a game", 0, 1},
    [FIGURE_DRAWS] = {"draws", "Share of draws", 1, 3},
    [FIGURE_WHITE] = {"white", "White's points", 2, 3},
    [FIGURE_RED] = {"red", "Red's points", 2, 3},
    [FIGURE_BLACK] = {"black", "Black's points", 2, 3},
    [FIGURE_ATTACK_COST] = {"attack_cost", "Cost of attacking (0 is none)", 4, 3},
    [FIGURE_KINGMAKING] = {"kingmaking", "Kingmaking (0.5 is none)", 1, 3},
    [FIGURE_GANGING_UP] = {"ganging_up", "Ganging up (0.5 is none)", 1, 3}};

enum { STYLE_CAPTURES, STYLE_CHECKS };

/* Tallies for each round: the figures of a rule set, or the style of an engine in one. */
typedef struct Group {
    char *name;
    Index rounds;
    uint32_t *numbers; /* that the rule set's units give those rounds */
    Tally (*tallies)[FIGURE_COUNT];
    Units units;            /* of a rule set */
    struct Groups *engines; /* of a rule set */
} Group;

typedef struct Groups {
    Index index;
    Group *list;
} Groups;

static Group *group_named(Groups *groups, const char *name)
{
    uint32_t number = 0;
    if (index_add(&groups->index, hash_text(0, name), &number)) {
        groups->list = extend(groups->list, number, sizeof *groups->list);
        groups->list[number].name = format_text("%s", name);
        groups->list[number].engines = allocate(1, sizeof(Groups));
    }
    return &groups->list[number];
}

static Tally *tallies_of_round(Group *group, uint32_t round)
{
    uint32_t number = 0;
    if (index_add(&group->rounds, hash_number(0, round), &number)) {
        group->tallies = extend(group->tallies, number, sizeof *group->tallies);
        group->numbers = extend(group->numbers, number, sizeof *group->numbers);
        group->numbers[number] = round;
    }
    return group->tallies[number];
}

static Estimate estimate_of(const Group *rule_set, const Group *group, int figure, double range)
{
    Index roots = {0};
    Tally *units = allocate(group->rounds.count, sizeof *units);
    for (size_t i = 0; i < group->rounds.count; i++) {
        uint32_t unit = 0;
        index_add(&roots, hash_number(0, units_root(&rule_set->units, group->numbers[i])), &unit);
        tally_merge(&units[unit], group->tallies[i][figure]);
    }
    Average average = {0};
    for (size_t unit = 0; unit < roots.count; unit++)
        average_add_unit(&average, units[unit]);
    free(units);
    index_free(&roots);
    return average_estimate(&average, range);
}

static void free_groups(Groups *groups)
{
    for (size_t i = 0; i < groups->index.count; i++) {
        Group *group = &groups->list[i];
        free_groups(group->engines);
        free(group->engines);
        free(group->name);
        free(group->tallies);
        free(group->numbers);
        units_free(&group->units);
        index_free(&group->rounds);
    }
    free(groups->list);
    index_free(&groups->index);
}

static bool add_game(void *user, const tertius_record *record, tertius_error *error)
{
    (void)error;
    char name[RULE_SET_SIZE];
    tags_rule_set(record, name);
    Group *rule_set = group_named(user, name);
    uint32_t round = 0;
    if (!units_add(&rule_set->units, keys_of(record), &round))
        return true;
    Dynamics dynamics = dynamics_of(record);
    Tally *figures = tallies_of_round(rule_set, round);
    for (int i = 0; i < FIGURE_COUNT; i++)
        tally_merge(&figures[i], dynamics.figures[i]);
    for (int seat = 0; seat < TERTIUS_PLAYERS; seat++) {
        Group *engine = group_named(rule_set->engines, tertius_record_tag(record, SEAT_TAGS[seat]));
        Tally *style = tallies_of_round(engine, round);
        tally_add(&style[STYLE_CAPTURES], dynamics.captures[seat]);
        tally_add(&style[STYLE_CHECKS], dynamics.checks[seat]);
    }
    return true;
}

static json_t *json_of_rule_set(const Group *rule_set)
{
    json_t *engines = json_array();
    const Units *units = &rule_set->units;
    json_t *all = json_pack("{ss sI sI sI sI}", "name", rule_set->name, "games",
                            (json_int_t)units->games.count, "distinct_games",
                            (json_int_t)units->distinct_games, "rounds",
                            (json_int_t)units->rounds.count, "openings", (json_int_t)units->count);
    for (int i = 0; i < FIGURE_COUNT; i++)
        json_object_set_new(all, FIGURES[i].key,
                            json_of_estimate(estimate_of(rule_set, rule_set, i, FIGURES[i].range)));
    for (size_t i = 0; i < rule_set->engines->index.count; i++) {
        const Group *engine = &rule_set->engines->list[i];
        json_array_append_new(
            engines,
            json_pack("{ss so so}", "name", engine->name, "captures",
                      json_of_estimate(estimate_of(rule_set, engine, STYLE_CAPTURES, 0)), "checks",
                      json_of_estimate(estimate_of(rule_set, engine, STYLE_CHECKS, 0))));
    }
    json_object_set_new(all, "engines", engines);
    return all;
}

static void print_json(const Groups *rule_sets)
{
    json_t *list = json_array();
    for (size_t i = 0; i < rule_sets->index.count; i++)
        json_array_append_new(list, json_of_rule_set(&rule_sets->list[i]));
    json_print(json_pack("{so}", "rule_sets", list));
}

static void print_figure(const char *title, Estimate estimate, int decimals)
{
    enum { TITLE_WIDTH = 34 };
    fputs("  ", stdout);
    print_padded(stdout, title, TITLE_WIDTH);
    if (estimate.count > 0)
        printf(" %8.*f +/- %-7.*f %7.0f cases\n", decimals, estimate.value, decimals,
               estimate.error, estimate.count);
    else
        printf(" %8s\n", "-");
}

static void print_rule_set(const Group *rule_set)
{
    static const char *const styles[] = {[STYLE_CAPTURES] = "Captures", [STYLE_CHECKS] = "Checks"};
    const Units *units = &rule_set->units;
    printf("%s: %zu game%s in %zu round%s\n", rule_set->name, units->games.count,
           plural(units->games.count), units->rounds.count, plural(units->rounds.count));
    table_print_repeats(stdout, units->distinct_games, units->count, units->rounds.count);
    for (int i = 0; i < FIGURE_COUNT; i++)
        print_figure(FIGURES[i].title, estimate_of(rule_set, rule_set, i, FIGURES[i].range),
                     FIGURES[i].decimals);
    for (int style = STYLE_CAPTURES; style <= STYLE_CHECKS; style++) {
        for (size_t i = 0; i < rule_set->engines->index.count; i++) {
            const Group *engine = &rule_set->engines->list[i];
            char *title = format_text("%s a game by %s", styles[style], engine->name);
            print_figure(title, estimate_of(rule_set, engine, style, 0), 2);
            free(title);
        }
    }
}

static void print_text(const Groups *rule_sets)
{
    if (rule_sets->index.count == 0)
        puts("0 games");
    for (size_t i = 0; i < rule_sets->index.count; i++) {
        fputs(i > 0 ? "\n" : "", stdout);
        print_rule_set(&rule_sets->list[i]);
    }
}

int command_dynamics(const char *const *words)
{
    Request request;
    tertius_error error;
    if (!request_read(&request, words, false, &error)) {
        free(request.paths);
        return wrong_call(error.message);
    }
    Groups rule_sets = {0};
    Reading reading = games_read_finished(request.paths, request.path_count,
                                          (Visitor){.visit = add_game, .user = &rule_sets});
    if (!reading.stopped)
        (request.json ? print_json : print_text)(&rule_sets);
    free_groups(&rule_sets);
    free(request.paths);
    return reading.failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
