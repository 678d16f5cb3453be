#include "record/record.h"

#include "record/text.h"
#include "support/ascii.h"
#include "support/error.h"

#include <stdlib.h>
#include <string.h>

static const char UNKNOWN_DATE[] = "????.??.??";

static bool set_roster(Tags *tags, tertius_error *error)
{
    static const char *const unknown[] = {"Event", "Site", "Date", "Round",
                                          "White", "Red",  "Black"};
    for (size_t i = 0; i < sizeof unknown / sizeof *unknown; i++)
        if (!tags_set(tags, unknown[i], "?", error))
            return false;
    return tags_set(tags, "Date", UNKNOWN_DATE, error) && tags_set(tags, "Result", "*", error);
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
    record->main.position = record->start ? tertius_position_copy(record->start, error) : NULL;
    return record->main.position && tags_set(&record->tags, "Variant", variant, error) &&
           (!chess960 || tags_set(&record->tags, "Chess960", "true", error)) &&
           (strcmp(fen, standard_fen) == 0 || (tags_set(&record->tags, "SetUp", "1", error) &&
                                               tags_set(&record->tags, "FEN", fen, error)));
}

tertius_record *tertius_record_new(const tertius_position *start, tertius_error *error)
{
    tertius_record *record = calloc(1, sizeof *record);
    if (!record) {
        fail(error, TERTIUS_ERROR_MEMORY, "out of memory");
        return NULL;
    }
    if (tree_plant(&record->tree, error) && set_roster(&record->tags, error) &&
        set_start(record, start, error))
        return record;
    tertius_record_free(record);
    return NULL;
}

void tertius_record_free(tertius_record *record)
{
    if (!record)
        return;
    tree_clear(&record->tree);
    line_clear(&record->main);
    line_clear(&record->side);
    tertius_position_free(record->start);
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
    if (ascii_same(name, "Date") && (strcmp(value, "?") == 0 || !*value))
        value = UNKNOWN_DATE;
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
    return record->main.position;
}

size_t tertius_record_length(const tertius_record *record)
{
    return record->main.length;
}

tertius_node tertius_record_node(const tertius_record *record, size_t plies)
{
    return line_node(&record->main, plies);
}

static const Node *main_move(const tertius_record *record, size_t index)
{
    return index < record->main.length ? &record->tree.nodes[record->main.moves[index]] : NULL;
}

tertius_move tertius_record_move(const tertius_record *record, size_t index)
{
    const Node *node = main_move(record, index);
    return node ? node->move : TERTIUS_NO_MOVE;
}

const char *tertius_record_comment(const tertius_record *record, size_t index)
{
    const Node *node = main_move(record, index);
    return node ? node->comment : NULL;
}

/* A line that ends at the node, or NULL. */
static Line *line_to(tertius_record *record, tertius_node node, tertius_error *error)
{
    if (node == line_end(&record->main))
        return &record->main;
    return line_seek(&record->side, &record->tree, record->start, node, error) ? &record->side
                                                                               : NULL;
}

const tertius_position *record_position_at(tertius_record *record, tertius_node node,
                                           tertius_error *error)
{
    const Line *line = line_to(record, node, error);
    return line ? line->position : NULL;
}

tertius_node record_add(tertius_record *record, tertius_node parent, tertius_move move,
                        tertius_error *error)
{
    Line *line = line_to(record, parent, error);
    return line && line_extend(line, &record->tree, move, error) ? line_end(line) : TERTIUS_NO_NODE;
}

/* Play may go on past a draw by rule, and then the game is unfinished again. */
static bool note_outcome(tertius_record *record, tertius_error *error)
{
    tertius_outcome outcome = tertius_position_outcome(record->main.position);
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
    tertius_node node = record_add(record, line_end(&record->main), move, error);
    if (!node)
        return false;
    if (record_text_append(&record->tree.nodes[node].comment, comment, error) &&
        note_outcome(record, error))
        return true;
    line_retract(&record->main, &record->tree);
    return false;
}
