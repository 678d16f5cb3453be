/* What the fuzz targets share. Each defines LLVMFuzzerTestOneInput, for libFuzzer or replay.c. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include <tertius/tertius.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define MUST(condition) ((condition) ? (void)0 : broken(#condition, __FILE__, __LINE__))
_Noreturn void broken(const char *condition, const char *file, int line);

/* A copy with a NUL, and no longer, so that reading past it is caught. The caller frees it. */
char *text_of(const void *data, size_t size);

/* Such a copy of what comes before the next `separator`, which is taken off too. */
char *take_part(const uint8_t **data, size_t *size, char separator);

/* A refusal has a code and one line that says why. */
void check_refusal(const tertius_error *error);

/* Takes off "RULES;FEN3;", as the vectors write them. NULL if the library refuses the position. */
tertius_position *take_position(const uint8_t **data, size_t *size);

/* Whatever position was accepted: its FEN3 and its moves read back, and it can be searched. */
void exercise(const tertius_position *position);

#endif
