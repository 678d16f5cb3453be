#include "common/words.h"

#include "common/failure.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* One block: the pointers, and after them the text that they point to. */
static const char **allocate_words(size_t length, char **text, tertius_error *error)
{
    size_t slots = length / 2 + 2;
    const char **words = calloc(1, slots * sizeof *words + length + 1);
    if (words)
        *text = (char *)(words + slots);
    else
        fail_with(error, TERTIUS_ERROR_MEMORY, "out of memory");
    return words;
}

static bool escapes(char quote, char next)
{
    return quote ? quote == '"' && (next == '"' || next == '\\') : next != '\0';
}

/* Returns what follows the word, or NULL if a quote stays open. */
static const char *copy_word(const char *from, char **to)
{
    char quote = '\0';
    for (; *from && (quote || !isspace((unsigned char)*from)); from++) {
        if (*from == quote)
            quote = '\0';
        else if (!quote && (*from == '"' || *from == '\''))
            quote = *from;
        else if (*from == '\\' && escapes(quote, from[1]))
            *(*to)++ = *++from;
        else
            *(*to)++ = *from;
    }
    *(*to)++ = '\0';
    return quote ? NULL : from;
}

/* `last` is a character that ends the text where it starts a word. */
static const char **split(const char *text, char last, tertius_error *error)
{
    char *to = NULL;
    const char **words = allocate_words(strlen(text), &to, error);
    size_t count = 0;
    for (const char *from = text; words && *from && *from != last;) {
        if (isspace((unsigned char)*from)) {
            from++;
            continue;
        }
        words[count++] = to;
        from = copy_word(from, &to);
        if (!from) {
            free(words);
            fail_with(error, TERTIUS_ERROR_SYNTAX, "a quote is not closed in: %s", text);
            return NULL;
        }
    }
    return words;
}

const char **words_split(const char *text, tertius_error *error)
{
    return split(text, '\0', error);
}

const char **words_before_comment(const char *text, tertius_error *error)
{
    return split(text, '#', error);
}

const char **words_of_command(const char *command, tertius_error *error)
{
    if (access(command, F_OK) == 0) {
        char *text = NULL;
        size_t length = strlen(command);
        const char **words = allocate_words(length, &text, error);
        if (words)
            words[0] = memcpy(text, command, length + 1);
        return words;
    }
    const char **words = words_split(command, error);
    if (words && !words[0]) {
        free(words);
        fail_with(error, TERTIUS_ERROR_SYNTAX, "the command is empty");
        return NULL;
    }
    return words;
}
