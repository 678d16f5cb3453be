/* The tags that a tournament adds to its records, and what is read from them. */
#ifndef TERTIUS_MATCH_TAGS_H
#define TERTIUS_MATCH_TAGS_H

#include <tertius/record.h>

#define TAG_TOURNAMENT "Tournament"    /* a hash of all that decides its games */
#define TAG_ROUND_GAMES "RoundGames"   /* how many games make a round whole */
#define TAG_FIRST_ENGINE "FirstEngine" /* the one that an SPRT tests */
#define TAG_SETTINGS "Settings"        /* its arguments, for -resume */

#define ADJUDICATION "adjudication"
#define FAULT_TIME "time-forfeit"
#define FAULT_ILLEGAL_MOVE "illegal-move"
#define FAULT_CRASH "crash"

#define BOOK_COMMENT "book" /* on each move of the opening */

enum { RULE_SET_SIZE = 64 };

extern const char *const SEAT_TAGS[TERTIUS_PLAYERS];
extern const char *const FORFEIT_TAGS[TERTIUS_PLAYERS];
extern const char *const FINGERPRINT_TAGS[TERTIUS_PLAYERS];

/* Whether a record gives this text back unchanged. */
bool tags_keep_as_given(const char *value);

/* For a value that is known to be good. */
void tags_put(tertius_record *record, const char *name, const char *value);

/* Such as "classic" or "reale+960". */
void tags_rule_set(const tertius_record *record, char name[RULE_SET_SIZE]);

#endif
