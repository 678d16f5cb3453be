/* What a tournament is to play: it follows from the settings, and does not change during a run. */
#ifndef TERTIUS_MATCH_PLAN_H
#define TERTIUS_MATCH_PLAN_H

#include "match/game/fingerprint.h"
#include "match/tournament/openings.h"
#include "match/tournament/schedule.h"

typedef struct Pairing {
    int64_t round; /* from 0 */
    Seating seating;
} Pairing;

typedef struct Plan {
    const Config *config;
    Openings openings;
    Schedule schedule;
    Fingerprint fingerprints[MAX_ENTRANTS]; /* as the run began */
    char id[sizeof "0123456789abcdef"];
} Plan;

/* Says on stderr why it fails. Call plan_free either way. */
bool plan_make(Plan *plan, const Config *config);
void plan_free(Plan *plan);

/* Of this shard. */
int64_t plan_game_count(const Plan *plan);
bool plan_includes_round(const Plan *plan, int64_t round);

/* A game's place in the tournament, as a hash. */
uint64_t plan_slot_of_pairing(const Plan *plan, Pairing pairing);
uint64_t plan_slot_of_record(const tertius_record *record);

/* From 0, or -1 if it has none. */
int64_t plan_round_of(const tertius_record *record);

/* Refuses a game of another tournament, and one that another build of an engine played. */
bool plan_admits(const Plan *plan, const tertius_record *record, tertius_error *error);

/* Whether the engine with this number may play on with this fingerprint. */
bool plan_admits_build(const Plan *plan, size_t entrant, const char *fingerprint);

/* Gives the record of an opening the tags of its game. */
void plan_put_tags(const Plan *plan, Pairing pairing, tertius_record *record);

#endif
