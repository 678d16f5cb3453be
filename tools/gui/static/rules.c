/* The server's routes for positions and records, for a page that has no server. rules-worker.js
 * is the other side. */
#include "gui/server/chess_routes.h"
#include "gui/server/fields.h"
#include "gui/server/records.h"
#include "gui/server/report.h"
#include "gui/server/view.h"

#include <stdlib.h>

static json_t *read_only_record(const Call *call)
{
    tertius_record *record = only_record(call->rest, call->rest_size, call->error);
    json_t *game = record ? record_json(record, call->error) : NULL;
    tertius_record_free(record);
    return game;
}

/* The report that an engine's `infos` make about the position of a Line. */
static json_t *digest(const Call *call)
{
    tertius_position *position = line_from_json(call->fields, call->error);
    const json_t *infos = json_object_get(call->fields, "infos");
    if (!position)
        return NULL;
    Report report = {0};
    for (size_t i = 0; i < json_array_size(infos); i++) {
        const char *line = json_string_value(json_array_get(infos, i));
        UciInfo info;
        if (line && uci_parse_info(line, &info))
            report_add(&report, &info, position);
    }
    json_t *answer = report_json(&report);
    report_clear(&report);
    tertius_position_free(position);
    return answer;
}

static json_t *answer_call(const char *name, const Call *call)
{
    static const Route routes[] = {
        {.name = "parse", .answer = read_only_record},
        {.name = "digest", .answer = digest},
        {0},
    };
    const Route *route = route_among(routes, name);
    if (route || (route = route_among(chess_routes, name)))
        return route->answer(call);
    refuse(call->error, "there is no such route");
    return NULL;
}

/* JSON text for the caller to free, or NULL if memory is short. A failure has the field `error`. */
char *rules_answer(const char *route, const char *body, size_t size)
{
    static Shelf *shelf;
    if (!shelf && !(shelf = shelf_new()))
        return NULL;
    tertius_error error;
    Call call = {.shelf = shelf, .error = &error};
    json_t *answer = call_read_body(&call, body, size) ? answer_call(route, &call) : NULL;
    json_decref(call.fields);
    return answer_text(answer ? answer : error_json(error.message));
}
