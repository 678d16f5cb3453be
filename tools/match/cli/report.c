/* The command `report`. */
#include "match/cli/commands.h"
#include "match/cli/json.h"
#include "match/cli/request.h"
#include "match/stats/table.h"
#include "match/support/games.h"
#include "match/support/output.h"

#include <stdlib.h>

static json_t *json_of_player(const Standing *player)
{
    json_t *seats = json_array();
    for (const Tally *seat = player->by_seat; seat < player->by_seat + TERTIUS_PLAYERS; seat++)
        json_array_append_new(
            seats, json_pack("{sI sf}", "games", (json_int_t)seat->count, "points", seat->sum));
    return json_pack("{ss sI sf sf sf so so so sI}", "name", player->name, "games",
                     (json_int_t)player->games, "points", player->points, "elo", player->elo.value,
                     "elo_error", player->elo.error, "points_per_game",
                     json_of_estimate(player->per_game), "alone", json_of_estimate(player->alone),
                     "seats", seats, "forfeits", (json_int_t)player->forfeits);
}

static json_t *json_of_sprt(const Sprt *sprt, const char *tested)
{
    static const char *const verdicts[] = {
        [SPRT_UNDECIDED] = NULL, [SPRT_H0] = "H0", [SPRT_H1] = "H1"};
    return json_pack("{ss sf sf sf sf sI sf sf sf ss?}", "engine", tested, "elo0",
                     sprt->bounds.elo0, "elo1", sprt->bounds.elo1, "alpha", sprt->bounds.alpha,
                     "beta", sprt->bounds.beta, "rounds", (json_int_t)sprt->rounds, "llr",
                     sprt->llr, "lower", sprt->lower, "upper", sprt->upper, "verdict",
                     verdicts[sprt->verdict]);
}

static json_t *json_of_standings(const Standings *standings)
{
    json_t *players = json_array(), *endings = json_object(), *seats = json_array();
    for (size_t i = 0; i < standings->player_count; i++)
        json_array_append_new(players, json_of_player(&standings->players[i]));
    for (size_t i = 0; i < standings->ending_count; i++)
        json_object_set_new(endings, standings->endings[i].name,
                            json_integer((json_int_t)standings->endings[i].count));
    for (int seat = 0; seat < TERTIUS_PLAYERS; seat++)
        json_array_append_new(seats, json_of_estimate(standings->seats[seat]));
    json_t *all =
        json_pack("{sI so so sI so}", "games", (json_int_t)standings->games, "players", players,
                  "terminations", endings, "rounds", (json_int_t)standings->rounds, "seats", seats);
    if (standings->sprt)
        json_object_set_new(all, "sprt", json_of_sprt(standings->sprt, standings->tested));
    return all;
}

static bool add_result(void *results, const tertius_record *record, tertius_error *error)
{
    return results_add(results, record, error);
}

static bool report(const Request *request)
{
    Results results = {0};
    if (request->has_sprt)
        results_start_sprt(&results, request->sprt);
    Reading reading = games_read_finished(request->paths, request->path_count,
                                          (Visitor){.visit = add_result, .user = &results});
    if (!reading.stopped) {
        results_close(&results);
        Standings standings = standings_of(&results);
        if (request->json)
            json_print(json_of_standings(&standings));
        else
            table_print_all(stdout, &standings);
        standings_free(&standings);
    }
    results_free(&results);
    return !reading.failed;
}

int command_report(const char *const *words)
{
    Request request;
    tertius_error error;
    int status = !request_read(&request, words, true, &error) ? wrong_call(error.message)
                 : report(&request)                           ? EXIT_SUCCESS
                                                              : EXIT_FAILURE;
    free(request.paths);
    return status;
}
