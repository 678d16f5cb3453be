#include "call.h"

#include "fields.h"

#include <string.h>

bool call_read_body(Call *call, const char *body, size_t size)
{
    json_error_t parsed;
    call->fields = json_loadb(size > 0 ? body : "", size, JSON_DISABLE_EOF_CHECK, &parsed);
    if (!json_is_object(call->fields))
        return refuse(call->error, "the body does not begin with a JSON object");
    call->rest = body + parsed.position;
    call->rest_size = size - (size_t)parsed.position;
    /* A JSON value that cannot be built sets no error of its own. */
    out_of_memory(call->error);
    return true;
}

const Route *route_among(const Route *routes, const char *name)
{
    while (routes->name && strcmp(routes->name, name) != 0)
        routes++;
    return routes->name ? routes : NULL;
}

char *answer_text(json_t *answer)
{
    char *text = json_dumps(answer, JSON_COMPACT | JSON_REAL_PRECISION(12));
    json_decref(answer);
    return text;
}
