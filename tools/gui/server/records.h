/* Game records between the library and JSON: GameRecord in page/types.d.ts. */
#ifndef TERTIUS_GUI_RECORDS_H
#define TERTIUS_GUI_RECORDS_H

#include <jansson.h>
#include <tertius/record.h>

json_t *tags_json(const tertius_record *record);
json_t *record_json(const tertius_record *record, tertius_error *error);

/* The record as a JSON string of PGN. */
json_t *record_text_from_json(const json_t *fields, tertius_error *error);

#endif
