#include "match/cli/config_file.h"

#include "common/failure.h"
#include "common/words.h"
#include "match/support/allocate.h"
#include "match/support/files.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_CONFIG_SIZE = 1 << 20 };

/* A command that is pasted from a script starts with it. */
static bool is_program_name(const char *word)
{
    const char *slash = strrchr(word, '/');
    return strcmp(slash ? slash + 1 : word, "tertius-match") == 0;
}

static bool add_word(CommandLine *line, size_t first, const char *word, const char *origin,
                     tertius_error *error)
{
    if (line->count == first && is_program_name(word))
        return true;
    if (line->count == first && word[0] != '-')
        return fail_with(error, TERTIUS_ERROR_SYNTAX,
                         "'%.40s' is no flag: the file holds flags as on the command line%s", word,
                         word[0] == '{' ? ", not JSON" : "");
    if (strcmp(word, "-config") == 0)
        return fail_with(error, TERTIUS_ERROR_SYNTAX, "-config cannot stand in a file");
    command_line_add(line, word, origin);
    return true;
}

static void drop_continuation(char *text)
{
    size_t length = strlen(text);
    while (length > 0 && strchr(" \t", text[length - 1]))
        length--;
    if (length > 0 && text[length - 1] == '\\')
        text[length - 1] = '\0';
}

static bool add_line(CommandLine *line, size_t first, char *text, const char *origin,
                     tertius_error *error)
{
    drop_continuation(text);
    const char **words = words_before_comment(text, error);
    bool added = words != NULL;
    for (size_t i = 0; added && words[i]; i++)
        added = add_word(line, first, words[i], origin, error);
    free(words);
    return added || fail_with(error, TERTIUS_ERROR_SYNTAX, "%s: %s", origin, error->message);
}

static bool add_file(CommandLine *line, const char *path, tertius_error *error)
{
    char *text = file_read_text(path, MAX_CONFIG_SIZE, error);
    bool added = text != NULL;
    size_t first = line->count, number = 0;
    for (char *rest = text; added && *rest;) {
        char *start = rest, *end = rest + strcspn(rest, "\r\n");
        rest = end + (strncmp(end, "\r\n", 2) == 0 ? 2 : *end != '\0');
        *end = '\0';
        char *origin = format_text("%s:%zu", path, ++number);
        added = add_line(line, first, start, origin, error);
        free(origin);
    }
    free(text);
    return added && (line->count > first ||
                     fail_with(error, TERTIUS_ERROR_SYNTAX, "%s holds no flags", path));
}

bool config_file_read(CommandLine *line, Arguments *arguments)
{
    bool named = false;
    for (Setting setting; take_setting(arguments, &setting); named = true) {
        if (setting.value && !setting_is(setting, "file"))
            return refuse(arguments,
                          "'%.60s' is not file=. The record file holds the state of a run",
                          setting.text);
        if (!add_file(line, setting.value ? setting.value : setting.text, arguments->error))
            return false;
    }
    return named || refuse(arguments, "file= is missing");
}
