/* One question from the page, and the function that answers it. */
#ifndef TERTIUS_GUI_CALL_H
#define TERTIUS_GUI_CALL_H

#include "shelf.h"

/* A request's body is a JSON object, and for some routes a file's bytes straight after it. */
typedef struct Call {
    struct Services *services; /* NULL in the browser */
    Shelf *shelf;
    json_t *fields;
    const char *rest;
    size_t rest_size;
    tertius_error *error;
} Call;

typedef struct Route {
    const char *name;
    bool newest_window_only;
    json_t *(*answer)(const Call *call); /* NULL on failure */
} Route;

/* Fills in `fields`, which the caller must release, and `rest`. */
bool call_read_body(Call *call, const char *body, size_t size);

/* The last of `routes` has no name. NULL if none has this one. */
const Route *route_among(const Route *routes, const char *name);

/* The caller frees it. Releases the answer. */
char *answer_text(json_t *answer);

#endif
