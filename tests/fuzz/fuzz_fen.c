/* The input is "RULES;FEN3". */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    tertius_position *position = take_position(&data, &size);
    if (position)
        exercise(position);
    tertius_position_free(position);
    return 0;
}
