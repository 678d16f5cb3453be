#include "match/support/keys.h"

#include "common/hash.h"
#include "match/support/allocate.h"
#include "match/support/tags.h"

#include <string.h>

static uint64_t hash_tag(uint64_t hash, const tertius_record *record, const char *name)
{
    return hash_text(hash, tertius_record_tag(record, name));
}

static uint64_t event_key(const tertius_record *record)
{
    if (tertius_record_tag(record, TAG_TOURNAMENT))
        return hash_tag(0, record, TAG_TOURNAMENT);
    return hash_tag(hash_tag(1, record, "Event"), record, "Site");
}

static uint64_t play_key(const tertius_record *record)
{
    uint64_t hash = hash_tag(hash_tag(0, record, "FEN"), record, "Result");
    for (size_t i = 0; i < tertius_record_length(record); i++)
        hash = hash_number(hash, tertius_record_move(record, i));
    return hash;
}

static uint64_t game_key(const tertius_record *record, uint64_t play)
{
    uint64_t hash = hash_tag(hash_number(event_key(record), play), record, "Round");
    for (int seat = 0; seat < TERTIUS_PLAYERS; seat++)
        hash = hash_tag(hash, record, SEAT_TAGS[seat]);
    /* A tournament's game that was played again, move for move, tells nothing new. */
    return tertius_record_tag(record, TAG_TOURNAMENT) ? hash : hash_tag(hash, record, "Date");
}

static uint64_t round_key(const tertius_record *record, uint64_t game)
{
    const char *round = tertius_record_tag(record, "Round");
    if (strchr("?-", round[0]))
        return game;
    uint64_t hash = event_key(record);
    for (; *round && *round != '.'; round++) /* "7.2" is the second game of round 7 */
        hash = hash_number(hash, (unsigned char)*round);
    return hash;
}

static bool is_book_move(const tertius_record *record, size_t index)
{
    const char *comment = tertius_record_comment(record, index);
    return comment && strcmp(comment, BOOK_COMMENT) == 0;
}

/* We comment every move, so a game of ours with no comment has lost its marks for the book. */
static bool shows_opening(const tertius_record *record)
{
    return is_book_move(record, 0) || tertius_record_tag(record, "FEN") ||
           (tertius_record_tag(record, TAG_TOURNAMENT) && tertius_record_comment(record, 0));
}

uint64_t keys_opening(const tertius_record *record)
{
    if (!shows_opening(record))
        return KEY_UNKNOWN;
    tertius_position *position =
        must_have(tertius_position_copy(tertius_record_start(record), NULL));
    for (size_t i = 0; is_book_move(record, i); i++)
        must_play(position, tertius_record_move(record, i));
    uint64_t key = hash_number(0, tertius_position_key(position));
    tertius_position_free(position);
    return key;
}

GameKeys keys_of(const tertius_record *record)
{
    uint64_t play = play_key(record), game = game_key(record, play);
    return (GameKeys){game, round_key(record, game),
                      tertius_record_length(record) > 0 ? play : KEY_UNKNOWN, keys_opening(record)};
}
