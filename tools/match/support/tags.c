#include "match/support/tags.h"

#include "match/support/allocate.h"
#include "match/support/hash.h"

#include <string.h>

const char *const SEAT_TAGS[TERTIUS_PLAYERS] = {"White", "Red", "Black"};
const char *const FORFEIT_TAGS[TERTIUS_PLAYERS] = {"WhiteForfeit", "RedForfeit", "BlackForfeit"};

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

static uint64_t hash_tag(uint64_t hash, const tertius_record *record, const char *name)
{
    return hash_text(hash, tertius_record_tag(record, name));
}

static uint64_t event_key(const tertius_record *record)
{
    if (tertius_record_tag(record, TAG_TOURNAMENT))
        return hash_tag(0, record, TAG_TOURNAMENT);
    return hash_tag(hash_tag(hash_tag(1, record, "Event"), record, "Site"), record, "Variant");
}

uint64_t tags_game_key(const tertius_record *record)
{
    static const char *const names[] = {"Round", "White", "Red", "Black", "Result", "FEN"};
    uint64_t hash = event_key(record);
    for (size_t i = 0; i < LENGTH_OF(names); i++)
        hash = hash_tag(hash, record, names[i]);
    /* A tournament's game that was played again, move for move, tells nothing new. */
    if (!tertius_record_tag(record, TAG_TOURNAMENT))
        hash = hash_tag(hash, record, "Date");
    for (size_t i = 0; i < tertius_record_length(record); i++)
        hash = hash_number(hash, tertius_record_move(record, i));
    return hash;
}

uint64_t tags_round_key(const tertius_record *record)
{
    const char *round = tertius_record_tag(record, "Round");
    if (strchr("?-", round[0]))
        return tags_game_key(record);
    uint64_t hash = event_key(record);
    for (; *round && *round != '.'; round++) /* "7.2" is the second game of round 7 */
        hash = hash_number(hash, (unsigned char)*round);
    return hash;
}
