/* From the tags that were read to a record that is ready for its moves. */
#ifndef TERTIUS_RECORD_SETUP_H
#define TERTIUS_RECORD_SETUP_H

#include "record/tags.h"

typedef struct RecordRules {
    const char *variant;
    bool chess960;
} RecordRules;

/* `rules` hold unless the tags name others. */
tertius_record *record_from_tags(const Tags *tags, RecordRules rules, tertius_error *error);

#endif
