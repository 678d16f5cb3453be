#include "match/game/entrant.h"

#include "common/words.h"
#include "match/support/allocate.h"
#include "match/support/hash.h"
#include "match/support/tags.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#define OPTION_PREFIX "option."

enum { MAX_SECONDS = 1000000, MAX_NAME = 255 };

static EngineOption *find_option(const Entrant *entrant, const char *name)
{
    for (size_t i = 0; i < entrant->option_count; i++)
        if (strcasecmp(entrant->options[i].name, name) == 0)
            return &entrant->options[i];
    return NULL;
}

const char *entrant_option(const Entrant *entrant, const char *name)
{
    const EngineOption *option = find_option(entrant, name);
    return option ? option->value : NULL;
}

static bool read_option(Entrant *entrant, Arguments *arguments, Setting setting)
{
    const char *start = setting.text + strlen(OPTION_PREFIX);
    char *name = must_have(strndup(start, strcspn(start, "=")));
    EngineOption *option = find_option(entrant, name);
    if (!option) {
        entrant->options = extend(entrant->options, entrant->option_count, sizeof *option);
        option = &entrant->options[entrant->option_count++];
    }
    free(option->name);
    *option = (EngineOption){name, setting.value};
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

static bool read_limit(Limits *limits, Arguments *arguments, Setting setting)
{
    if (setting_is(setting, "tc")) {
        limits->move_time = 0;
        return limits_read_time_control(limits, setting.value) ||
               refuse(arguments, "'%.60s' is not [MOVES/]SECONDS[+INCREMENT], such as tc=5+0.05",
                      setting.text);
    }
    if (setting_is(setting, "st")) {
        limits->time = limits->increment = limits->moves = 0;
        return read_seconds(arguments, setting, &limits->move_time);
    }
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
                          "timeout=");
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
    } else if (strncmp(setting.text, OPTION_PREFIX, strlen(OPTION_PREFIX)) == 0) {
        return read_option(entrant, arguments, setting);
    } else if (strcmp(setting.text, "proto=uci") != 0) {
        return read_limit(&entrant->limits, arguments, setting);
    }
    return true;
}

bool entrant_read(Entrant *entrant, Arguments *arguments)
{
    for (Setting setting; take_setting(arguments, &setting);)
        if (!read_setting(entrant, arguments, setting))
            return false;
    return true;
}

static const char **single_word(const char *prefix, const char *text)
{
    size_t size = strlen(prefix) + strlen(text) + 1;
    const char **words = allocate(1, 2 * sizeof *words + size);
    snprintf((char *)(words + 2), size, "%s%s", prefix, text);
    words[0] = (char *)(words + 2);
    return words;
}

/* A file in the engine's directory comes before PATH, and before splitting at spaces. */
static const char **split_command(const Entrant *entrant, tertius_error *error)
{
    const char *command = entrant->command;
    if (entrant->directory && command[0] != '/') {
        char *path = format_text("%s/%s", entrant->directory, command);
        bool found = access(path, F_OK) == 0;
        free(path);
        if (found)
            return single_word("./", command);
    }
    return strchr(command, ' ') ? words_of_command(command, error) : single_word("", command);
}

static size_t count_words(const char *const *words)
{
    size_t count = 0;
    while (words[count])
        count++;
    return count;
}

static bool make_argv(Entrant *entrant, tertius_error *error)
{
    entrant->command_words = split_command(entrant, error);
    if (entrant->command_words)
        entrant->argument_words = words_split(entrant->arguments ? entrant->arguments : "", error);
    if (!entrant->command_words || !entrant->argument_words)
        return false;
    size_t first = count_words(entrant->command_words), rest = count_words(entrant->argument_words);
    entrant->argv = allocate(first + rest + 1, sizeof *entrant->argv);
    memcpy(entrant->argv, entrant->command_words, first * sizeof *entrant->argv);
    memcpy(entrant->argv + first, entrant->argument_words, rest * sizeof *entrant->argv);
    return true;
}

bool entrant_finish(Entrant *entrant, Arguments *arguments)
{
    const Limits *limits = &entrant->limits;
    if (!entrant->command || !*entrant->command)
        return refuse(arguments, "cmd= is missing");
    if (!entrant->name) {
        const char *slash = strrchr(entrant->command, '/');
        entrant->name =
            format_text("%.*s", MAX_NAME, slash && slash[1] ? slash + 1 : entrant->command);
    }
    if (!*entrant->name || strlen(entrant->name) > MAX_NAME || !tags_keep_as_given(entrant->name))
        return refuse(arguments, "a name must be one line of UTF-8, of 1 to %d bytes", MAX_NAME);
    if (!limits->time && !limits->move_time && !limits->nodes && !limits->depth)
        return refuse(arguments, "%s needs a limit: tc=, st=, nodes= or depth=", entrant->name);
    return make_argv(entrant, arguments->error);
}

uint64_t entrant_hash(const Entrant *entrant)
{
    const Limits *limits = &entrant->limits;
    const char *texts[] = {entrant->name, entrant->command, entrant->arguments, entrant->directory};
    int64_t numbers[] = {limits->time,      limits->increment, limits->moves,
                         limits->move_time, limits->nodes,     limits->depth};
    uint64_t hash = 0, options = 0;
    for (size_t i = 0; i < LENGTH_OF(texts); i++)
        hash = hash_text(hash, texts[i]);
    for (size_t i = 0; i < LENGTH_OF(numbers); i++)
        hash = hash_number(hash, (uint64_t)numbers[i]);
    for (size_t i = 0; i < entrant->option_count; i++) /* a sum, so that order does not matter */
        options += hash_text(hash_text(0, entrant->options[i].name), entrant->options[i].value);
    return hash_number(hash, options);
}

void entrant_free(Entrant *entrant)
{
    for (size_t i = 0; i < entrant->option_count; i++)
        free(entrant->options[i].name);
    free(entrant->options);
    free(entrant->name);
    free(entrant->argv);
    free(entrant->command_words);
    free(entrant->argument_words);
}
