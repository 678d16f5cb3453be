#include "record/setup.h"

#include "record/record.h"
#include "support/ascii.h"

#include <string.h>

enum { VARIANT_SIZE = 64 };

static bool is_one_of(const char *text, const char *const *words)
{
    while (*words)
        if (ascii_same(text, *words++))
            return true;
    return false;
}

/* Takes "reale", "reale+960", and the names that two-player programs use. */
static RecordRules rules_of_variant(const char *tag, char name[VARIANT_SIZE])
{
    static const char *const plain[] = {"", "?", "standard", "normal", "from position", NULL};
    static const char *const shuffled[] = {"chess960", "fischerandom", "fischer random", NULL};
    if (is_one_of(tag, plain) || is_one_of(tag, shuffled))
        return (RecordRules){"classic", is_one_of(tag, shuffled)};
    snprintf(name, VARIANT_SIZE, "%s", tag + strspn(tag, " "));
    size_t length = strcspn(name, "+ ");
    const char *rest = name + length + strspn(name + length, "+ ");
    bool chess960 = strcmp(rest, "960") == 0 || is_one_of(rest, shuffled);
    if (chess960 || *rest == '\0')
        name[length] = '\0';
    return (RecordRules){name, chess960};
}

static tertius_position *first_position(const Tags *tags, RecordRules rules, tertius_error *error)
{
    static const char *const yes[] = {"true", "1", "yes", NULL};
    const char *variant = tags_get(tags, "Variant"), *chess960 = tags_get(tags, "Chess960");
    const char *fen = tags_get(tags, "FEN");
    char name[VARIANT_SIZE];
    if (variant)
        rules = rules_of_variant(variant, name);
    if (chess960)
        rules.chess960 = is_one_of(chess960, yes);
    if (fen && *fen)
        return tertius_position_from_fen(rules.variant, rules.chess960, fen, error);
    return tertius_position_new(rules.variant, rules.chess960, TERTIUS_STANDARD_ARRANGEMENT, error);
}

tertius_record *record_from_tags(const Tags *tags, RecordRules rules, tertius_error *error)
{
    tertius_position *start = first_position(tags, rules, error);
    tertius_record *record = start ? tertius_record_new(start, error) : NULL;
    tertius_position_free(start);
    for (size_t i = 0; record && i < tags->count; i++) {
        const Tag *tag = &tags->list[i];
        if (!record_tag_is_fixed(tag->name) && !ascii_same(tag->name, "SetUp") &&
            !tertius_record_set_tag(record, tag->name, tag->value, error)) {
            tertius_record_free(record);
            return NULL;
        }
    }
    return record;
}
