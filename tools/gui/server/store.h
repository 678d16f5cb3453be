/* The page's saved state: one JSON object, in a file that only this server writes. Servers that run
 * at once take gui.json, gui-2.json and so on. Any thread may call. */
#ifndef TERTIUS_GUI_STORE_H
#define TERTIUS_GUI_STORE_H

#include <jansson.h>
#include <tertius/base.h>

typedef struct Store Store;

/* With no directory, or one that cannot be used, the state lasts until the store is freed. */
Store *store_open(const char *directory);
void store_free(Store *store);

/* What the user should know about the file, or NULL. */
const char *store_warning(const Store *store);

/* JSON's null if nothing is saved. */
json_t *store_load(Store *store);

bool store_save(Store *store, const json_t *state, tertius_error *error);

#endif
