#include "record/record.h"

#include "record/tags.h"
#include "record/text.h"
#include "support/ascii.h"
#include "support/error.h"

#include <stdlib.h>
#include <string.h>

typedef struct Ply {
    tertius_move move;
    char *comment;
} Ply;

struct tertius_record {
    Tags tags;
    tertius_position *start, *position;
    Ply *plies;
    size_t length, capacity;
};

static bool set_roster(Tags *tags, tertius_error *error)
{
    static const char *const unknown[] = {"Event", "Site", "Date", "Round",
                                          "White", "Red",  "Black"};
    for (size_t i = 0; i < sizeof unknown / sizeof *unknown; i++)
        if (!tags_set(tags, unknown[i], "?", error))
            return false;
    return tags_set(tags, "Result", "*", error);
}

static bool set_start(tertius_record *record, const tertius_position *start, tertius_error *error)
{
    const char *variant = tertius_position_variant(start);
    bool chess960 = tertius_position_is_chess960(start);
    char fen[TERTIUS_FEN_SIZE], standard_fen[TERTIUS_FEN_SIZE];
    tertius_position *standard =
        tertius_position_new(variant, chess960, TERTIUS_STANDARD_ARRANGEMENT, error);
    if (!standard)
        return false;
    tertius_position_fen(standard, standard_fen);
    tertius_position_fen(start, fen);
    tertius_position_free(standard);

    record->start = tertius_position_from_fen(variant, chess960, fen, error);
    record->position = record->start ? tertius_position_copy(record->start, error) : NULL;
    return record->position && tags_set(&record->tags, "Variant", variant, error) &&
           (!chess960 || tags_set(&record->tags, "Chess960", "true", error)) &&
           (strcmp(fen, standard_fen) == 0 || tags_set(&record->tags, "FEN", fen, error));
}

tertius_record *tertius_record_new(const tertius_position *start, tertius_error *error)
{
    tertius_record *record = calloc(1, sizeof *record);
    if (!record) {
        fail(error, TERTIUS_ERROR_MEMORY, "out of memory");
        return NULL;
    }
    if (set_roster(&record->tags, error) && set_start(record, start, error))
        return record;
    tertius_record_free(record);
    return NULL;
}

void tertius_record_free(tertius_record *record)
{
    if (!record)
        return;
    for (size_t i = 0; i < record->length; i++)
        free(record->plies[i].comment);
    free(record->plies);
    tertius_position_free(record->start);
    tertius_position_free(record->position);
    tags_clear(&record->tags);
    free(record);
}

const char *tertius_record_tag(const tertius_record *record, const char *name)
{
    return tags_get(&record->tags, name);
}

const char *tertius_record_tag_name(const tertius_record *record, size_t index)
{
    return index < record->tags.count ? record->tags.list[index].name : NULL;
}

bool record_tag_is_fixed(const char *name)
{
    return ascii_same(name, "Variant") || ascii_same(name, "Chess960") || ascii_same(name, "FEN");
}

static bool set_result(tertius_record *record, const int half_points[TERTIUS_PLAYERS],
                       tertius_error *error)
{
    char text[TERTIUS_POINTS_TEXT_SIZE];
    tertius_points_text(half_points, text);
    return tags_set(&record->tags, "Result", text, error);
}

bool tertius_record_set_tag(tertius_record *record, const char *name, const char *value,
                            tertius_error *error)
{
    if (!name || !value)
        return fail(error, TERTIUS_ERROR_INVALID, "a tag needs a name and a value");
    if (record_tag_is_fixed(name))
        return fail(error, TERTIUS_ERROR_INVALID, "the tag %s follows from the first position",
                    name);
    if (!ascii_same(name, "Result"))
        return tags_set(&record->tags, name, value, error);
    int half_points[TERTIUS_PLAYERS];
    if (!record_text_points(value, half_points))
        return fail(error, TERTIUS_ERROR_SYNTAX,
                    "'%.40s' is not a result such as 2-1-0, 1-1-1, 0-1.5-1.5 or *", value);
    return set_result(record, half_points, error);
}

bool tertius_record_result(const tertius_record *record, int half_points[TERTIUS_PLAYERS])
{
    const char *result = tags_get(&record->tags, "Result");
    return record_text_points(result, half_points) && result[0] != '*';
}

const tertius_position *tertius_record_start(const tertius_record *record)
{
    return record->start;
}

const tertius_position *tertius_record_position(const tertius_record *record)
{
    return record->position;
}

size_t tertius_record_length(const tertius_record *record)
{
    return record->length;
}

tertius_move tertius_record_move(const tertius_record *record, size_t index)
{
    return index < record->length ? record->plies[index].move : TERTIUS_NO_MOVE;
}

const char *tertius_record_comment(const tertius_record *record, size_t index)
{
    return index < record->length ? record->plies[index].comment : NULL;
}

bool record_append(tertius_record *record, tertius_move move, tertius_error *error)
{
    if (record->length == record->capacity) {
        size_t capacity = 2 * record->capacity + 128;
        Ply *plies = realloc(record->plies, capacity * sizeof *plies);
        if (!plies)
            return fail(error, TERTIUS_ERROR_MEMORY, "out of memory");
        record->plies = plies;
        record->capacity = capacity;
    }
    if (!tertius_position_play(record->position, move, error))
        return false;
    record->plies[record->length++] = (Ply){move, NULL};
    return true;
}

/* Appends `from` as one line with single spaces and no braces. Returns the new length. */
static size_t append_tidily(char *to, size_t length, const char *from)
{
    for (bool gap = true; *from; from++) {
        if ((unsigned char)*from <= ' ') {
            gap = true;
            continue;
        }
        if (gap && length > 0)
            to[length++] = ' ';
        gap = false;
        to[length++] = (char)(*from == '{' ? '(' : *from == '}' ? ')' : *from);
    }
    to[length] = '\0';
    return length;
}

bool record_add_comment(tertius_record *record, const char *comment, tertius_error *error)
{
    if (record->length == 0)
        return true;
    Ply *last = &record->plies[record->length - 1];
    size_t length = last->comment ? strlen(last->comment) : 0;
    char *addition = record_text_as_utf8(comment);
    char *joined = addition ? realloc(last->comment, length + strlen(addition) + 2) : NULL;
    if (joined) {
        length = append_tidily(joined, length, addition);
        last->comment = length > 0 ? joined : NULL;
    }
    free(addition);
    if (!joined)
        return fail(error, TERTIUS_ERROR_MEMORY, "out of memory");
    if (length == 0)
        free(joined);
    return length <= TERTIUS_MAX_RECORD_TEXT ||
           fail(error, TERTIUS_ERROR_LIMIT, "a comment is longer than %d bytes",
                TERTIUS_MAX_RECORD_TEXT);
}

/* Play may go on past a draw by rule, and then the game is unfinished again. */
static bool note_outcome(tertius_record *record, tertius_error *error)
{
    tertius_outcome outcome = tertius_position_outcome(record->position);
    if (outcome.ending != TERTIUS_ONGOING)
        return tags_set(&record->tags, "Termination", tertius_ending_name(outcome.ending), error) &&
               set_result(record, outcome.half_points, error);
    if (tags_get(&record->tags, "Result")[0] == '*')
        return true;
    if (!set_result(record, outcome.half_points, error))
        return false;
    tags_remove(&record->tags, "Termination");
    return true;
}

bool tertius_record_play(tertius_record *record, tertius_move move, const char *comment,
                         tertius_error *error)
{
    if (!record_append(record, move, error))
        return false;
    if ((!comment || record_add_comment(record, comment, error)) && note_outcome(record, error))
        return true;
    free(record->plies[--record->length].comment);
    tertius_position_undo(record->position);
    return false;
}
