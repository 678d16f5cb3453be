#include "match/cli/command_line.h"

#include "match/support/allocate.h"

#include <stdlib.h>
#include <string.h>

void command_line_add(CommandLine *line, const char *word, const char *origin)
{
    if (!line->words)
        line->words = extend(NULL, 0, sizeof *line->words);
    line->words = extend(line->words, line->count + 1, sizeof *line->words);
    line->origins = extend(line->origins, line->count, sizeof *line->origins);
    line->words[line->count] = format_text("%s", word);
    line->origins[line->count++] = origin ? format_text("%s", origin) : NULL;
}

void command_line_free(CommandLine *line)
{
    for (size_t i = 0; i < line->count; i++) {
        free(line->words[i]);
        free(line->origins[i]);
    }
    free(line->words);
    free(line->origins);
    *line = (CommandLine){0};
}

const char *const *next_flag(const char *const *flag)
{
    bool takes_any_text = strcmp(*flag, "-event") == 0 || strcmp(*flag, "-site") == 0;
    const char *const *next = flag + 1 + (takes_any_text && flag[1]);
    while (*next && **next != '-')
        next++;
    return next;
}
