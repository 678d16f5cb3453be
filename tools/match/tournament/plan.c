#include "match/tournament/plan.h"

#include "common/failure.h"
#include "common/hash.h"
#include "match/support/tags.h"
#include "support/integer.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* A rule that is off leaves the hash alone, as stored games need. */
static uint64_t hash_rule(uint64_t hash, const char *name, ScoreRule rule)
{
    if (rule.move_count == 0)
        return hash;
    hash = hash_number(hash_text(hash, name), (uint64_t)rule.move_number);
    return hash_number(hash_number(hash, (uint64_t)rule.move_count), (uint64_t)rule.score);
}

/* It leaves out -rounds, so that a finished tournament can be extended. */
static uint64_t identity(const Config *config, const Openings *openings)
{
    uint64_t hash = hash_text(openings->hash, config->variant);
    hash = hash_number(hash, config->chess960);
    hash = hash_number(hash, config->gauntlet);
    hash = hash_number(hash, (uint64_t)config->adjudication.max_moves);
    hash = hash_rule(hash, "draw", config->adjudication.draw);
    hash = hash_rule(hash, "resign", config->adjudication.resign);
    for (size_t i = 0; i < config->entrant_count; i++)
        hash = hash_number(hash, entrant_hash(&config->entrants[i]));
    return hash;
}

bool plan_make(Plan *plan, const Config *config)
{
    *plan =
        (Plan){.config = config, .schedule = schedule_new(config->entrant_count, config->gauntlet)};
    if (!openings_load(&plan->openings, config))
        return false;
    for (size_t i = 0; i < config->entrant_count; i++)
        fingerprint_update(&plan->fingerprints[i], &config->entrants[i]);
    snprintf(plan->id, sizeof plan->id, "%016" PRIx64, identity(config, &plan->openings));
    return true;
}

void plan_free(Plan *plan)
{
    openings_free(&plan->openings);
    free(plan->schedule.seatings);
}

int64_t plan_game_count(const Plan *plan)
{
    const Config *config = plan->config;
    int64_t rounds =
        (config->rounds - config->shard + config->shard_count - 1) / config->shard_count;
    return rounds * (int64_t)plan->schedule.count;
}

bool plan_includes_round(const Plan *plan, int64_t round)
{
    return round < plan->config->rounds && round % plan->config->shard_count == plan->config->shard;
}

static uint64_t slot_key(int64_t round, const char *const names[TERTIUS_PLAYERS])
{
    uint64_t key = hash_number(0, (uint64_t)round);
    for (int seat = 0; seat < TERTIUS_PLAYERS; seat++)
        key = hash_text(key, names[seat]);
    return key;
}

uint64_t plan_slot_of_pairing(const Plan *plan, Pairing pairing)
{
    const char *names[TERTIUS_PLAYERS];
    for (int seat = 0; seat < TERTIUS_PLAYERS; seat++)
        names[seat] = plan->config->entrants[pairing.seating.entrants[seat]].name;
    return slot_key(pairing.round, names);
}

int64_t plan_round_of(const tertius_record *record)
{
    const char *text = tertius_record_tag(record, "Round");
    int64_t number = 0;
    parse_integer_span(text, strcspn(text, "."), 1, INT64_MAX, &number);
    return number - 1;
}

uint64_t plan_slot_of_record(const tertius_record *record)
{
    const char *names[TERTIUS_PLAYERS];
    for (int seat = 0; seat < TERTIUS_PLAYERS; seat++)
        names[seat] = tertius_record_tag(record, SEAT_TAGS[seat]);
    return slot_key(plan_round_of(record), names);
}

static const Seating *find_seating(const Plan *plan, const tertius_record *record)
{
    int64_t round = plan_round_of(record);
    uint64_t slot = plan_slot_of_record(record);
    for (size_t i = 0; i < plan->schedule.count && round >= 0; i++)
        if (plan_slot_of_pairing(plan, (Pairing){round, plan->schedule.seatings[i]}) == slot)
            return &plan->schedule.seatings[i];
    return NULL;
}

bool plan_admits_build(const Plan *plan, size_t entrant, const char *fingerprint)
{
    return plan->config->allow_changes ||
           strcmp(fingerprint, plan->fingerprints[entrant].text) == 0;
}

bool plan_admits(const Plan *plan, const tertius_record *record, tertius_error *error)
{
    const char *id = tertius_record_tag(record, TAG_TOURNAMENT);
    const Seating *seating = id && strcmp(id, plan->id) == 0 ? find_seating(plan, record) : NULL;
    if (!seating)
        return fail_with(
            error, TERTIUS_ERROR_INVALID,
            "this game is from a different tournament: the engines and their settings, "
            "the rules, the openings, -tournament and the adjudication must all be the same");
    for (int seat = 0; seat < TERTIUS_PLAYERS; seat++) {
        size_t entrant = seating->entrants[seat];
        const char *then = tertius_record_tag(record, FINGERPRINT_TAGS[seat]);
        if (then && !plan_admits_build(plan, entrant, then))
            return fail_with(
                error, TERTIUS_ERROR_INVALID,
                "the %s of %.60s has changed since this game: restore it, name another "
                "file, or add " FLAG_ALLOW_CHANGES " to rate both as one",
                fingerprint_difference(plan->fingerprints[entrant].text, then),
                plan->config->entrants[entrant].name);
    }
    return true;
}

/* Where the seats differ, TimeControl is the first that is timed, and each has a tag of its own. */
static void put_time_controls(tertius_record *record, const Config *config, Seating seating)
{
    static const char *const names[] = {"WhiteTimeControl", "RedTimeControl", "BlackTimeControl"};
    char texts[TERTIUS_PLAYERS][TIME_CONTROL_SIZE];
    for (int seat = TERTIUS_PLAYERS - 1; seat >= 0; seat--) {
        limits_time_control_text(&config->entrants[seating.entrants[seat]].limits, texts[seat]);
        if (strcmp(texts[seat], "-") != 0)
            tags_put(record, "TimeControl", texts[seat]);
    }
    if (strcmp(texts[0], texts[1]) != 0 || strcmp(texts[0], texts[2]) != 0)
        for (int seat = 0; seat < TERTIUS_PLAYERS; seat++)
            tags_put(record, names[seat], texts[seat]);
}

static void put_number(tertius_record *record, const char *name, int64_t number)
{
    char text[24];
    snprintf(text, sizeof text, "%" PRId64, number);
    tags_put(record, name, text);
}

static void put_date(tertius_record *record)
{
    char text[24];
    struct tm today;
    time_t now = time(NULL);
    if (localtime_r(&now, &today) && strftime(text, sizeof text, "%Y.%m.%d", &today))
        tags_put(record, "Date", text);
}

void plan_put_tags(const Plan *plan, Pairing pairing, tertius_record *record)
{
    const Config *config = plan->config;
    tags_put(record, "Event", config->event);
    tags_put(record, "Site", config->site);
    put_date(record);
    put_number(record, "Round", pairing.round + 1);
    for (int seat = 0; seat < TERTIUS_PLAYERS; seat++)
        tags_put(record, SEAT_TAGS[seat], config->entrants[pairing.seating.entrants[seat]].name);
    put_time_controls(record, config, pairing.seating);
    tags_put(record, TAG_TOURNAMENT, plan->id);
    put_number(record, TAG_ROUND_GAMES, (int64_t)plan->schedule.count);
    tags_put(record, TAG_FIRST_ENGINE, config->entrants[0].name);
    if (config->settings)
        tags_put(record, TAG_SETTINGS, config->settings);
}
