/* The state of a run: which games are done, and where finished ones go. Calls that fail say why on
 * stderr. All but open and close may be made from any thread. */
#ifndef TERTIUS_MATCH_TOURNAMENT_H
#define TERTIUS_MATCH_TOURNAMENT_H

#include "match/support/stop.h"
#include "match/tournament/plan.h"
#include "match/tournament/progress.h"
#include "match/tournament/store.h"

typedef struct Tournament {
    const Config *config;
    Stop *stop;
    Plan plan;

    pthread_mutex_t mutex; /* for all below */
    Store store;
    Progress progress;
    Results results;
    Sprt sprt; /* judged once play has begun */
    bool playing;
    Index done;
    Index begun;              /* rounds */
    uint64_t *begun_openings; /* by their numbers there */
    size_t repeats;           /* the latest games in a row that were played before */
    int64_t next_round;
    size_t next_seating;
    bool failed, lacks_fingerprints;
    bool exhausted; /* more rounds would only repeat games */
} Tournament;

/* Call tournament_close whether it succeeds or not. */
bool tournament_open(Tournament *tournament, const Config *config, Stop *stop);
void tournament_close(Tournament *tournament);

/* Takes the file for this run's games. With `resume`, those that it holds count as done. */
bool tournament_open_store(Tournament *tournament, const char *path, bool resume);

/* Visitors for the games of this tournament, which refuse any other. The first only notes a game
 * as done, and is for use before play begins. The second also stores and shows it, unless it was
 * done already. */
Visitor tournament_recall(Tournament *tournament);
Visitor tournament_merge(Tournament *tournament);

/* Call it once all earlier games are in. From then on, a verdict ends the run. */
void tournament_begin_play(Tournament *tournament);

/* Hands out each missing game once, until the run is to end. */
bool tournament_next(Tournament *tournament, Pairing *pairing);

/* The record of a game, up to the end of its opening. */
tertius_record *tournament_start_game(Tournament *tournament, Pairing pairing);

/* Stores and shows a finished game. Ends the run if that fails, or if the SPRT has its verdict.
 * Later games are dropped, so that the file gives that verdict too. */
void tournament_finish_game(Tournament *tournament, const tertius_record *record);

/* Ends the run as a failure. Only the first cause is shown. */
void tournament_abort(Tournament *tournament, const char *cause);

void tournament_note(Tournament *tournament, const char *line);

/* Call it about once a second. It shows the progress, and takes up the record file
 * anew if something else has saved it. */
void tournament_refresh(Tournament *tournament);

void tournament_show_result(Tournament *tournament);

/* Whether all games are done, or the SPRT has its verdict. */
bool tournament_is_complete(Tournament *tournament);

#endif
