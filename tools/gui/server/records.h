/* Game records between the library and JSON: GameRecord in page/types.d.ts. */
#ifndef TERTIUS_GUI_RECORDS_H
#define TERTIUS_GUI_RECORDS_H

#include <jansson.h>
#include <tertius/record.h>

enum { TEXT_LIMIT = 32 << 20 }; /* bytes in a file of records */

/* The game of a text that holds exactly one. */
tertius_record *only_record(const char *bytes, size_t size, tertius_error *error);

/* The fault that the reader has just met, with its line. Returns false. */
bool explain_fault(const tertius_reader *reader, tertius_error *error);

/* RecordSummary of page/types.d.ts. */
json_t *summary_json(const tertius_record *record);

json_t *record_json(const tertius_record *record, tertius_error *error);

/* An object of the record's `text` and its `summary`. */
json_t *written_json(const json_t *fields, tertius_error *error);

#endif
