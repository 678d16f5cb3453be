#include "routes.h"

#include "chess_routes.h"
#include "fields.h"
#include "records.h"

bool services_start(Services *services, const AppSpec *spec, tertius_error *error)
{
    json_object_seed(0); /* before any thread uses the library */
    services->roster = spec->roster;
    services->shelf = shelf_new();
    services->store = store_open(spec->state_directory);
    services->archive = archive_new(spec->games_directory);
    if (!services->shelf || !services->store || !services->archive)
        return out_of_memory(error);
    for (int i = 0; i < SLOTS; i++) {
        if (!(services->slots[i] = slot_new(spec->roster, error)))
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
    archive_free(services->archive);
    json_decref(services->opened);
}

bool services_is_newest_window(Services *services, const json_t *fields)
{
    const json_t *window = json_object_get(fields, "window");
    return json_is_integer(window) && json_integer_value(window) == services->newest_window;
}

static json_t *hello(const Call *call)
{
    Services *services = call->services;
    json_int_t window = ++services->newest_window;
    const char *warning = store_warning(services->store);
    const char *folder = archive_folder(services->archive);
    return json_pack(
        "{sI so so so so? so? so?}", "window", window, "engines", roster_json(services->roster),
        "saved", store_load(services->store), "oldStates", store_old_states(services->store),
        "opened", atomic_exchange(&services->opened, NULL), "warning",
        warning ? text_json(warning) : NULL, "folder", folder ? text_json(folder) : NULL);
}

static json_t *save(const Call *call)
{
    const json_t *state = json_object_get(call->fields, "state");
    bool saved = json_is_object(state) ? store_save(call->services->store, state, call->error)
                                       : refuse(call->error, "\"state\" must be an object");
    return saved ? json_object() : NULL;
}

static json_t *retire(const Call *call)
{
    store_retire_old_states(call->services->store);
    return json_object();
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

static json_t *list_games(const Call *call)
{
    return json_pack("{so}", "games", archive_list(call->services->archive, call->error));
}

static json_t *load_game(const Call *call)
{
    const char *name = field_text(call->fields, "name", call->error);
    return name ? archive_load(call->services->archive, name, call->error) : NULL;
}

static json_t *keep_game(const Call *call)
{
    const char *name = field_text(call->fields, "name", call->error);
    json_t *written =
        name ? written_json(json_object_get(call->fields, "record"), call->error) : NULL;
    if (!written)
        return NULL;
    json_t *stamp =
        archive_keep(call->services->archive, name, json_object_get(call->fields, "stamp"),
                     json_string_value(json_object_get(written, "text")), call->error);
    json_decref(written);
    return json_pack("{so}", "stamp", stamp);
}

static json_t *delete_game(const Call *call)
{
    const char *name = field_text(call->fields, "name", call->error);
    return name && archive_delete(call->services->archive, name, call->error) ? json_object()
                                                                              : NULL;
}

const Route *route_named(const char *name)
{
    static const Route routes[] = {
        {.name = "hello", .answer = hello},
        {.name = "save", .answer = save, .newest_window_only = true},
        {.name = "retire", .answer = retire},
        {.name = "search", .answer = search, .newest_window_only = true},
        {.name = "report", .answer = report, .newest_window_only = true},
        {.name = "stop", .answer = stop},
        {.name = "list", .answer = list_games},
        {.name = "load", .answer = load_game},
        {.name = "keep", .answer = keep_game, .newest_window_only = true},
        {.name = "delete", .answer = delete_game, .newest_window_only = true},
        {0},
    };
    const Route *route = route_among(routes, name);
    return route ? route : route_among(chess_routes, name);
}
