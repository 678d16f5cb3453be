#include "match/game/entrant.h"

#include "common/hash.h"
#include "common/words.h"
#include "match/support/allocate.h"
#include "match/support/tags.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { MAX_NAME = 255 };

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

void entrant_set_option(Entrant *entrant, EngineOption given)
{
    EngineOption *option = find_option(entrant, given.name);
    if (!option) {
        entrant->options = extend(entrant->options, entrant->option_count, sizeof *option);
        option = &entrant->options[entrant->option_count++];
    }
    free(option->name);
    *option = given;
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
    hash = hash_number(hash, options);
    hash = entrant->ponders ? hash_text(hash, "ponder") : hash;
    return entrant->restarts ? hash_text(hash, "restart") : hash;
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
