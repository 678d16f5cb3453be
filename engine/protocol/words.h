/* Reads a command word by word. Its words are parted by single spaces, as line_reader leaves them.
 */
#ifndef PROTOCOL_WORDS_H
#define PROTOCOL_WORDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A piece of a line. It is empty past the last word. */
typedef struct Word {
    const char *start;
    size_t length;
} Word;

/* The arguments for "%.*s", cut short so that an error stays readable. */
enum { MAX_QUOTED_LENGTH = 40 };
#define QUOTED(w) (int)((w).length < MAX_QUOTED_LENGTH ? (w).length : MAX_QUOTED_LENGTH), (w).start

Word take_word(const char **rest);

/* Takes all the words before `keyword`, or all that are left. */
Word take_words_until(const char **rest, const char *keyword);

/* Takes the next word only if it is `keyword`. */
bool take_keyword(const char **rest, const char *keyword);

/* Compares in any letter case. */
bool word_is(Word w, const char *keyword);

/* False if it does not fit. */
bool word_copy(Word w, char *text, size_t size);

/* False unless it is a whole number in decimal from `min` to `max`. */
bool word_to_number(Word w, int64_t min, int64_t max, int64_t *number);

#endif
