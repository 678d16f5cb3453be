#include "match/cli/stored_settings.h"

#include "match/support/allocate.h"
#include "match/support/games.h"
#include "match/support/output.h"
#include "match/support/tags.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* These are about one run, or name the record file, which may be moved. */
static bool is_left_out(const char *flag)
{
    static const char *const flags[] = {"-resume", "-pgnout", "-slurm-task", "-repeat",
                                        FLAG_ALLOW_CHANGES};
    for (size_t i = 0; i < LENGTH_OF(flags); i++)
        if (strcmp(flag, flags[i]) == 0)
            return true;
    return false;
}

static void put_word(FILE *out, const char *word)
{
    bool is_plain_text = tags_keep_as_given(word);
    fputs(ftello(out) > 0 ? " " : "", out);
    fputs(*word ? "" : "%00", out);
    for (const unsigned char *at = (const unsigned char *)word; *at; at++)
        fprintf(out, *at <= ' ' || *at == '%' || (*at > '~' && !is_plain_text) ? "%%%02X" : "%c",
                *at);
}

char *stored_settings_of(const Config *config)
{
    char *text = NULL;
    size_t length = 0;
    FILE *out = must_have(open_memstream(&text, &length));
    for (const char *const *flag = config->argv + 1, *const *end; *flag; flag = end) {
        end = next_flag(flag);
        for (const char *const *word = flag; word < end && !is_left_out(*flag); word++)
            put_word(out, *word);
    }
    if (config->notation != NOTATION_SAN)
        fprintf(out, " -pgnout notation=%s", NOTATION_NAMES[config->notation]);
    must_have(fclose(out) == 0 ? text : NULL);
    if (tags_keep_as_given(text))
        return text;
    free(text);
    return NULL;
}

static void decode(char *word)
{
    char *to = word;
    for (const char *from = word; *from; from++) {
        if (from[0] == '%' && isxdigit((unsigned char)from[1]) &&
            isxdigit((unsigned char)from[2])) {
            *to++ = (char)strtol((char[]){from[1], from[2], '\0'}, NULL, 16);
            from += 2;
        } else {
            *to++ = *from;
        }
    }
    *to = '\0';
}

static bool keep_latest(void *user, const tertius_record *record, tertius_error *error)
{
    (void)error;
    char **latest = user;
    const char *settings = tertius_record_tag(record, TAG_SETTINGS);
    if (settings) {
        free(*latest);
        *latest = format_text("%s", settings);
    }
    return true;
}

static char *read_latest(const char *path)
{
    FILE *file = fopen(path, "rbe");
    if (!file) {
        complain("cannot read %s: %s", path, strerror(errno));
        return NULL;
    }
    char *latest = NULL;
    bool failed = games_read(file, path, &(Visitor){.visit = keep_latest, .user = &latest}).failed;
    fclose(file);
    if (!failed && !latest)
        complain("no game in %s holds its settings: give the whole command with -resume", path);
    if (!failed)
        return latest;
    free(latest);
    return NULL;
}

bool stored_settings_read(CommandLine *line, const char *record_path)
{
    char *settings = read_latest(record_path), *rest = NULL;
    if (!settings)
        return false;
    fputs("The record's settings: ", stdout);
    print_padded(stdout, settings, 0);
    putchar('\n');
    fflush(stdout);
    for (char *word = strtok_r(settings, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        decode(word);
        command_line_add(line, word, record_path);
    }
    free(settings);
    return true;
}
