/* The server without its socket: a request goes in and a response comes out. Any number of threads
 * may hand in requests at once. */
#ifndef TERTIUS_GUI_APP_H
#define TERTIUS_GUI_APP_H

#include "records.h"
#include "roster.h"

enum { BODY_LIMIT = TEXT_LIMIT };

typedef struct App App;

typedef struct AppSpec {
    const char *token; /* the first step of every path */
    int port;
    const Roster *roster;        /* must outlive the app; may be empty */
    const char *state_directory; /* NULL keeps the saved state in memory */
    const char *games_directory; /* with NULL, no game can be kept */
} AppSpec;

/* A header that the request lacks is NULL. */
typedef struct Request {
    const char *method, *path, *host, *origin;
    const char *body; /* need not end in NUL */
    size_t size;
} Request;

typedef struct Response {
    unsigned status;
    const char *type;
    const char *body;
    size_t size;
    char *allocation; /* for the caller to free(); NULL if the body is static */
} Response;

App *app_new(const AppSpec *spec, tertius_error *error);

/* Stops the engines. No request may be in hand. */
void app_free(App *app);

/* Gives the first window the games or positions of this text. */
bool app_open(App *app, const char *text, size_t size, tertius_error *error);

/* Looks at all but the body, so that a refused request's body need not be read. */
bool app_admits(const App *app, const Request *request, Response *refusal);

Response app_handle(App *app, const Request *request);

#endif
