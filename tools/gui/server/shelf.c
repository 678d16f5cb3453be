#include "shelf.h"

#include "fields.h"
#include "records.h"
#include "support/bom.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

typedef struct Contents {
    char *text;
    size_t size;
    char *variant;
    bool chess960;
    json_t *summaries;
} Contents;

struct Shelf {
    pthread_mutex_t lock;
    Contents contents;
};

static void contents_clear(Contents *contents)
{
    free(contents->text);
    free(contents->variant);
    json_decref(contents->summaries);
}

Shelf *shelf_new(void)
{
    Shelf *shelf = calloc(1, sizeof *shelf);
    if (shelf)
        pthread_mutex_init(&shelf->lock, NULL);
    return shelf;
}

void shelf_free(Shelf *shelf)
{
    if (!shelf)
        return;
    contents_clear(&shelf->contents);
    pthread_mutex_destroy(&shelf->lock);
    free(shelf);
}

static tertius_reader *reader_from(const Contents *contents, size_t offset, tertius_error *error)
{
    tertius_reader *reader =
        tertius_reader_from_memory(contents->text + offset, contents->size - offset, error);
    if (reader && !tertius_reader_set_rules(reader, contents->variant, contents->chess960, error)) {
        tertius_reader_free(reader);
        return NULL;
    }
    return reader;
}

static bool add_summary(json_t *summaries, json_t *summary, tertius_error *error)
{
    if (json_array_append_new(summaries, summary) != 0)
        return out_of_memory(error);
    return json_array_size(summaries) <= SHELF_LIMIT ||
           refuse(error, "the text holds more than %d games or positions", SHELF_LIMIT);
}

static json_t *summarise(const tertius_reader *reader, const tertius_record *record,
                         tertius_error *fault)
{
    if (!record) {
        explain_fault(reader, fault);
        return error_json(fault->message);
    }
    json_t *summary = summary_json(record);
    json_object_set_new(summary, "offset", json_integer((json_int_t)tertius_reader_offset(reader)));
    return summary;
}

static const char *fault_of(const json_t *summary)
{
    return json_string_value(json_object_get(summary, "error"));
}

static bool list_games(Contents *contents, tertius_error *error)
{
    tertius_reader *reader = reader_from(contents, 0, error);
    bool sound = reader != NULL, any_game = false;
    while (sound) {
        tertius_record *record;
        tertius_read_status status = tertius_reader_next(reader, &record, error);
        if (status == TERTIUS_READ_END)
            break;
        any_game |= record != NULL;
        sound = status != TERTIUS_READ_FAILED &&
                add_summary(contents->summaries, summarise(reader, record, error), error);
        tertius_record_free(record);
    }
    tertius_reader_free(reader);
    if (!sound || any_game)
        return sound;
    const char *fault = fault_of(json_array_get(contents->summaries, 0));
    return refuse(error, "%s", fault ? fault : "the text holds no game and no FEN3");
}

json_t *shelf_open(Shelf *shelf, const RecordText *text, tertius_error *error)
{
    Contents contents = {malloc(text->size + 1), text->size, strdup(text->variant), text->chess960,
                         json_array()};
    json_t *listing = NULL;
    if (!contents.text || !contents.variant) {
        out_of_memory(error);
    } else {
        memcpy(contents.text, text->bytes, text->size);
        if (list_games(&contents, error))
            listing = json_deep_copy(contents.summaries);
    }
    if (listing) {
        pthread_mutex_lock(&shelf->lock);
        Contents old = shelf->contents;
        shelf->contents = contents;
        contents = old;
        pthread_mutex_unlock(&shelf->lock);
    }
    contents_clear(&contents);
    return listing;
}

/* The reader counts UTF-16 as UTF-8, so there an offset leads nowhere, and games are counted. */
static tertius_reader *reader_at_game(const Contents *contents, size_t index, size_t offset,
                                      tertius_error *error)
{
    Bom bom = bom_at(contents->text, contents->size);
    if (bom == BOM_NONE || bom == BOM_UTF8)
        return reader_from(contents, offset, error);
    tertius_reader *reader = reader_from(contents, 0, error);
    for (tertius_record *passed; reader && index > 0; index--) {
        if (tertius_reader_next(reader, &passed, error) == TERTIUS_READ_FAILED) {
            tertius_reader_free(reader);
            return NULL;
        }
        tertius_record_free(passed);
    }
    return reader;
}

static json_t *read_game(const Contents *contents, size_t index, tertius_error *error)
{
    const json_t *summary = json_array_get(contents->summaries, index);
    const json_t *place = json_object_get(summary, "offset");
    if (!place) {
        refuse(error, "%s", fault_of(summary) ? fault_of(summary) : "there is no such game");
        return NULL;
    }
    tertius_reader *reader =
        reader_at_game(contents, index, (size_t)json_integer_value(place), error);
    tertius_record *record = NULL;
    if (reader)
        tertius_reader_next(reader, &record, error);
    json_t *game = record ? record_json(record, error) : NULL;
    tertius_record_free(record);
    tertius_reader_free(reader);
    return game;
}

json_t *shelf_game(Shelf *shelf, size_t index, tertius_error *error)
{
    pthread_mutex_lock(&shelf->lock);
    json_t *game = read_game(&shelf->contents, index, error);
    pthread_mutex_unlock(&shelf->lock);
    return game;
}
