/* Reading a request's JSON fields, and making JSON of text that comes from outside. */
#ifndef TERTIUS_GUI_FIELDS_H
#define TERTIUS_GUI_FIELDS_H

#include "common/failure.h"

#include <jansson.h>

/* Each fills `error` and returns false. */
#define refuse(error, ...) fail_with(error, TERTIUS_ERROR_INVALID, __VA_ARGS__)
#define out_of_memory(error) fail_with(error, TERTIUS_ERROR_MEMORY, "out of memory")

/* The field's text, or NULL with an error. */
const char *field_text(const json_t *fields, const char *name, tertius_error *error);

bool field_integer(const json_t *fields, const char *name, int64_t min, int64_t max, int64_t *value,
                   tertius_error *error);

/* False if the field is missing. */
bool field_flag(const json_t *fields, const char *name);

/* A JSON string of any bytes: text that is not UTF-8 is taken as Latin-1. */
json_t *text_json(const char *text);
json_t *bytes_json(const char *bytes, size_t size);

/* An object with the one field `error`. */
json_t *error_json(const char *message);

#endif
