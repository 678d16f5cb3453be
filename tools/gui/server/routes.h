/* What the page can ask for under api/. page/backend.js is the other side. */
#ifndef TERTIUS_GUI_ROUTES_H
#define TERTIUS_GUI_ROUTES_H

#include "app.h"
#include "archive.h"
#include "call.h"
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
    Archive *archive;
    _Atomic(json_t *) opened; /* the listing of the command line's file, for the first window */
    atomic_llong newest_window;
} Services;

bool services_start(Services *services, const AppSpec *spec, tertius_error *error);
void services_end(Services *services);
bool services_is_newest_window(Services *services, const json_t *fields);

const Route *route_named(const char *name);

#endif
