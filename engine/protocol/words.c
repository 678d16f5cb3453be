#include "words.h"

#include "support/integer.h"

#include <string.h>
#include <strings.h>

Word take_word(const char **rest)
{
    Word w = {*rest, strcspn(*rest, " ")};
    *rest += w.length + (w.start[w.length] == ' ');
    return w;
}

Word take_words_until(const char **rest, const char *keyword)
{
    Word all = {*rest, 0};
    for (const char *ahead = *rest; *ahead; *rest = ahead) {
        Word w = take_word(&ahead);
        if (word_is(w, keyword))
            break;
        all.length = (size_t)(w.start - all.start) + w.length;
    }
    return all;
}

bool take_keyword(const char **rest, const char *keyword)
{
    const char *ahead = *rest;
    if (!word_is(take_word(&ahead), keyword))
        return false;
    *rest = ahead;
    return true;
}

bool word_is(Word w, const char *keyword)
{
    return strlen(keyword) == w.length && strncasecmp(w.start, keyword, w.length) == 0;
}

bool word_copy(Word w, char *text, size_t size)
{
    if (w.length >= size)
        return false;
    memcpy(text, w.start, w.length);
    text[w.length] = '\0';
    return true;
}

bool word_to_number(Word w, int64_t min, int64_t max, int64_t *number)
{
    return parse_integer_span(w.start, w.length, min, max, number);
}
