/* What the page can ask for under api/. page/backend.js is the other side. */
#ifndef TERTIUS_GUI_ROUTES_H
#define TERTIUS_GUI_ROUTES_H

#include "shelf.h"
#include "slot.h"
#include "store.h"

#include <stdatomic.h>

enum { SLOTS = 5 }; /* three seats, advice and analysis, and the review of a game */

/* Starts as all zeros. */
typedef struct Services {
    const Roster *roster;
    Slot *slots[SLOTS];
    Shelf *shelf;
    Store *store;
    _Atomic(json_t *) opened; /* the listing of the command line's file, for the first window */
    atomic_llong newest_window;
} Services;

bool services_start(Services *services, const Roster *roster, const char *state_directory,
                    tertius_error *error);
void services_end(Services *services);
bool services_is_newest_window(Services *services, const json_t *fields);

/* A request's body is a JSON object, and for "open" a file's bytes straight after it. */
typedef struct Call {
    Services *services;
    const json_t *fields;
    const char *rest;
    size_t rest_size;
    tertius_error *error;
} Call;

typedef struct Route {
    const char *name;
    bool newest_window_only;
    json_t *(*answer)(const Call *call); /* NULL on failure */
} Route;

const Route *route_named(const char *name);

#endif
