#include "match/stats/results.h"

#include "common/failure.h"
#include "common/hash.h"
#include "match/support/allocate.h"
#include "match/support/tags.h"
#include "support/integer.h"

#include <ctype.h>
#include <stdlib.h>

bool results_find_player(const Results *results, const char *name, uint32_t *number)
{
    return index_find(&results->player_index, hash_text(0, name), number);
}

uint16_t results_add_player(Results *results, const char *name)
{
    uint32_t number = 0;
    if (index_add(&results->player_index, hash_text(0, name), &number)) {
        results->players = extend(results->players, number, sizeof *results->players);
        results->players[number].name = format_text("%s", name);
    }
    return (uint16_t)number;
}

static void count_ending(Results *results, const char *termination)
{
    char *name = format_text("%s", termination && *termination ? termination : "unknown");
    for (char *at = name; *at; at++)
        *at = (char)(*at == ' ' ? '-' : tolower((unsigned char)*at));
    uint32_t number = 0;
    if (index_add(&results->ending_index, hash_text(0, name), &number)) {
        results->endings = extend(results->endings, number, sizeof *results->endings);
        results->endings[number].name = name;
    } else {
        free(name);
    }
    results->endings[number].games++;
}

static void count_seat(Results *results, const tertius_record *record, int seat, uint16_t player)
{
    const char *build = tertius_record_tag(record, FINGERPRINT_TAGS[seat]);
    results->players[player].forfeits += tertius_record_tag(record, FORFEIT_TAGS[seat]) != NULL;
    results->players[player].builds +=
        build && index_add(&results->build_index, hash_text(hash_number(0, player), build), NULL);
}

bool results_add_game(Results *results, GameKeys keys, GameResult game, uint32_t round_games)
{
    size_t games = results->units.games.count, rounds = results->units.rounds.count;
    if (!units_add(&results->units, keys, &game.round))
        return false;
    if (game.round == rounds)
        results->rounds = extend(results->rounds, rounds, sizeof *results->rounds);
    RoundResult *round = &results->rounds[game.round];
    round->games++;
    round->whole = round_games > round->whole ? round_games : round->whole;
    results->games = extend(results->games, games, sizeof game);
    results->games[games] = game;
    return true;
}

static bool has_room_for_players(const Results *results, const tertius_record *record)
{
    size_t count = results->player_index.count;
    for (int seat = 0; seat < TERTIUS_PLAYERS; seat++)
        count += !results_find_player(results, tertius_record_tag(record, SEAT_TAGS[seat]), NULL);
    return count <= MAX_PLAYERS;
}

static uint32_t games_of_whole_round(const tertius_record *record)
{
    const char *text = tertius_record_tag(record, TAG_ROUND_GAMES);
    int64_t games = 0;
    return text && parse_integer(text, 0, UINT32_MAX, &games) ? (uint32_t)games : 0;
}

bool results_add(Results *results, const tertius_record *record, tertius_error *error)
{
    int half_points[TERTIUS_PLAYERS];
    GameResult game = {0};
    if (!has_room_for_players(results, record))
        return fail_with(error, TERTIUS_ERROR_LIMIT, "more than %d players", MAX_PLAYERS);
    if (!tertius_record_result(record, half_points))
        return true;
    for (int seat = 0; seat < TERTIUS_PLAYERS; seat++) {
        game.players[seat] =
            results_add_player(results, tertius_record_tag(record, SEAT_TAGS[seat]));
        game.half_points[seat] = (uint8_t)half_points[seat];
    }
    if (!results_add_game(results, keys_of(record), game, games_of_whole_round(record)))
        return true;
    for (int seat = 0; seat < TERTIUS_PLAYERS; seat++)
        count_seat(results, record, seat, game.players[seat]);
    count_ending(results, tertius_record_tag(record, "Termination"));
    return true;
}

void results_free(Results *results)
{
    for (size_t i = 0; i < results->player_index.count; i++)
        free(results->players[i].name);
    for (size_t i = 0; i < results->ending_index.count; i++)
        free(results->endings[i].name);
    free(results->players);
    free(results->endings);
    free(results->games);
    free(results->rounds);
    index_free(&results->player_index);
    index_free(&results->ending_index);
    index_free(&results->build_index);
    units_free(&results->units);
    *results = (Results){0};
}
