#include "routes.h"

#include "app.h"
#include "fields.h"
#include "records.h"
#include "view.h"

#include <string.h>

bool services_start(Services *services, const Roster *roster, const char *state_directory,
                    tertius_error *error)
{
    json_object_seed(0); /* before any thread uses the library */
    services->roster = roster;
    services->shelf = shelf_new();
    services->store = store_open(state_directory);
    if (!services->shelf || !services->store)
        return out_of_memory(error);
    for (int i = 0; i < SLOTS; i++) {
        if (!(services->slots[i] = slot_new(roster, error)))
            return false;
    }
    return true;
}

void services_end(Services *services)
{
    for (int i = 0; i < SLOTS; i++)
        slot_free(services->slots[i]);
    shelf_free(services->shelf);
    store_free(services->store);
    json_decref(services->opened);
}

bool services_is_newest_window(Services *services, const json_t *fields)
{
    const json_t *window = json_object_get(fields, "window");
    return json_is_integer(window) && json_integer_value(window) == services->newest_window;
}

static json_t *cells_json(void)
{
    json_t *cells = json_array();
    for (int cell = 0; cell < TERTIUS_CELLS; cell++)
        json_array_append_new(cells, json_string(tertius_cell_name(cell)));
    return cells;
}

static json_t *variants_json(void)
{
    json_t *variants = json_array();
    const char *name;
    for (size_t i = 0; (name = tertius_variant_name(i)); i++) {
        tertius_position *shuffled = tertius_position_new(name, true, 0, NULL);
        json_array_append_new(variants,
                              json_pack("{ss sb}", "name", name, "chess960", shuffled != NULL));
        tertius_position_free(shuffled);
    }
    return variants;
}

static json_t *hello(Services *services, const json_t *fields, tertius_error *error)
{
    (void)fields;
    (void)error;
    json_int_t window = ++services->newest_window;
    const char *warning = store_warning(services->store);
    return json_pack("{sI si so so so so so? so?}", "window", window, "bodyLimit", BODY_LIMIT,
                     "cells", cells_json(), "variants", variants_json(), "engines",
                     roster_json(services->roster), "saved", store_load(services->store), "opened",
                     atomic_exchange(&services->opened, NULL), "warning",
                     warning ? text_json(warning) : NULL);
}

static json_t *save(Services *services, const json_t *fields, tertius_error *error)
{
    const json_t *state = json_object_get(fields, "state");
    bool saved = json_is_object(state) ? store_save(services->store, state, error)
                                       : refuse(error, "\"state\" must be an object");
    return saved ? json_object() : NULL;
}

static json_t *start(Services *services, const json_t *fields, tertius_error *error)
{
    (void)services;
    int64_t arrangement, first;
    bool chess960 = field_flag(fields, "chess960");
    const char *variant = field_text(fields, "variant", error);
    if (!variant || !field_integer(fields, "arrangement", 0, 959, &arrangement, error) ||
        !field_integer(fields, "first", 0, TERTIUS_PLAYERS - 1, &first, error))
        return NULL;
    tertius_position *position = tertius_position_new(variant, chess960, (int)arrangement, error);
    if (!position)
        return NULL;
    char fen[TERTIUS_FEN_SIZE];
    tertius_position_fen(position, fen);
    fen[strcspn(fen, " ") + 1] = "wrb"[first];
    json_t *answer = start_json(position);
    json_object_set_new(answer, "fen", json_string(fen));
    tertius_position_free(position);
    return answer;
}

static json_t *position(Services *services, const json_t *fields, tertius_error *error)
{
    (void)services;
    tertius_position *reached = line_from_json(fields, error);
    json_t *view = reached ? view_json(reached) : NULL;
    tertius_position_free(reached);
    return view;
}

static Slot *slot_of(Services *services, const json_t *fields, tertius_error *error)
{
    int64_t slot;
    return field_integer(fields, "slot", 0, SLOTS - 1, &slot, error) ? services->slots[slot] : NULL;
}

static json_t *search(Services *services, const json_t *fields, tertius_error *error)
{
    Slot *slot = slot_of(services, fields, error);
    Job *job = slot ? job_new(fields, services->roster, error) : NULL;
    return job ? json_pack("{sI}", "id", (json_int_t)slot_start(slot, job)) : NULL;
}

static json_t *report(Services *services, const json_t *fields, tertius_error *error)
{
    int64_t id, seen;
    Slot *slot = slot_of(services, fields, error);
    if (!slot || !field_integer(fields, "id", 1, INT64_MAX, &id, error) ||
        !field_integer(fields, "seen", 0, INT64_MAX, &seen, error))
        return NULL;
    return slot_report(slot, id, seen);
}

static json_t *stop(Services *services, const json_t *fields, tertius_error *error)
{
    int64_t id;
    Slot *slot = slot_of(services, fields, error);
    if (!slot || !field_integer(fields, "id", 1, INT64_MAX, &id, error))
        return NULL;
    slot_stop(slot, id);
    return json_object();
}

static json_t *open_text(Services *services, const char *text, size_t size, tertius_error *error)
{
    json_t *records = shelf_open(services->shelf, text, size, error);
    return records ? json_pack("{so}", "records", records) : NULL;
}

static json_t *read_game(Services *services, const json_t *fields, tertius_error *error)
{
    int64_t index;
    if (!field_integer(fields, "index", 0, SHELF_LIMIT - 1, &index, error))
        return NULL;
    return shelf_game(services->shelf, (size_t)index, error);
}

static json_t *write_game(Services *services, const json_t *fields, tertius_error *error)
{
    (void)services;
    json_t *text = record_text_from_json(fields, error);
    return text ? json_pack("{so}", "text", text) : NULL;
}

const Route *route_named(const char *name)
{
    static const Route routes[] = {
        {.name = "hello", .answer = hello},
        {.name = "save", .answer = save, .newest_window_only = true},
        {.name = "start", .answer = start},
        {.name = "position", .answer = position},
        {.name = "search", .answer = search, .newest_window_only = true},
        {.name = "report", .answer = report, .newest_window_only = true},
        {.name = "stop", .answer = stop},
        {.name = "open", .answer_text = open_text},
        {.name = "read", .answer = read_game, .newest_window_only = true},
        {.name = "write", .answer = write_game},
    };
    for (size_t i = 0; i < sizeof routes / sizeof *routes; i++) {
        if (strcmp(routes[i].name, name) == 0)
            return &routes[i];
    }
    return NULL;
}
