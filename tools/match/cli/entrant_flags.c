#include "match/cli/entrant_flags.h"

#include "match/cli/command_line.h"
#include "match/support/allocate.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define OPTION_PREFIX "option."

enum { MAX_SECONDS = 1000000 };

/* Which of the two that exclude each other stood after this -engine, or after any -each. */
typedef struct Timing {
    bool clock, fixed;
} Timing;

static bool read_option(Entrant *entrant, Arguments *arguments, Setting setting)
{
    const char *start = setting.text + strlen(OPTION_PREFIX);
    char *name = must_have(strndup(start, strcspn(start, "=")));
    entrant_set_option(entrant, (EngineOption){name, setting.value});
    if (strcasecmp(name, "UCI_Variant") == 0 || strcasecmp(name, "UCI_Chess960") == 0)
        return refuse(arguments, "-variant and -chess960 set %s, for the referee too", name);
    return true;
}

static bool read_seconds(Arguments *arguments, Setting setting, int64_t *time)
{
    double seconds = 0;
    if (!read_decimal(arguments, setting, 0.001, MAX_SECONDS, &seconds))
        return false;
    *time = llround(seconds * SECOND);
    return true;
}

static bool read_timing(Limits *limits, Timing *given, Arguments *arguments, Setting setting)
{
    if (setting_is(setting, "st")) {
        given->fixed = true;
        limits->time = limits->increment = limits->moves = 0;
        if (!read_seconds(arguments, setting, &limits->move_time))
            return false;
    } else if (limits_read_time_control(limits, setting.value)) {
        given->clock = limits->time > 0;
        limits->move_time = given->fixed ? limits->move_time : 0;
    } else {
        return refuse(arguments, "'%.60s' is not [MOVES/]SECONDS[+INCREMENT], such as tc=5+0.05",
                      setting.text);
    }
    return !given->clock || !given->fixed ||
           refuse(arguments, "tc= is a clock and st= a fixed time for each move: give only one");
}

static bool read_limit(Limits *limits, Arguments *arguments, Setting setting)
{
    if (setting_is(setting, "timemargin")) {
        if (!read_integer(arguments, setting, 0, MAX_SECONDS * 1000LL, &limits->margin))
            return false;
        limits->margin *= MILLISECOND;
        return true;
    }
    if (setting_is(setting, "timeout"))
        return read_seconds(arguments, setting, &limits->timeout);
    if (setting_is(setting, "nodes"))
        return read_integer(arguments, setting, 1, INT64_MAX, &limits->nodes);
    if (setting_is(setting, "depth") || setting_is(setting, "plies"))
        return read_integer(arguments, setting, 1, INT32_MAX, &limits->depth);
    return refuse_setting(arguments, setting,
                          "cmd= name= args= dir= option.NAME= tc= st= nodes= depth= timemargin= "
                          "timeout= ponder= restart=");
}

static bool read_setting(Entrant *entrant, Arguments *arguments, Setting setting)
{
    if (setting_is(setting, "cmd")) {
        entrant->command = setting.value;
    } else if (setting_is(setting, "args")) {
        entrant->arguments = setting.value;
    } else if (setting_is(setting, "dir")) {
        entrant->directory = *setting.value ? setting.value : NULL;
    } else if (setting_is(setting, "name")) {
        free(entrant->name);
        entrant->name = format_text("%s", setting.value);
        entrant->named = true;
    } else if (strcmp(setting.text, "ponder") == 0) {
        entrant->ponders = true;
    } else if (setting_is(setting, "ponder")) {
        return read_switch(arguments, setting, &entrant->ponders);
    } else if (strcmp(setting.text, "restart=auto") == 0) {
        entrant->restarts = false;
    } else if (setting_is(setting, "restart")) {
        return read_switch(arguments, setting, &entrant->restarts);
    } else if (strncmp(setting.text, OPTION_PREFIX, strlen(OPTION_PREFIX)) == 0) {
        return read_option(entrant, arguments, setting);
    } else if (strcmp(setting.text, "proto=uci") != 0) {
        return read_limit(&entrant->limits, arguments, setting);
    }
    return true;
}

static void start_flag(Arguments *arguments, const char *const *flag)
{
    arguments->flag = *flag;
    arguments->next = flag + 1;
}

static bool read_settings(Entrant *entrant, Timing *given, const char *const *flag,
                          Arguments *arguments)
{
    start_flag(arguments, flag);
    for (Setting setting; take_setting(arguments, &setting);) {
        bool is_timing = setting_is(setting, "tc") || setting_is(setting, "st");
        if (!(is_timing ? read_timing(&entrant->limits, given, arguments, setting)
                        : read_setting(entrant, arguments, setting)))
            return false;
    }
    return true;
}

static bool name_is_taken(const Config *config, const Entrant *entrant)
{
    for (const Entrant *other = config->entrants; other < config->entrants + config->entrant_count;
         other++)
        if (other != entrant && (other < entrant || other->named) &&
            strcmp(other->name, entrant->name) == 0)
            return true;
    return false;
}

static bool make_names_distinct(Config *config, Arguments *arguments)
{
    for (size_t i = 0; i < config->entrant_count; i++) {
        Entrant *entrant = &config->entrants[i];
        while (name_is_taken(config, entrant)) {
            if (entrant->named)
                return refuse(arguments, "two engines are named %s", entrant->name);
            char *name = format_text("%s-%zu", entrant->name, i + 1);
            free(entrant->name);
            entrant->name = name;
        }
    }
    return true;
}

/* -each gives the defaults wherever it stands, and the engine's own settings override them. */
static bool read_entrant(Config *config, const char *const *flag, Arguments *arguments)
{
    start_flag(arguments, flag);
    if (config->entrant_count == MAX_ENTRANTS)
        return refuse(arguments, "at most %d engines", MAX_ENTRANTS);
    Entrant *entrant = &config->entrants[config->entrant_count++];
    entrant->limits.margin = -1;
    Timing defaults = {0}, own = {0};
    for (const char *const *at = config->argv + 1; *at; at = next_flag(at))
        if (strcmp(*at, "-each") == 0 && !read_settings(entrant, &defaults, at, arguments))
            return false;
    return read_settings(entrant, &own, flag, arguments) && entrant_finish(entrant, arguments);
}

bool entrant_flags_read(Config *config, Arguments *arguments)
{
    for (const char *const *at = config->argv + 1; *at; at = next_flag(at))
        if (strcmp(*at, "-engine") == 0 && !read_entrant(config, at, arguments))
            return false;
    *arguments = (Arguments){config->argv + 1, "-engine", arguments->error};
    if (config->entrant_count < 2)
        return refuse(arguments, "at least two engines are needed");
    return make_names_distinct(config, arguments);
}
