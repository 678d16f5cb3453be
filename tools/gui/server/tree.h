/* A record's moves and notes as JSON: the Notes and the `moves` of a GameRecord. */
#ifndef TERTIUS_GUI_TREE_H
#define TERTIUS_GUI_TREE_H

#include <jansson.h>
#include <tertius/record.h>

/* Adds those fields to `game`. */
bool tree_to_json(json_t *game, const tertius_record *record, tertius_error *error);

/* The record must have no moves yet. A move that names no parent follows the one before it. */
bool tree_from_json(tertius_record *record, const json_t *game, tertius_error *error);

#endif
