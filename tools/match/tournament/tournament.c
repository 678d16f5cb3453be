#include "match/tournament/tournament.h"

#include "common/hash.h"
#include "match/support/allocate.h"
#include "match/support/output.h"
#include "match/support/tags.h"

#include <inttypes.h>
#include <stdlib.h>

bool tournament_open(Tournament *tournament, const Config *config, Stop *stop)
{
    *tournament = (Tournament){
        .config = config, .stop = stop, .store.descriptor = -1, .next_round = config->shard};
    pthread_mutex_init(&tournament->mutex, NULL);
    if (!plan_make(&tournament->plan, config) ||
        !progress_open(&tournament->progress, &config->output))
        return false;
    tournament->progress.total = plan_game_count(&tournament->plan);
    return true;
}

static void forget_games(Tournament *tournament)
{
    results_free(&tournament->results);
    index_free(&tournament->done);
    tournament->progress.done = 0;
}

void tournament_close(Tournament *tournament)
{
    store_close(&tournament->store);
    progress_close(&tournament->progress);
    forget_games(tournament);
    index_free(&tournament->begun);
    free(tournament->begun_openings);
    plan_free(&tournament->plan);
    pthread_mutex_destroy(&tournament->mutex);
}

static bool is_new(const Tournament *tournament, const tertius_record *record)
{
    int half_points[TERTIUS_PLAYERS];
    return tertius_record_result(record, half_points) &&
           !index_find(&tournament->done, plan_slot_of_record(record), NULL);
}

static void note_opening(Tournament *tournament, int64_t round, const tertius_record *record)
{
    uint32_t number = 0;
    if (index_add(&tournament->begun, hash_number(0, (uint64_t)round), &number)) {
        tournament->begun_openings =
            extend(tournament->begun_openings, number, sizeof *tournament->begun_openings);
        tournament->begun_openings[number] = keys_opening(record);
    }
}

static void count_game(Tournament *tournament, const tertius_record *record)
{
    size_t distinct = tournament->results.units.distinct_games;
    note_opening(tournament, plan_round_of(record), record);
    index_add(&tournament->done, plan_slot_of_record(record), NULL);
    results_add(&tournament->results, record, NULL);
    tournament->repeats =
        tournament->results.units.distinct_games > distinct ? 0 : tournament->repeats + 1;
    tournament->progress.done += plan_includes_round(&tournament->plan, plan_round_of(record));
    tournament->lacks_fingerprints |= !tertius_record_tag(record, FINGERPRINT_TAGS[0]);
}

static bool recall_game(void *user, const tertius_record *record, tertius_error *error)
{
    Tournament *tournament = user;
    if (!plan_admits(&tournament->plan, record, error))
        return false;
    if (is_new(tournament, record))
        count_game(tournament, record);
    return true;
}

static bool merge_game(void *user, const tertius_record *record, tertius_error *error)
{
    Tournament *tournament = user;
    if (!plan_admits(&tournament->plan, record, error))
        return false;
    tournament_finish_game(tournament, record);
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
    return resume ? store_resume(&tournament->store, &recall, tournament->plan.id)
                  : store_require_empty(&tournament->store);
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

/* After a complaint. */
static void fail(Tournament *tournament)
{
    tournament->progress.lines_drawn = 0; /* it must not be erased */
    tournament->failed = true;
    stop_request(tournament->stop);
}

static bool store_game(Tournament *tournament, const tertius_record *record)
{
    if (!store_append(&tournament->store, record, tournament->config->notation)) {
        fail(tournament);
        return false;
    }
    count_game(tournament, record);
    return true;
}

static bool restore_game(void *user, const tertius_record *record, tertius_error *error)
{
    Tournament *tournament = user;
    if (!tournament->failed && plan_admits(&tournament->plan, record, error) &&
        is_new(tournament, record))
        store_game(tournament, record);
    return true;
}

/* The file is the state of the run, so after an editor has saved it, it is read anew. */
static void follow_file(Tournament *tournament)
{
    if (tournament->failed || !store_was_touched(&tournament->store))
        return;
    progress_note(&tournament->progress, "%s was changed during the run, and is read again",
                  tournament->store.path);
    size_t before = tournament->done.count;
    Visitor recall = tournament_recall(tournament),
            restore = {.visit = restore_game, .user = tournament};
    forget_games(tournament);
    if (!store_reopen(&tournament->store, &recall, &restore, tournament->plan.id)) {
        fail(tournament);
    } else if (tournament->done.count < before) {
        progress_note(&tournament->progress,
                      "It has lost %zu of its games, which are missing again",
                      before - tournament->done.count);
        tournament->next_round = tournament->config->shard;
        tournament->next_seating = 0;
    }
    judge(tournament);
    if (has_verdict(tournament))
        stop_request(tournament->stop);
}

bool tournament_next(Tournament *tournament, Pairing *pairing)
{
    const Config *config = tournament->config;
    bool found = false;
    pthread_mutex_lock(&tournament->mutex);
    follow_file(tournament);
    while (!found && tournament->next_round < config->rounds && !tournament->stop->requested) {
        *pairing = (Pairing){tournament->next_round,
                             tournament->plan.schedule.seatings[tournament->next_seating]};
        found =
            !index_find(&tournament->done, plan_slot_of_pairing(&tournament->plan, *pairing), NULL);
        if (++tournament->next_seating == tournament->plan.schedule.count) {
            tournament->next_seating = 0;
            tournament->next_round += config->shard_count;
        }
    }
    pthread_mutex_unlock(&tournament->mutex);
    return found;
}

tertius_record *tournament_start_game(Tournament *tournament, Pairing pairing)
{
    uint32_t number = 0;
    pthread_mutex_lock(&tournament->mutex);
    uint64_t begun =
        index_find(&tournament->begun, hash_number(0, (uint64_t)pairing.round), &number)
            ? tournament->begun_openings[number]
            : KEY_UNKNOWN;
    pthread_mutex_unlock(&tournament->mutex);
    tertius_record *record = openings_start_game(&tournament->plan.openings, pairing.round, begun);
    pthread_mutex_lock(&tournament->mutex);
    note_opening(tournament, pairing.round, record);
    pthread_mutex_unlock(&tournament->mutex);
    plan_put_tags(&tournament->plan, pairing, record);
    return record;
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

/* Then every opening has come round again, and more rounds cannot bring a verdict. */
static bool only_repeats(const Tournament *tournament)
{
    return tournament->config->open_ended && tournament->playing && !has_verdict(tournament) &&
           tournament->repeats >= SPRT_MIN_UNITS * tournament->plan.schedule.count &&
           tournament->repeats >= tournament->plan.schedule.count * tournament->results.units.count;
}

static void show_game(Tournament *tournament, const tertius_record *record)
{
    progress_game(&tournament->progress, record);
    if (last_round_is_whole(&tournament->results))
        judge(tournament);
    if (tournament->playing && progress_standings_are_due(&tournament->progress))
        show_standings(tournament, progress_update);
    tournament->exhausted = only_repeats(tournament);
    if (tournament->exhausted) {
        complain("the games only repeat earlier ones: the SPRT needs more openings for a verdict");
        fail(tournament);
    }
}

void tournament_finish_game(Tournament *tournament, const tertius_record *record)
{
    pthread_mutex_lock(&tournament->mutex);
    follow_file(tournament);
    if (!tournament->failed && !has_verdict(tournament) && is_new(tournament, record) &&
        store_game(tournament, record))
        show_game(tournament, record);
    if (has_verdict(tournament))
        stop_request(tournament->stop);
    pthread_mutex_unlock(&tournament->mutex);
}

void tournament_abort(Tournament *tournament, const char *cause)
{
    pthread_mutex_lock(&tournament->mutex);
    if (!tournament->stop->requested) {
        complain("%s", cause);
        fail(tournament);
    }
    pthread_mutex_unlock(&tournament->mutex);
}

void tournament_note(Tournament *tournament, const char *line)
{
    pthread_mutex_lock(&tournament->mutex);
    progress_note(&tournament->progress, "%s", line);
    pthread_mutex_unlock(&tournament->mutex);
}

void tournament_refresh(Tournament *tournament)
{
    pthread_mutex_lock(&tournament->mutex);
    follow_file(tournament);
    if (tournament->progress.terminal || progress_standings_are_due(&tournament->progress))
        show_standings(tournament, progress_update);
    pthread_mutex_unlock(&tournament->mutex);
}

void tournament_show_result(Tournament *tournament)
{
    follow_file(tournament);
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
