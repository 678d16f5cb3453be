#include "match/cli/standings_json.h"

static json_t *json_of_player(const Standing *player)
{
    json_t *seats = json_array();
    for (const Tally *seat = player->by_seat; seat < player->by_seat + TERTIUS_PLAYERS; seat++)
        json_array_append_new(
            seats, json_pack("{sI sf}", "games", (json_int_t)seat->count, "points", seat->sum));
    return json_pack("{ss sI sf sf sf so so so sI sI}", "name", player->name, "games",
                     (json_int_t)player->games, "points", player->points, "elo", player->elo.value,
                     "elo_error", player->elo.error, "points_per_game",
                     json_of_estimate(player->per_game), "alone", json_of_estimate(player->alone),
                     "seats", seats, "forfeits", (json_int_t)player->forfeits, "builds",
                     (json_int_t)player->builds);
}

static json_t *json_of_sprt(const Sprt *sprt, const char *tested)
{
    static const char *const verdicts[] = {
        [SPRT_UNDECIDED] = NULL, [SPRT_H0] = "H0", [SPRT_H1] = "H1"};
    return json_pack("{ss ss sf sf sf sf sI sI sf sf sf ss?}", "engine", tested, "model",
                     sprt->bounds.normalized ? "normalized" : "logistic", "elo0", sprt->bounds.elo0,
                     "elo1", sprt->bounds.elo1, "alpha", sprt->bounds.alpha, "beta",
                     sprt->bounds.beta, "rounds", (json_int_t)sprt->rounds, "openings",
                     (json_int_t)sprt->units, "llr", sprt->llr, "lower", sprt->lower, "upper",
                     sprt->upper, "verdict", verdicts[sprt->verdict]);
}

static json_t *json_of_crosstable(const Standings *standings)
{
    json_t *pairs = json_array();
    for (size_t row = 0; row < standings->crosstable_size; row++) {
        for (size_t column = 0; column < standings->crosstable_size; column++) {
            HeadToHead cell = standings->crosstable[row][column];
            if (cell.wins + cell.draws + cell.losses > 0)
                json_array_append_new(
                    pairs, json_pack("{ss ss sI sI sI}", "engine", standings->players[row].name,
                                     "opponent", standings->players[column].name, "wins",
                                     (json_int_t)cell.wins, "draws", (json_int_t)cell.draws,
                                     "losses", (json_int_t)cell.losses));
        }
    }
    return pairs;
}

json_t *json_of_standings(const Standings *standings, const char *rule_set)
{
    json_t *players = json_array(), *endings = json_object(), *seats = json_array();
    for (size_t i = 0; i < standings->player_count; i++)
        json_array_append_new(players, json_of_player(&standings->players[i]));
    for (size_t i = 0; i < standings->ending_count; i++)
        json_object_set_new(endings, standings->endings[i].name,
                            json_integer((json_int_t)standings->endings[i].games));
    for (int seat = 0; seat < TERTIUS_PLAYERS; seat++)
        json_array_append_new(seats, json_of_estimate(standings->seats[seat]));
    json_t *all =
        json_pack("{ss? sI sI sI sI so so so so}", "rule_set", *rule_set ? rule_set : NULL, "games",
                  (json_int_t)standings->games, "distinct_games",
                  (json_int_t)standings->distinct_games, "rounds", (json_int_t)standings->rounds,
                  "openings", (json_int_t)standings->units, "players", players, "crosstable",
                  json_of_crosstable(standings), "terminations", endings, "seats", seats);
    if (standings->sprt)
        json_object_set_new(all, "sprt", json_of_sprt(standings->sprt, standings->tested));
    return all;
}
