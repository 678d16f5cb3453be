#include "match/stats/standings.h"

#include "match/stats/rating.h"
#include "match/support/allocate.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { POINTS_RANGE = 2 };

typedef struct Score {
    Tally unit;
    Average average;
} Score;

typedef struct PlayerScores {
    Score all, alone;
} PlayerScores;

/* Does nothing the second time in a unit. */
static void close_unit(Score *score)
{
    average_add_unit(&score->average, score->unit);
    score->unit = (Tally){0};
}

static bool is_alone(const GameResult *game, int seat)
{
    uint16_t next = game->players[(seat + 1) % TERTIUS_PLAYERS];
    return next != game->players[seat] && next == game->players[(seat + 2) % TERTIUS_PLAYERS];
}

static void score_unit(Standings *standings, const Sample *sample, size_t unit,
                       PlayerScores *players, Score seats[TERTIUS_PLAYERS])
{
    FOR_EACH_GAME (game, sample, unit) {
        for (int seat = 0; seat < TERTIUS_PLAYERS; seat++) {
            double points = game->half_points[seat] / 2.0;
            uint16_t player = game->players[seat];
            tally_add(&seats[seat].unit, points);
            tally_add(&standings->players[player].by_seat[seat], points);
            tally_add(&players[player].all.unit, points);
            if (is_alone(game, seat))
                tally_add(&players[player].alone.unit, points);
        }
    }
    FOR_EACH_GAME (game, sample, unit) {
        for (int seat = 0; seat < TERTIUS_PLAYERS; seat++) {
            close_unit(&seats[seat]);
            close_unit(&players[game->players[seat]].all);
            close_unit(&players[game->players[seat]].alone);
        }
    }
}

static void fill_in_players(Standings *standings, const Results *results)
{
    PlayerScores *scores = allocate(standings->player_count, sizeof *scores);
    Estimate *elo = allocate(standings->player_count, sizeof *elo);
    Score seats[TERTIUS_PLAYERS] = {0};
    Sample sample = sample_of(results, ALL_ROUNDS);
    for (size_t unit = 0; unit < sample.units; unit++)
        score_unit(standings, &sample, unit, scores, seats);
    standings->rated_groups = rating_fit(&sample, elo);
    sample_free(&sample);
    for (size_t i = 0; i < standings->player_count; i++) {
        Standing *player = &standings->players[i];
        player->name = results->players[i].name;
        player->number = (uint32_t)i;
        player->forfeits = results->players[i].forfeits;
        player->builds = results->players[i].builds;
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
    const Ending *a = first, *b = second;
    if (a->games != b->games)
        return a->games > b->games ? -1 : 1;
    return strcmp(a->name, b->name);
}

static void add_to_crosstable(Standings *standings, const GameResult *game, const size_t *ranks)
{
    for (int a = 0; a < TERTIUS_PLAYERS; a++) {
        for (int b = 0; b < TERTIUS_PLAYERS; b++) {
            size_t row = ranks[game->players[a]], column = ranks[game->players[b]];
            if (row == column || row >= CROSSTABLE_PLAYERS || column >= CROSSTABLE_PLAYERS)
                continue;
            HeadToHead *cell = &standings->crosstable[row][column];
            cell->wins += game->half_points[a] > game->half_points[b];
            cell->draws += game->half_points[a] == game->half_points[b];
            cell->losses += game->half_points[a] < game->half_points[b];
        }
    }
}

static void fill_in_crosstable(Standings *standings, const Results *results)
{
    size_t count = standings->player_count, *ranks = allocate(count, sizeof *ranks);
    for (size_t rank = 0; rank < count; rank++)
        ranks[standings->players[rank].number] = rank;
    standings->crosstable_size = count < CROSSTABLE_PLAYERS ? count : CROSSTABLE_PLAYERS;
    standings->crosstable = allocate(standings->crosstable_size, sizeof *standings->crosstable);
    for (size_t i = 0; i < standings->games; i++)
        add_to_crosstable(standings, &results->games[i], ranks);
    free(ranks);
}

Standings standings_of(const Results *results, const char *tested, const Sprt *sprt)
{
    Standings standings = {.games = results->units.games.count,
                           .distinct_games = results->units.distinct_games,
                           .rounds = results->units.rounds.count,
                           .units = results->units.count,
                           .player_count = results->player_index.count,
                           .ending_count = results->ending_index.count,
                           .sprt = sprt,
                           .tested = tested};
    standings.players = allocate(standings.player_count, sizeof *standings.players);
    fill_in_players(&standings, results);
    qsort(standings.players, standings.player_count, sizeof *standings.players, better_player);
    fill_in_crosstable(&standings, results);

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
    free(standings->crosstable);
}
