/* Records to and from text, for the parts of the record suite. A refusal fails the test. */
#ifndef TESTS_RECORD_TEXTS_H
#define TESTS_RECORD_TEXTS_H

#include "support/positions.h"
#include "support/suite.h"

#include <tertius/record.h>

/* The caller frees what these two give. */
char *text_of(const tertius_record *record);
tertius_record *read_one(const char *text, size_t size);

void require_reads_as(const char *text, size_t size, const char *expected);

/* Compares what follows the tags, as one line. The text must also read back the same. */
void require_movetext(const tertius_record *record, const char *expected);

void add_tree_tests(TCase *test_case);
void add_file_tests(TCase *test_case);

#endif
