#include "app.h"

#include "assets.h"
#include "fields.h"
#include "routes.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    HTTP_OK = 200,
    HTTP_BAD_REQUEST = 400,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_BAD_METHOD = 405,
    HTTP_CONFLICT = 409,
    HTTP_TOO_LARGE = 413,
    HTTP_SERVER_ERROR = 500
};

struct App {
    char *token;
    int port;
    Services services;
};

App *app_new(const AppSpec *spec, tertius_error *error)
{
    App *app = calloc(1, sizeof *app);
    if (!app || !(app->token = strdup(spec->token))) {
        free(app);
        out_of_memory(error);
        return NULL;
    }
    app->port = spec->port;
    if (!services_start(&app->services, spec, error)) {
        app_free(app);
        return NULL;
    }
    return app;
}

void app_free(App *app)
{
    if (!app)
        return;
    services_end(&app->services);
    free(app->token);
    free(app);
}

bool app_open(App *app, const char *text, size_t size, tertius_error *error)
{
    RecordText records = {text, size, tertius_variant_name(0), false};
    app->services.opened = shelf_open(app->services.shelf, &records, error);
    return app->services.opened != NULL;
}

static Response json_response(unsigned status, json_t *value)
{
    char *text = answer_text(value);
    const char *body = text ? text : "{\"error\":\"out of memory\"}";
    return (Response){text ? status : HTTP_SERVER_ERROR, "application/json", body, strlen(body),
                      text};
}

static Response failure(unsigned status, const char *message)
{
    return json_response(status, error_json(message));
}

/* Whether `authority` is this server's own name. That defeats DNS rebinding. */
static bool is_own(const App *app, const char *authority)
{
    static const char *const names[] = {"127.0.0.1", "localhost"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        char own[32];
        snprintf(own, sizeof own, "%s:%d", names[i], app->port);
        if (strcasecmp(authority, own) == 0 ||
            (app->port == 80 && strcasecmp(authority, names[i]) == 0))
            return true;
    }
    return false;
}

static bool is_own_origin(const App *app, const char *origin)
{
    static const char scheme[] = "http://";
    return strncmp(origin, scheme, strlen(scheme)) == 0 && is_own(app, origin + strlen(scheme));
}

/* What follows "/TOKEN/", or NULL. It takes the same time however much of a guess is right. */
static const char *after_token(const App *app, const char *path)
{
    size_t length = strlen(app->token);
    if (strlen(path) < length + 2 || path[0] != '/' || path[length + 1] != '/')
        return NULL;
    unsigned difference = 0;
    for (size_t i = 0; i < length; i++)
        difference |= (unsigned char)(path[i + 1] ^ app->token[i]);
    return difference == 0 ? path + length + 2 : NULL;
}

bool app_admits(const App *app, const Request *request, Response *refusal)
{
    _Static_assert(BODY_LIMIT == 32 << 20, "the message below states the limit");
    if (!request->host || !is_own(app, request->host))
        *refusal = failure(HTTP_FORBIDDEN, "the Host header names another server");
    else if (request->origin && !is_own_origin(app, request->origin))
        *refusal = failure(HTTP_FORBIDDEN, "the request comes from a foreign Origin");
    else if (!after_token(app, request->path))
        *refusal = failure(HTTP_FORBIDDEN, "open the whole address that tertius-gui printed");
    else if (request->size > BODY_LIMIT)
        *refusal = failure(HTTP_TOO_LARGE, "the body is larger than 32 MiB");
    else
        return true;
    return false;
}

static Response serve_asset(const char *method, const char *name)
{
    for (const Asset *asset = page_assets; asset->name; asset++) {
        if (strcmp(asset->name, *name ? name : "index.html") != 0)
            continue;
        if (strcmp(method, "GET") != 0 && strcmp(method, "HEAD") != 0)
            return failure(HTTP_BAD_METHOD, "the page is fetched with GET");
        return (Response){HTTP_OK, asset->type, (const char *)asset->bytes, asset->size, NULL};
    }
    return failure(HTTP_NOT_FOUND, "there is no such page");
}

static Response answer_call(App *app, const Route *route, const Call *call)
{
    if (route->newest_window_only && !services_is_newest_window(&app->services, call->fields))
        return failure(HTTP_CONFLICT, "a newer window has taken over");
    json_t *answer = route->answer(call);
    if (answer)
        return json_response(HTTP_OK, answer);
    tertius_error_code code = call->error->code;
    bool ours = code == TERTIUS_ERROR_MEMORY || code == TERTIUS_ERROR_IO;
    return failure(ours ? HTTP_SERVER_ERROR : HTTP_BAD_REQUEST, call->error->message);
}

static Response call_route(App *app, const char *name, const Request *request)
{
    const Route *route = route_named(name);
    if (!route)
        return failure(HTTP_NOT_FOUND, "there is no such route");
    if (strcmp(request->method, "POST") != 0)
        return failure(HTTP_BAD_METHOD, "routes are called with POST");
    tertius_error error;
    Call call = {.services = &app->services, .shelf = app->services.shelf, .error = &error};
    Response response = call_read_body(&call, request->body, request->size)
                            ? answer_call(app, route, &call)
                            : failure(HTTP_BAD_REQUEST, error.message);
    json_decref(call.fields);
    return response;
}

Response app_handle(App *app, const Request *request)
{
    static const char api[] = "api/";
    Response refusal;
    if (!app_admits(app, request, &refusal))
        return refusal;
    const char *name = after_token(app, request->path);
    if (strncmp(name, api, strlen(api)) == 0)
        return call_route(app, name + strlen(api), request);
    return serve_asset(request->method, name);
}
