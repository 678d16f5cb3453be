#include "match/cli/json.h"

#include "match/support/allocate.h"

json_t *json_of_estimate(Estimate estimate)
{
    if (estimate.count == 0)
        return json_null();
    return json_pack("{sf sf sI}", "value", estimate.value, "error", estimate.error, "count",
                     (json_int_t)estimate.count);
}

void json_print(json_t *value)
{
    json_dumpf(must_have(value), stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(10));
    putchar('\n');
    json_decref(value);
}
