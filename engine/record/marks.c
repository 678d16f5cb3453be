#include "record/marks.h"

#include "support/ascii.h"

#include <string.h>

enum { NO_NAG = -1, LONGEST_MARKED_MOVE = 64 };

typedef struct Mark {
    const char *text;
    int nag;
} Mark;

/* A mark comes before any other that it begins with. */
static const Mark MARKS[] = {
    {"!!", 3},   {"??", 4},     {"!?", 5},     {"?!", 6},   {"!", 1},     {"?", 2},    {"+--", 20},
    {"--+", 21}, {"+/-", 16},   {"-/+", 17},   {"+-", 18},  {"-+", 19},   {"+/=", 14}, {"=/+", 15},
    {"+=", 14},  {"=+", 15},    {"=/~", 44},   {"~/=", 44}, {"=", 10},    {"~", 13},   {"□", 7},
    {"∞", 13},   {"⩲", 14},     {"⩱", 15},     {"±", 16},   {"\xB1", 16}, {"∓", 17},   {"+−", 18},
    {"−+", 19},  {"+", NO_NAG}, {"#", NO_NAG},
};

static const Mark *take_mark(const char **text)
{
    for (const Mark *mark = MARKS; mark < MARKS + sizeof MARKS / sizeof *MARKS; mark++)
        if (strncmp(*text, mark->text, strlen(mark->text)) == 0) {
            *text += strlen(mark->text);
            return mark;
        }
    return NULL;
}

static bool is_all_marks(const char *text)
{
    while (*text)
        if (!take_mark(&text))
            return false;
    return true;
}

static bool is_letter_or_digit(char c)
{
    return ascii_is_digit(c) || (ascii_lower(c) >= 'a' && ascii_lower(c) <= 'z');
}

const char *marks_find(const char *word)
{
    size_t length = strlen(word);
    if (length > LONGEST_MARKED_MOVE)
        return word + length;
    const char *marks = word;
    while (is_letter_or_digit(*marks) || !is_all_marks(marks))
        marks++;
    return marks;
}

bool marks_add_nags(const char *marks, Nags *nags, tertius_error *error)
{
    for (const Mark *mark; *marks && (mark = take_mark(&marks));)
        if (mark->nag != NO_NAG && !nags_add(nags, mark->nag, error))
            return false;
    return true;
}
