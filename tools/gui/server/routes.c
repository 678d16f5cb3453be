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

static json_t *hello(const Call *call)
{
    json_int_t window = ++call->services->newest_window;
    const char *warning = store_warning(call->services->store);
    return json_pack("{sI si so so so so so? so?}", "window", window, "bodyLimit", BODY_LIMIT,
                     "cells", cells_json(), "variants", variants_json(), "engines",
                     roster_json(call->services->roster), "saved",
                     store_load(call->services->store), "opened",
                     atomic_exchange(&call->services->opened, NULL), "warning",
                     warning ? text_json(warning) : NULL);
}

static json_t *save(const Call *call)
{
    const json_t *state = json_object_get(call->fields, "state");
    bool saved = json_is_object(state) ? store_save(call->services->store, state, call->error)
                                       : refuse(call->error, "\"state\" must be an object");
    return saved ? json_object() : NULL;
}

static json_t *start(const Call *call)
{
    int64_t arrangement, first;
    bool chess960 = field_flag(call->fields, "chess960");
    const char *variant = field_text(call->fields, "variant", call->error);
    if (!variant ||
        !field_integer(call->fields, "arrangement", 0, 959, &arrangement, call->error) ||
        !field_integer(call->fields, "first", 0, TERTIUS_PLAYERS - 1, &first, call->error))
        return NULL;
    tertius_position *position =
        tertius_position_new(variant, chess960, (int)arrangement, call->error);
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

static json_t *position(const Call *call)
{
    tertius_position *reached = line_from_json(call->fields, call->error);
    json_t *view = reached ? view_json(reached) : NULL;
    tertius_position_free(reached);
    return view;
}

static Slot *slot_of(const Call *call)
{
    int64_t slot;
    return field_integer(call->fields, "slot", 0, SLOTS - 1, &slot, call->error)
               ? call->services->slots[slot]
               : NULL;
}

static json_t *search(const Call *call)
{
    Slot *slot = slot_of(call);
    Job *job = slot ? job_new(call->fields, call->services->roster, call->error) : NULL;
    return job ? json_pack("{sI}", "id", (json_int_t)slot_start(slot, job)) : NULL;
}

static json_t *report(const Call *call)
{
    int64_t id, seen;
    Slot *slot = slot_of(call);
    if (!slot || !field_integer(call->fields, "id", 1, INT64_MAX, &id, call->error) ||
        !field_integer(call->fields, "seen", 0, INT64_MAX, &seen, call->error))
        return NULL;
    return slot_report(slot, id, seen);
}

static json_t *stop(const Call *call)
{
    int64_t id;
    Slot *slot = slot_of(call);
    if (!slot || !field_integer(call->fields, "id", 1, INT64_MAX, &id, call->error))
        return NULL;
    slot_stop(slot, id);
    return json_object();
}

static json_t *open_text(const Call *call)
{
    RecordText text = {call->rest, call->rest_size,
                       field_text(call->fields, "variant", call->error),
                       field_flag(call->fields, "chess960")};
    json_t *records = text.variant ? shelf_open(call->services->shelf, &text, call->error) : NULL;
    return records ? json_pack("{so}", "records", records) : NULL;
}

static json_t *read_game(const Call *call)
{
    int64_t index;
    if (!field_integer(call->fields, "index", 0, SHELF_LIMIT - 1, &index, call->error))
        return NULL;
    return shelf_game(call->services->shelf, (size_t)index, call->error);
}

static json_t *write_game(const Call *call)
{
    json_t *text = record_text_from_json(call->fields, call->error);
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
        {.name = "open", .answer = open_text, .newest_window_only = true},
        {.name = "read", .answer = read_game, .newest_window_only = true},
        {.name = "write", .answer = write_game},
    };
    for (size_t i = 0; i < sizeof routes / sizeof *routes; i++) {
        if (strcmp(routes[i].name, name) == 0)
            return &routes[i];
    }
    return NULL;
}
