#include "match/support/tags.h"

#include "match/support/allocate.h"

#include <string.h>

const char *const SEAT_TAGS[TERTIUS_PLAYERS] = {"White", "Red", "Black"};
const char *const FORFEIT_TAGS[TERTIUS_PLAYERS] = {"WhiteForfeit", "RedForfeit", "BlackForfeit"};
const char *const FINGERPRINT_TAGS[TERTIUS_PLAYERS] = {"WhiteFingerprint", "RedFingerprint",
                                                       "BlackFingerprint"};

bool tags_keep_as_given(const char *value)
{
    tertius_position *start =
        must_have(tertius_position_new(NULL, false, TERTIUS_STANDARD_ARRANGEMENT, NULL));
    tertius_record *record = must_have(tertius_record_new(start, NULL));
    bool kept = tertius_record_set_tag(record, "White", value, NULL) &&
                strcmp(tertius_record_tag(record, "White"), value) == 0;
    tertius_record_free(record);
    tertius_position_free(start);
    return kept;
}

void tags_put(tertius_record *record, const char *name, const char *value)
{
    must_have(tertius_record_set_tag(record, name, value, NULL) ? record : NULL);
}

void tags_rule_set(const tertius_record *record, char name[RULE_SET_SIZE])
{
    const tertius_position *start = tertius_record_start(record);
    snprintf(name, RULE_SET_SIZE, "%s%s", tertius_position_variant(start),
             tertius_position_is_chess960(start) ? "+960" : "");
}
