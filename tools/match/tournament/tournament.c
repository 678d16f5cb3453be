#include "match/tournament/tournament.h"

#include "common/failure.h"
#include "match/support/allocate.h"
#include "match/support/hash.h"
#include "match/support/output.h"
#include "match/support/tags.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* It leaves out -rounds, so that a finished tournament can be extended. */
static uint64_t identity(const Config *config, const Openings *openings)
{
    uint64_t hash = hash_text(openings->hash, config->variant);
    hash = hash_number(hash, config->chess960);
    hash = hash_number(hash, config->gauntlet);
    hash = hash_number(hash, (uint64_t)config->max_moves);
    for (size_t i = 0; i < config->entrant_count; i++)
        hash = hash_number(hash, entrant_hash(&config->entrants[i]));
    return hash;
}

bool tournament_open(Tournament *tournament, const Config *config, Stop *stop)
{
    *tournament = (Tournament){.config = config,
                               .stop = stop,
                               .schedule = schedule_new(config->entrant_count, config->gauntlet),
                               .store.descriptor = -1,
                               .next_round = config->shard};
    pthread_mutex_init(&tournament->mutex, NULL);
    if (!openings_load(&tournament->openings, config) ||
        !progress_open(&tournament->progress, config->log_path))
        return false;
    snprintf(tournament->id, sizeof tournament->id, "%016" PRIx64,
             identity(config, &tournament->openings));
    int64_t rounds =
        (config->rounds - config->shard + config->shard_count - 1) / config->shard_count;
    tournament->progress.total = rounds * (int64_t)tournament->schedule.count;
    return true;
}

void tournament_close(Tournament *tournament)
{
    store_close(&tournament->store);
    progress_close(&tournament->progress);
    results_free(&tournament->results);
    index_free(&tournament->done);
    openings_free(&tournament->openings);
    free(tournament->schedule.seatings);
    pthread_mutex_destroy(&tournament->mutex);
}

static uint64_t slot_key(int64_t round, const char *const names[TERTIUS_PLAYERS])
{
    uint64_t key = hash_number(0, (uint64_t)round);
    for (int seat = 0; seat < TERTIUS_PLAYERS; seat++)
        key = hash_text(key, names[seat]);
    return key;
}

static uint64_t key_of_pairing(const Config *config, Pairing pairing)
{
    const char *names[TERTIUS_PLAYERS];
    for (int seat = 0; seat < TERTIUS_PLAYERS; seat++)
        names[seat] = config->entrants[pairing.seating.entrants[seat]].name;
    return slot_key(pairing.round, names);
}

static int64_t round_of(const tertius_record *record)
{
    int64_t number = strtoll(tertius_record_tag(record, "Round"), NULL, 10);
    return number > 0 ? number - 1 : -1;
}

static uint64_t key_of_record(const tertius_record *record)
{
    const char *names[TERTIUS_PLAYERS];
    for (int seat = 0; seat < TERTIUS_PLAYERS; seat++)
        names[seat] = tertius_record_tag(record, SEAT_TAGS[seat]);
    return slot_key(round_of(record), names);
}

static bool is_scheduled(const Tournament *tournament, const tertius_record *record)
{
    Pairing pairing = {.round = round_of(record)};
    uint64_t key = key_of_record(record);
    for (size_t i = 0; i < tournament->schedule.count && pairing.round >= 0; i++) {
        pairing.seating = tournament->schedule.seatings[i];
        if (key_of_pairing(tournament->config, pairing) == key)
            return true;
    }
    return false;
}

static bool belongs(const Tournament *tournament, const tertius_record *record,
                    tertius_error *error)
{
    const char *id = tertius_record_tag(record, TAG_TOURNAMENT);
    if (id && strcmp(id, tournament->id) == 0 && is_scheduled(tournament, record))
        return true;
    return fail_with(error, TERTIUS_ERROR_INVALID,
                     "this game is from a different tournament: the engines and their settings, "
                     "the rules, the openings, -tournament and -maxmoves must all be the same");
}

static bool is_new(const Tournament *tournament, const tertius_record *record)
{
    int half_points[TERTIUS_PLAYERS];
    return tertius_record_result(record, half_points) &&
           !index_find(&tournament->done, key_of_record(record), NULL);
}

static void count_game(Tournament *tournament, const tertius_record *record)
{
    const Config *config = tournament->config;
    int64_t round = round_of(record);
    index_add(&tournament->done, key_of_record(record), NULL);
    results_add(&tournament->results, record, NULL);
    tournament->progress.done +=
        round < config->rounds && round % config->shard_count == config->shard;
}

static bool recall_game(void *user, const tertius_record *record, tertius_error *error)
{
    Tournament *tournament = user;
    if (!belongs(tournament, record, error))
        return false;
    pthread_mutex_lock(&tournament->mutex);
    if (is_new(tournament, record))
        count_game(tournament, record);
    pthread_mutex_unlock(&tournament->mutex);
    return true;
}

static bool merge_game(void *user, const tertius_record *record, tertius_error *error)
{
    if (!belongs(user, record, error))
        return false;
    tournament_finish_game(user, record);
    return true;
}

Visitor tournament_recall(Tournament *tournament)
{
    return (Visitor){.visit = recall_game, .user = tournament};
}

Visitor tournament_merge(Tournament *tournament)
{
    return (Visitor){.visit = merge_game, .user = tournament};
}

bool tournament_open_store(Tournament *tournament, const char *path, bool resume)
{
    Visitor recall = tournament_recall(tournament);
    if (!store_open(&tournament->store, path))
        return false;
    return resume ? store_resume(&tournament->store, &recall, tournament->id)
                  : store_require_empty(&tournament->store);
}

bool tournament_next(Tournament *tournament, Pairing *pairing)
{
    const Config *config = tournament->config;
    bool found = false;
    pthread_mutex_lock(&tournament->mutex);
    while (!found && tournament->next_round < config->rounds && !tournament->stop->requested) {
        *pairing = (Pairing){tournament->next_round,
                             tournament->schedule.seatings[tournament->next_seating]};
        found = !index_find(&tournament->done, key_of_pairing(config, *pairing), NULL);
        if (++tournament->next_seating == tournament->schedule.count) {
            tournament->next_seating = 0;
            tournament->next_round += config->shard_count;
        }
    }
    pthread_mutex_unlock(&tournament->mutex);
    return found;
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

tertius_record *tournament_start_game(const Tournament *tournament, Pairing pairing)
{
    const Config *config = tournament->config;
    tertius_record *record = openings_start_game(&tournament->openings, pairing.round);
    tags_put(record, "Event", config->event);
    tags_put(record, "Site", config->site);
    put_date(record);
    put_number(record, "Round", pairing.round + 1);
    for (int seat = 0; seat < TERTIUS_PLAYERS; seat++)
        tags_put(record, SEAT_TAGS[seat], config->entrants[pairing.seating.entrants[seat]].name);
    put_time_controls(record, config, pairing.seating);
    tags_put(record, TAG_TOURNAMENT, tournament->id);
    put_number(record, TAG_ROUND_GAMES, (int64_t)tournament->schedule.count);
    tags_put(record, TAG_FIRST_ENGINE, config->entrants[0].name);
    return record;
}

static bool has_verdict(const Tournament *tournament)
{
    return tournament->sprt.verdict != SPRT_UNDECIDED;
}

static void judge(Tournament *tournament)
{
    const Config *config = tournament->config;
    if (config->has_sprt && tournament->playing)
        tournament->sprt = sprt_of(&tournament->results, config->entrants[0].name, config->sprt);
}

void tournament_begin_play(Tournament *tournament)
{
    tournament->playing = true;
    judge(tournament);
    progress_start(&tournament->progress);
}

static bool last_round_is_whole(const Results *results)
{
    return results_round_is_whole(results, results->games[results->units.games.count - 1].round);
}

static void show_standings(Tournament *tournament, void (*show)(Progress *, const Standings *))
{
    const Config *config = tournament->config;
    Standings standings = standings_of(&tournament->results, config->entrants[0].name,
                                       config->has_sprt ? &tournament->sprt : NULL);
    show(&tournament->progress, &standings);
    standings_free(&standings);
}

void tournament_finish_game(Tournament *tournament, const tertius_record *record)
{
    pthread_mutex_lock(&tournament->mutex);
    if (!tournament->failed && !has_verdict(tournament) && is_new(tournament, record)) {
        tournament->failed = !store_append(&tournament->store, record);
        if (tournament->failed) {
            tournament->progress.lines_drawn = 0; /* the complaint must not be erased */
        } else {
            count_game(tournament, record);
            progress_game(&tournament->progress, record);
            if (last_round_is_whole(&tournament->results))
                judge(tournament);
        }
    }
    if (tournament->failed || has_verdict(tournament))
        stop_request(tournament->stop);
    pthread_mutex_unlock(&tournament->mutex);
}

void tournament_abort(Tournament *tournament, const char *cause)
{
    pthread_mutex_lock(&tournament->mutex);
    if (!tournament->stop->requested) {
        complain("%s", cause);
        tournament->progress.lines_drawn = 0;
        tournament->failed = true;
        stop_request(tournament->stop);
    }
    pthread_mutex_unlock(&tournament->mutex);
}

void tournament_note(Tournament *tournament, const char *line)
{
    pthread_mutex_lock(&tournament->mutex);
    progress_note(&tournament->progress, "%s", line);
    pthread_mutex_unlock(&tournament->mutex);
}

void tournament_show_progress(Tournament *tournament)
{
    pthread_mutex_lock(&tournament->mutex);
    if (progress_wants_update(&tournament->progress))
        show_standings(tournament, progress_update);
    pthread_mutex_unlock(&tournament->mutex);
}

void tournament_show_result(Tournament *tournament)
{
    show_standings(tournament, progress_finish);
}

bool tournament_is_complete(Tournament *tournament)
{
    pthread_mutex_lock(&tournament->mutex);
    bool complete =
        has_verdict(tournament) || tournament->progress.done == tournament->progress.total;
    pthread_mutex_unlock(&tournament->mutex);
    return complete;
}
