#include "match/tournament/pool.h"

#include "common/failure.h"
#include "match/support/allocate.h"
#include "match/support/output.h"

#include <stdlib.h>

enum { QUIT_MS = 500, START_ATTEMPTS = 3, RETRY_MS = 300 };

static void trace_line(void *user, ProcessStream stream, const char *line)
{
    const Player *player = user;
    progress_trace(player->progress, player->label, stream, line);
}

static bool begin_game(const Player *player, tertius_error *error)
{
    Deadline deadline = player_answer_deadline(player);
    return client_send(player->client, "ucinewgame", deadline, error) &&
           client_synchronise(player->client, deadline, error);
}

static bool set_options(const Player *player, const Config *config, tertius_error *error)
{
    const Entrant *entrant = player->entrant;
    Deadline deadline = player_answer_deadline(player);
    if (!client_set_rules(player->client, config->variant, config->chess960, deadline, error))
        return false;
    if (entrant->ponders && client_find_option(player->client, "Ponder") &&
        !client_set_option(player->client, "Ponder", "true", deadline, error))
        return false;
    for (size_t i = 0; i < entrant->option_count; i++)
        if (!client_set_option(player->client, entrant->options[i].name, entrant->options[i].value,
                               deadline, error))
            return false;
    return true;
}

static void retire(Player *player)
{
    client_free(player->client, deadline_in_ms(QUIT_MS));
    player->client = NULL;
}

static bool is_same_build(const Plan *plan, Player *player, tertius_error *error)
{
    size_t number = (size_t)(player->entrant - plan->config->entrants);
    player->fingerprint = plan->fingerprints[number];
    fingerprint_update(&player->fingerprint, player->entrant);
    return plan_admits_build(plan, number, player->fingerprint.text) ||
           fail_with(
               error, TERTIUS_ERROR_INVALID,
               "its %s has changed during the run: restore it, or add " FLAG_ALLOW_CHANGES,
               fingerprint_difference(player->fingerprint.text, plan->fingerprints[number].text));
}

static bool start(Pool *pool, Player *player, tertius_error *error)
{
    Tournament *tournament = pool->tournament;
    const Entrant *entrant = player->entrant;
    ProcessSpec spec = {.argv = entrant->argv,
                        .directory = entrant->directory,
                        .cancel = &tournament->stop->pipe[0],
                        .trace = tournament->config->output.log_engines ? trace_line : NULL,
                        .user = player};
    player->progress = &tournament->progress;
    snprintf(player->label, sizeof player->label, "%s (%d.%d)", entrant->name, pool->number,
             (int)(player - pool->players));
    player->client =
        client_start(&spec, deadline_now() + limits_start_timeout(&entrant->limits), error);
    if (player->client && set_options(player, tournament->config, error) &&
        begin_game(player, error) && is_same_build(&tournament->plan, player, error))
        return true;
    player_dismiss(player);
    return false;
}

static void give_up(Pool *pool, const Entrant *entrant, const tertius_error *error)
{
    char *cause = format_text("the engine %s (%s) cannot start: %s", entrant->name,
                              entrant->command, error->message);
    tournament_abort(pool->tournament, cause);
    free(cause);
}

/* A process that died between games has lost none, and is just started again. */
static bool keep_running(Pool *pool, Player *player)
{
    tertius_error error;
    if (!player->client || begin_game(player, &error))
        return player->client != NULL;
    player_dismiss(player);
    char *note =
        format_text("Restarting %s between games: %s", player->entrant->name, error.message);
    if (!pool->tournament->stop->requested)
        tournament_note(pool->tournament, note);
    free(note);
    return false;
}

static bool make_ready(Pool *pool, Player *player)
{
    tertius_error error;
    if (player->entrant->restarts)
        retire(player);
    if (keep_running(pool, player))
        return true;
    for (int attempt = 0; attempt < START_ATTEMPTS; attempt++) {
        if (stop_wait(pool->tournament->stop, attempt * RETRY_MS))
            return false;
        if (start(pool, player, &error))
            return true;
    }
    give_up(pool, player->entrant, &error);
    return false;
}

static Player *claim_running(Pool *pool, const Entrant *entrant)
{
    for (Player *player = pool->players; player < pool->players + POOL_SIZE; player++) {
        if (player->entrant == entrant && player->last_game != pool->games) {
            player->last_game = pool->games;
            return player;
        }
    }
    return NULL;
}

static Player *claim_longest_idle(Pool *pool, const Entrant *entrant)
{
    Player *idle = pool->players;
    for (Player *player = pool->players; player < pool->players + POOL_SIZE; player++)
        if (player->last_game < idle->last_game)
            idle = player;
    retire(idle);
    idle->entrant = entrant;
    idle->last_game = pool->games;
    return idle;
}

bool pool_seat(Pool *pool, Seating seating, Player *seats[TERTIUS_PLAYERS])
{
    const Entrant *entrants = pool->tournament->config->entrants;
    pool->games++;
    for (int seat = 0; seat < TERTIUS_PLAYERS; seat++)
        seats[seat] = claim_running(pool, &entrants[seating.entrants[seat]]);
    for (int seat = 0; seat < TERTIUS_PLAYERS; seat++) {
        if (!seats[seat])
            seats[seat] = claim_longest_idle(pool, &entrants[seating.entrants[seat]]);
        if (!make_ready(pool, seats[seat]))
            return false;
    }
    return true;
}

void pool_close(Pool *pool)
{
    for (size_t i = 0; i < POOL_SIZE; i++)
        retire(&pool->players[i]);
}

bool pool_try_engines(Tournament *tournament)
{
    Pool pool = {.tournament = tournament};
    Player *player = &pool.players[0];
    for (size_t i = 0; i < tournament->config->entrant_count; i++) {
        tertius_error error;
        player->entrant = &tournament->config->entrants[i];
        if (!start(&pool, player, &error)) {
            give_up(&pool, player->entrant, &error);
            return false;
        }
        retire(player);
    }
    return true;
}
