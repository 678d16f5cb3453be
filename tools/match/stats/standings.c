#include "match/stats/standings.h"

#include "match/stats/rating.h"
#include "match/support/allocate.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { POINTS_RANGE = 2 };

typedef struct Score {
    Tally round;
    Average average;
} Score;

typedef struct PlayerScores {
    Score all, alone;
} PlayerScores;

/* Does nothing the second time in a round. */
static void close_round(Score *score)
{
    average_add_round(&score->average, score->round);
    score->round = (Tally){0};
}

static bool is_alone(const GameResult *game, int seat)
{
    uint16_t next = game->players[(seat + 1) % TERTIUS_PLAYERS];
    return next != game->players[seat] && next == game->players[(seat + 2) % TERTIUS_PLAYERS];
}

static void score_round(Standings *standings, const Results *results, size_t round,
                        PlayerScores *players, Score seats[TERTIUS_PLAYERS])
{
    FOR_EACH_GAME (game, results, round) {
        for (int seat = 0; seat < TERTIUS_PLAYERS; seat++) {
            double points = game->half_points[seat] / 2.0;
            uint16_t player = game->players[seat];
            tally_add(&seats[seat].round, points);
            tally_add(&standings->players[player].by_seat[seat], points);
            tally_add(&players[player].all.round, points);
            if (is_alone(game, seat))
                tally_add(&players[player].alone.round, points);
        }
    }
    FOR_EACH_GAME (game, results, round) {
        for (int seat = 0; seat < TERTIUS_PLAYERS; seat++) {
            close_round(&seats[seat]);
            close_round(&players[game->players[seat]].all);
            close_round(&players[game->players[seat]].alone);
        }
    }
}

static void fill_in_players(Standings *standings, const Results *results)
{
    PlayerScores *scores = allocate(standings->player_count, sizeof *scores);
    Estimate *elo = allocate(standings->player_count, sizeof *elo);
    Score seats[TERTIUS_PLAYERS] = {0};
    for (size_t round = 0; round < standings->rounds; round++)
        score_round(standings, results, round, scores, seats);
    standings->rated_groups = rating_fit(results, elo);
    for (size_t i = 0; i < standings->player_count; i++) {
        Standing *player = &standings->players[i];
        player->name = results->players[i].name;
        player->forfeits = results->players[i].count;
        player->games = (uint64_t)scores[i].all.average.count;
        player->points = scores[i].all.average.sum;
        player->per_game = average_estimate(&scores[i].all.average, POINTS_RANGE);
        player->alone = average_estimate(&scores[i].alone.average, POINTS_RANGE);
        player->elo = elo[i];
        player->elo.value = round(elo[i].value * 1000) / 1000 + 0.0; /* so that equals tie */
    }
    for (int seat = 0; seat < TERTIUS_PLAYERS; seat++)
        standings->seats[seat] = average_estimate(&seats[seat].average, POINTS_RANGE);
    free(elo);
    free(scores);
}

static int better_player(const void *first, const void *second)
{
    const Standing *a = first, *b = second;
    if (a->elo.value != b->elo.value)
        return a->elo.value > b->elo.value ? -1 : 1;
    if (a->per_game.value != b->per_game.value)
        return a->per_game.value > b->per_game.value ? -1 : 1;
    return strcmp(a->name, b->name);
}

static int commoner_ending(const void *first, const void *second)
{
    const Counted *a = first, *b = second;
    if (a->count != b->count)
        return a->count > b->count ? -1 : 1;
    return strcmp(a->name, b->name);
}

Standings standings_of(const Results *results)
{
    Standings standings = {.games = results->game_index.count,
                           .rounds = results->round_index.count,
                           .player_count = results->player_index.count,
                           .ending_count = results->ending_index.count,
                           .sprt = results->has_sprt ? &results->sprt : NULL};
    standings.tested = standings.games > 0 ? results->players[results->first_player].name : "?";
    standings.players = allocate(standings.player_count, sizeof *standings.players);
    fill_in_players(&standings, results);
    qsort(standings.players, standings.player_count, sizeof *standings.players, better_player);

    standings.endings = allocate(standings.ending_count, sizeof *standings.endings);
    for (size_t i = 0; i < standings.ending_count; i++)
        standings.endings[i] = results->endings[i];
    qsort(standings.endings, standings.ending_count, sizeof *standings.endings, commoner_ending);
    return standings;
}

void standings_free(Standings *standings)
{
    free(standings->players);
    free(standings->endings);
}
