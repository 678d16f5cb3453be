#include "match/stats/results.h"

#include "common/failure.h"
#include "match/stats/estimate.h"
#include "match/support/allocate.h"
#include "match/support/hash.h"
#include "match/support/tags.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

void results_start_sprt(Results *results, SprtBounds bounds)
{
    results->has_sprt = true;
    results->sprt = sprt_new(bounds);
}

static uint32_t number_of(Index *index, Counted **list, const char *name)
{
    uint32_t number = 0;
    if (index_add(index, hash_text(0, name), &number)) {
        *list = extend(*list, number, sizeof **list);
        (*list)[number].name = format_text("%s", name);
    }
    return number;
}

static void count_ending(Results *results, const char *termination)
{
    char *name = format_text("%s", termination && *termination ? termination : "unknown");
    for (char *at = name; *at; at++)
        *at = (char)(*at == ' ' ? '-' : tolower((unsigned char)*at));
    uint32_t number = number_of(&results->ending_index, &results->endings, name);
    results->endings[number].count++;
    free(name);
}

static void feed_sprt(Results *results, size_t round)
{
    Tally score = {0};
    FOR_EACH_GAME (game, results, round)
        for (int seat = 0; seat < TERTIUS_PLAYERS; seat++)
            for (int other = 0; other < TERTIUS_PLAYERS; other++)
                if (game->players[seat] == results->first_player &&
                    game->players[other] != results->first_player)
                    tally_add(&score, pair_score(game, seat, other));
    if (score.count > 0)
        sprt_add_round(&results->sprt, score.sum / score.count);
}

static void add_to_round(Results *results, const tertius_record *record, uint32_t game)
{
    uint32_t number = 0;
    if (index_add(&results->round_index, tags_round_key(record), &number)) {
        const char *whole = tertius_record_tag(record, TAG_ROUND_GAMES);
        results->rounds = extend(results->rounds, number, sizeof *results->rounds);
        results->rounds[number].whole = whole ? (uint32_t)strtoul(whole, NULL, 10) : 0;
    }
    RoundResult *round = &results->rounds[number];
    results->games[game].earlier = round->latest;
    round->latest = game + 1;
    if (++round->games == round->whole && results->has_sprt)
        feed_sprt(results, number);
}

static bool has_room_for_players(const Results *results, const tertius_record *record)
{
    size_t count = results->player_index.count;
    for (int seat = 0; seat < TERTIUS_PLAYERS; seat++)
        count += !index_find(&results->player_index,
                             hash_text(0, tertius_record_tag(record, SEAT_TAGS[seat])), NULL);
    return count <= MAX_PLAYERS;
}

/* The first game settles it. With three engines or more, that engine may be absent from it. */
static void find_first_player(Results *results, const tertius_record *record)
{
    const char *name = tertius_record_tag(record, TAG_FIRST_ENGINE);
    if (name)
        results->first_player = number_of(&results->player_index, &results->players, name);
}

bool results_add(Results *results, const tertius_record *record, tertius_error *error)
{
    int half_points[TERTIUS_PLAYERS];
    uint32_t number = 0;
    if (!has_room_for_players(results, record))
        return fail_with(error, TERTIUS_ERROR_LIMIT, "more than %d players", MAX_PLAYERS);
    if (!tertius_record_result(record, half_points) ||
        !index_add(&results->game_index, tags_game_key(record), &number))
        return true;
    results->games = extend(results->games, number, sizeof *results->games);
    for (int seat = 0; seat < TERTIUS_PLAYERS; seat++) {
        uint32_t player = number_of(&results->player_index, &results->players,
                                    tertius_record_tag(record, SEAT_TAGS[seat]));
        results->games[number].players[seat] = (uint16_t)player;
        results->games[number].half_points[seat] = (uint8_t)half_points[seat];
        results->players[player].count += tertius_record_tag(record, FORFEIT_TAGS[seat]) != NULL;
    }
    if (number == 0)
        find_first_player(results, record);
    count_ending(results, tertius_record_tag(record, "Termination"));
    add_to_round(results, record, number);
    return true;
}

void results_close(Results *results)
{
    for (size_t round = 0; round < results->round_index.count && results->has_sprt; round++)
        if (results->rounds[round].whole == 0)
            feed_sprt(results, round);
}

static void free_counted(Index *index, Counted *list)
{
    for (size_t i = 0; i < index->count; i++)
        free(list[i].name);
    free(list);
    index_free(index);
}

void results_free(Results *results)
{
    free_counted(&results->player_index, results->players);
    free_counted(&results->ending_index, results->endings);
    index_free(&results->game_index);
    index_free(&results->round_index);
    free(results->games);
    free(results->rounds);
}
