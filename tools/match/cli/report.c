/* The command `report`. */
#include "match/cli/commands.h"
#include "match/cli/request.h"
#include "match/cli/standings_json.h"
#include "match/stats/table.h"
#include "match/support/allocate.h"
#include "match/support/games.h"
#include "match/support/output.h"
#include "match/support/tags.h"

#include <stdlib.h>
#include <string.h>

/* The games of one rule set, which are rated apart from all others. */
typedef struct Section {
    char rule_set[RULE_SET_SIZE];
    Results results;
    char *first_engine;      /* of those that the files put first, the lowest by name */
    bool disputed;           /* they put more than one first */
    const char *latest_path; /* from which it has a game */
} Section;

typedef struct Report {
    const Request *request;
    const char *path; /* being read */
    Section *sections;
    size_t count;
} Report;

static Section *section_named(Report *report, const char *rule_set)
{
    for (size_t i = 0; i < report->count; i++)
        if (strcmp(report->sections[i].rule_set, rule_set) == 0)
            return &report->sections[i];
    report->sections = extend(report->sections, report->count, sizeof *report->sections);
    Section *section = &report->sections[report->count++];
    snprintf(section->rule_set, sizeof section->rule_set, "%s", rule_set);
    return section;
}

static void put_first(Section *section, const char *name)
{
    int order = section->first_engine ? strcmp(name, section->first_engine) : -1;
    section->disputed |= section->first_engine && order != 0;
    if (order < 0) {
        free(section->first_engine);
        section->first_engine = format_text("%s", name);
    }
}

static bool add_game(void *user, const tertius_record *record, tertius_error *error)
{
    Report *report = user;
    char rule_set[RULE_SET_SIZE];
    tags_rule_set(record, rule_set);
    Section *section = section_named(report, rule_set);
    const char *first = tertius_record_tag(record, TAG_FIRST_ENGINE);
    if (first || section->latest_path != report->path)
        put_first(section, first ? first : tertius_record_tag(record, "White"));
    section->latest_path = report->path;
    return results_add(&section->results, record, error);
}

static bool knows_whom_to_test(const Report *report)
{
    const char *tested = report->request->tested;
    bool found = !tested || report->count == 0;
    for (const Section *section = report->sections; section < report->sections + report->count;
         section++) {
        if (!tested && section->disputed) {
            complain("the games put different engines first: add engine=NAME to -sprt, such as "
                     "engine=%s",
                     section->first_engine);
            return false;
        }
        found = found || results_find_player(&section->results, tested, NULL);
    }
    if (!found)
        complain("no game has an engine named %s", tested);
    return found;
}

/* Adds to the list `json`, or without one prints text. */
static void show_section(const Section *section, const Request *request, json_t *json)
{
    const char *tested = request->tested         ? request->tested
                         : section->first_engine ? section->first_engine
                                                 : "?";
    Sprt sprt = request->has_sprt ? sprt_of(&section->results, tested, request->sprt) : (Sprt){0};
    Standings standings = standings_of(&section->results, tested, request->has_sprt ? &sprt : NULL);
    if (json)
        json_array_append_new(json, json_of_standings(&standings, section->rule_set));
    else
        table_print_all(stdout, &standings);
    standings_free(&standings);
}

static void print_json(const Report *report)
{
    json_t *list = must_have(json_array());
    size_t games = 0;
    for (size_t i = 0; i < report->count; i++) {
        show_section(&report->sections[i], report->request, list);
        games += report->sections[i].results.units.games.count;
    }
    json_print(report->count == 1
                   ? json_incref(json_array_get(list, 0))
                   : json_pack("{sI sO}", "games", (json_int_t)games, "rule_sets", list));
    json_decref(list);
}

static void print_text(const Report *report)
{
    for (size_t i = 0; i < report->count; i++) {
        if (report->count > 1)
            printf("%sRule set %s: ", i > 0 ? "\n" : "", report->sections[i].rule_set);
        show_section(&report->sections[i], report->request, NULL);
    }
}

static int by_rule_set(const void *first, const void *second)
{
    return strcmp(((const Section *)first)->rule_set, ((const Section *)second)->rule_set);
}

static bool show(Report *report)
{
    if (report->request->has_sprt && !knows_whom_to_test(report))
        return false;
    if (report->count == 0)
        section_named(report, "");
    qsort(report->sections, report->count, sizeof *report->sections, by_rule_set);
    (report->request->json ? print_json : print_text)(report);
    return true;
}

static bool report(const Request *request)
{
    Report report = {.request = request};
    Reading reading = {0};
    bool sound = true;
    for (size_t i = 0; i < request->path_count && !reading.stopped; i++) {
        report.path = request->paths[i];
        reading =
            games_read_finished(&report.path, 1, (Visitor){.visit = add_game, .user = &report});
        sound &= !reading.failed;
    }
    sound &= !reading.stopped && show(&report);
    for (size_t i = 0; i < report.count; i++) {
        results_free(&report.sections[i].results);
        free(report.sections[i].first_engine);
    }
    free(report.sections);
    return sound;
}

int command_report(const char *const *words)
{
    Request request;
    tertius_error error;
    int status = !request_read(&request, words, true, &error) ? wrong_call(error.message)
                 : report(&request)                           ? EXIT_SUCCESS
                                                              : EXIT_FAILURE;
    free(request.paths);
    return status;
}
