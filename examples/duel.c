/* A game between two algorithms: paranoid has white and black, and max-n has red. It is written to
 * standard output as a game record.
 *
 *     cc duel.c $(pkg-config --cflags --libs tertius) -o duel && ./duel [RULE_SET]
 */
#include <stdio.h>
#include <stdlib.h>

#include <tertius/tertius.h>

enum { NODES_PER_MOVE = 5000 };

static const char *const SEAT_TAGS[TERTIUS_PLAYERS] = {"White", "Red", "Black"};
static const char *const ALGORITHMS[TERTIUS_PLAYERS] = {"paranoid", "maxn", "paranoid"};

typedef struct Game {
    tertius_record *record;
    tertius_engine *engines[TERTIUS_PLAYERS];
} Game;

static bool take_seat(Game *game, int seat, tertius_error *error)
{
    game->engines[seat] = tertius_engine_new(error);
    return game->engines[seat] &&
           tertius_engine_set_option(game->engines[seat], "Algorithm", ALGORITHMS[seat], error) &&
           tertius_record_set_tag(game->record, SEAT_TAGS[seat], ALGORITHMS[seat], error);
}

static bool set_up(Game *game, const char *rule_set, tertius_error *error)
{
    tertius_position *start =
        tertius_position_new(rule_set, false, TERTIUS_STANDARD_ARRANGEMENT, error);
    game->record = start ? tertius_record_new(start, error) : NULL;
    tertius_position_free(start);
    bool ready = game->record != NULL;
    for (int seat = 0; ready && seat < TERTIUS_PLAYERS; seat++)
        ready = take_seat(game, seat, error);
    return ready;
}

static bool play_move(Game *game, tertius_error *error)
{
    const tertius_position *position = tertius_record_position(game->record);
    tertius_engine *engine = game->engines[tertius_position_turn(position)];
    tertius_limits limits = tertius_limits_none();
    limits.nodes = NODES_PER_MOVE;
    tertius_result result;
    if (!tertius_engine_search(engine, position, &limits, NULL, &result, error))
        return false;

    char comment[32];
    if (result.mate)
        snprintf(comment, sizeof comment, "mate %d", result.mate);
    else
        snprintf(comment, sizeof comment, "%+.2f/%d", result.score / 100.0, result.depth);
    return tertius_record_play(game->record, result.best, comment, error);
}

static bool play_out(Game *game, tertius_error *error)
{
    while (tertius_position_outcome(tertius_record_position(game->record)).ending ==
           TERTIUS_ONGOING)
        if (!play_move(game, error))
            return false;
    return true;
}

int main(int argc, char **argv)
{
    Game game = {0};
    tertius_error error;
    bool played = set_up(&game, argc > 1 ? argv[1] : NULL, &error) && play_out(&game, &error) &&
                  tertius_record_write(game.record, stdout, &error);
    if (!played)
        fprintf(stderr, "duel: %s\n", error.message);

    for (int seat = 0; seat < TERTIUS_PLAYERS; seat++)
        tertius_engine_free(game.engines[seat]);
    tertius_record_free(game.record);
    return played ? EXIT_SUCCESS : EXIT_FAILURE;
}
