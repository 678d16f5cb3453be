/* The user's choices and what is on the board: one JSON object, in a file that only this server
 * writes. Servers that run at once take board.json, board-2.json and so on. Any thread may call. */
#ifndef TERTIUS_GUI_STORE_H
#define TERTIUS_GUI_STORE_H

#include <jansson.h>
#include <tertius/base.h>

typedef struct Store Store;

/* With no directory, or one that cannot be used, the state lasts until the store is freed. */
Store *store_open(const char *directory);
void store_free(Store *store);

/* What the user should know about the files, or NULL. */
const char *store_warning(const Store *store);

/* JSON's null if nothing is saved. */
json_t *store_load(Store *store);

bool store_save(Store *store, const json_t *state, tertius_error *error);

/* Version 1.0.0 kept its games in gui.json, gui-2.json and so on. This lists what those held when
 * the store was opened, until store_retire_old_states gives them other names. */
json_t *store_old_states(Store *store);
void store_retire_old_states(Store *store);

#endif
