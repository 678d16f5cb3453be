#include "records.h"

#include "fields.h"
#include "tree.h"
#include "view.h"

#include <inttypes.h>
#include <stdlib.h>
#include <strings.h>

bool explain_fault(const tertius_reader *reader, tertius_error *error)
{
    return refuse(error, "line %" PRIu64 ": %s", tertius_reader_line(reader), error->message);
}

tertius_record *only_record(const char *bytes, size_t size, tertius_error *error)
{
    tertius_reader *reader = tertius_reader_from_memory(bytes, size, error);
    if (!reader)
        return NULL;
    tertius_record *record, *second = NULL;
    if (tertius_reader_next(reader, &record, error) == TERTIUS_READ_END) {
        refuse(error, "the file holds no game");
    } else if (!record) {
        explain_fault(reader, error);
    } else if (tertius_reader_next(reader, &second, NULL) != TERTIUS_READ_END) {
        refuse(error, "the file holds more than one game: open it as a file");
        tertius_record_free(record);
        record = NULL;
    }
    tertius_record_free(second);
    tertius_reader_free(reader);
    return record;
}

static json_t *tags_json(const tertius_record *record)
{
    json_t *tags = json_object();
    const char *name;
    for (size_t i = 0; (name = tertius_record_tag_name(record, i)); i++)
        json_object_set_new(tags, name, text_json(tertius_record_tag(record, name)));
    return tags;
}

json_t *summary_json(const tertius_record *record)
{
    return json_pack("{so sI}", "tags", tags_json(record), "plies",
                     (json_int_t)tertius_record_length(record));
}

static json_t *recorded_ending(const tertius_record *record)
{
    const tertius_position *last = tertius_record_position(record);
    const char *reason = tertius_record_tag(record, "Termination");
    int half_points[TERTIUS_PLAYERS];
    if (!tertius_record_result(record, half_points))
        return outcome_json(last);
    tertius_ending ending = tertius_position_outcome(last).ending;
    if (!reason)
        reason = ending == TERTIUS_ONGOING ? "" : tertius_ending_name(ending);
    return ending_json(reason, half_points);
}

json_t *record_json(const tertius_record *record, tertius_error *error)
{
    json_t *game = start_json(tertius_record_start(record));
    json_object_set_new(game, "tags", tags_json(record));
    json_object_set_new(game, "ending", recorded_ending(record));
    if (tree_to_json(game, record, error))
        return game;
    json_decref(game);
    return NULL;
}

/* These tags follow from the game, whatever the record that it came from said. */
static bool is_derived(const char *name)
{
    static const char *const derived[] = {"Variant", "Chess960", "FEN", "Result", "Termination"};
    for (size_t i = 0; i < sizeof derived / sizeof *derived; i++) {
        if (strcasecmp(name, derived[i]) == 0)
            return true;
    }
    return false;
}

static bool set_tags(tertius_record *record, json_t *tags, tertius_error *error)
{
    for (void *tag = json_object_iter(tags); tag; tag = json_object_iter_next(tags, tag)) {
        const char *name = json_object_iter_key(tag);
        const char *value = field_text(tags, name, error);
        if (!value || (!is_derived(name) && !tertius_record_set_tag(record, name, value, error)))
            return false;
    }
    return true;
}

static bool set_ending(tertius_record *record, const json_t *ending, tertius_error *error)
{
    if (!json_is_object(ending))
        return true;
    const char *reason = field_text(ending, "reason", error);
    if (!reason)
        return false;
    int half_points[TERTIUS_PLAYERS];
    for (size_t player = 0; player < TERTIUS_PLAYERS; player++) {
        double points =
            json_number_value(json_array_get(json_object_get(ending, "points"), player));
        if (points < 0 || points > 2)
            return refuse(error, "a player's points must be from 0 to 2");
        half_points[player] = (int)(2 * points);
    }
    char result[TERTIUS_POINTS_TEXT_SIZE];
    tertius_points_text(half_points, result);
    return tertius_record_set_tag(record, "Result", result, error) &&
           (!*reason || tertius_record_set_tag(record, "Termination", reason, error));
}

static json_t *text_of(const tertius_record *record)
{
    size_t length = tertius_record_text(record, NULL, 0);
    char *text = malloc(length + 1);
    if (!text)
        return NULL;
    tertius_record_text(record, text, length + 1);
    json_t *string = bytes_json(text, length);
    free(text);
    return string;
}

json_t *written_json(const json_t *fields, tertius_error *error)
{
    tertius_position *start = start_from_json(fields, error);
    tertius_record *record = start ? tertius_record_new(start, error) : NULL;
    bool made = record && set_tags(record, json_object_get(fields, "tags"), error) &&
                tree_from_json(record, fields, error) &&
                set_ending(record, json_object_get(fields, "ending"), error);
    json_t *written =
        made ? json_pack("{so so}", "text", text_of(record), "summary", summary_json(record))
             : NULL;
    tertius_record_free(record);
    tertius_position_free(start);
    return written;
}
