#include "fields.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

const char *field_text(const json_t *fields, const char *name, tertius_error *error)
{
    const char *text = json_string_value(json_object_get(fields, name));
    if (!text)
        refuse(error, "\"%s\" must be a string", name);
    return text;
}

bool field_integer(const json_t *fields, const char *name, int64_t min, int64_t max, int64_t *value,
                   tertius_error *error)
{
    const json_t *field = json_object_get(fields, name);
    *value = json_integer_value(field);
    if (json_is_integer(field) && *value >= min && *value <= max)
        return true;
    return refuse(error, "\"%s\" must be a whole number from %" PRId64 " to %" PRId64, name, min,
                  max);
}

bool field_flag(const json_t *fields, const char *name)
{
    return json_is_true(json_object_get(fields, name));
}

static json_t *latin1_json(const unsigned char *bytes, size_t size)
{
    unsigned char *utf8 = malloc(2 * size + 1);
    if (!utf8)
        return NULL;
    size_t length = 0;
    for (size_t i = 0; i < size; i++) {
        if (bytes[i] >= 0x80)
            utf8[length++] = 0xC0 | bytes[i] >> 6;
        utf8[length++] = bytes[i] >= 0x80 ? bytes[i] & 0xBF : bytes[i];
    }
    json_t *string = json_stringn((const char *)utf8, length);
    free(utf8);
    return string;
}

json_t *bytes_json(const char *bytes, size_t size)
{
    json_t *string = json_stringn(size > 0 ? bytes : "", size);
    return string ? string : latin1_json((const unsigned char *)bytes, size);
}

json_t *text_json(const char *text)
{
    return bytes_json(text, strlen(text));
}

json_t *error_json(const char *message)
{
    return json_pack("{so}", "error", text_json(message));
}
