#include "match/game/referee.h"

#include "match/game/ponder.h"
#include "match/game/turn.h"
#include "match/support/allocate.h"
#include "match/support/tags.h"

#include <stdlib.h>
#include <string.h>

enum {
    REQUEST_SIZE = TERTIUS_FEN_SIZE + TERTIUS_MAX_PLIES * TERTIUS_MOVE_TEXT_SIZE + GO_SIZE + 64,
    /* A scheduler or a shutdown signals the engines and us at about the same time. */
    SIGNAL_GRACE_MS = 250,
    CONTINUATION_GRACE_MS = 20
};

typedef struct Game {
    tertius_record *record;
    Player **seats;
    const Stop *stop;
    Clock clocks[TERTIUS_PLAYERS];
    Ponder ponders[TERTIUS_PLAYERS];
    Adjudicator adjudicator;
    char *request; /* the command `position`, which grows by a move each turn */
    size_t request_length;
    bool has_moves;
} Game;

static void add_to_request(Game *game, const char *text)
{
    size_t length = strlen(text);
    memcpy(game->request + game->request_length, text, length + 1);
    game->request_length += length;
}

static void add_move_to_request(Game *game, const tertius_position *position, tertius_move move)
{
    char text[TERTIUS_MOVE_TEXT_SIZE];
    tertius_move_text(position, move, TERTIUS_COORDINATES, text);
    add_to_request(game, game->has_moves ? " " : " moves ");
    add_to_request(game, text);
    game->has_moves = true;
}

static void start_request(Game *game)
{
    const char *fen = tertius_record_tag(game->record, "FEN");
    add_to_request(game, fen ? "position fen " : "position startpos");
    add_to_request(game, fen ? fen : "");
    tertius_position *position =
        must_have(tertius_position_copy(tertius_record_start(game->record), NULL));
    for (size_t i = 0; i < tertius_record_length(game->record); i++) {
        tertius_move move = tertius_record_move(game->record, i);
        add_move_to_request(game, position, move);
        must_play(position, move);
    }
    tertius_position_free(position);
}

static void play(Game *game, tertius_move move, const char *comment)
{
    add_move_to_request(game, tertius_record_position(game->record), move);
    must_have(tertius_record_play(game->record, move, comment, NULL) ? game : NULL);
    for (int seat = 0; seat < TERTIUS_PLAYERS; seat++)
        ponder_see_move(&game->ponders[seat], game->seats[seat], move);
}

static bool is_finished(const Game *game)
{
    return tertius_record_tag(game->record, "Result")[0] != '*';
}

static void resign(Game *game, const char *comment, const char *termination)
{
    play(game, TERTIUS_RESIGN, comment);
    if (is_finished(game))
        tags_put(game->record, "Termination", termination);
}

static void forfeit(Game *game, tertius_colour seat, const Turn *turn)
{
    char *comment = format_text("%s by %s as %s: %s", turn->fault, game->seats[seat]->entrant->name,
                                SEAT_TAGS[seat], turn->cause.message);
    resign(game, comment, turn->fault);
    free(comment);
    tags_put(game->record, FORFEIT_TAGS[seat], turn->fault);
}

static bool is_to_blame(const Game *game, const Turn *turn, unsigned continuations)
{
    if (strcmp(turn->fault, FAULT_TIME) == 0)
        return !stop_wait(game->stop, CONTINUATION_GRACE_MS) &&
               game->stop->continuations == continuations;
    return !stop_wait(game->stop, turn->killed ? SIGNAL_GRACE_MS : 0);
}

static Turn ask(Game *game, tertius_colour seat)
{
    PonderState state = game->ponders[seat].state;
    game->ponders[seat].state = PONDER_IDLE;
    game->request[game->request_length] = '\n';
    clock_go_command(game->clocks, seat, game->request + game->request_length + 1);
    return turn_take(game->seats[seat]->client,
                     state == PONDER_SEARCHING ? "ponderhit" : game->request,
                     state == PONDER_STOPPED, clock_allowance(&game->clocks[seat]),
                     tertius_record_position(game->record));
}

static void let_ponder(Game *game, tertius_colour seat, const Turn *turn)
{
    char go[GO_SIZE];
    clock_go_command(game->clocks, seat, go);
    ponder_start(&game->ponders[seat], game->seats[seat], seat,
                 tertius_record_position(game->record), turn->replies, game->request,
                 go + strlen("go"));
}

static bool play_turn(Game *game, tertius_colour seat, unsigned continuations)
{
    Turn turn = ask(game, seat);
    if (turn.cancelled || turn.fault)
        player_dismiss(game->seats[seat]);
    if (turn.cancelled || (turn.fault && !is_to_blame(game, &turn, continuations)))
        return false;
    if (turn.fault) {
        forfeit(game, seat, &turn);
        return true;
    }
    char comment[TURN_COMMENT_SIZE];
    turn_comment(&turn, comment);
    adjudicator_note(&game->adjudicator, tertius_record_position(game->record), &turn);
    play(game, turn.move, comment);
    clock_spend(&game->clocks[seat], turn.elapsed);
    if (game->seats[seat]->entrant->ponders && !is_finished(game))
        let_ponder(game, seat, &turn);
    return true;
}

/* False if the game goes on with the mover's own choice. */
static bool adjudicate(Game *game)
{
    int half_points[TERTIUS_PLAYERS];
    Ruling ruling = adjudicator_rule(&game->adjudicator, game->record, half_points);
    if (ruling == RULING_MOVER_RESIGNS) {
        resign(game, ADJUDICATION, ADJUDICATION);
    } else if (ruling == RULING_GAME_OVER) {
        char points[TERTIUS_POINTS_TEXT_SIZE];
        tertius_points_text(half_points, points);
        tags_put(game->record, "Result", points);
        tags_put(game->record, "Termination", ADJUDICATION);
    }
    return ruling != RULING_PLAY_ON;
}

bool referee_play(tertius_record *record, Player *seats[TERTIUS_PLAYERS],
                  const Adjudication *adjudication, const Stop *stop)
{
    Game game = {.record = record,
                 .seats = seats,
                 .stop = stop,
                 .adjudicator.rules = adjudication,
                 .request = must_have(malloc(REQUEST_SIZE))};
    unsigned continuations = stop->continuations;
    bool counts = true;
    for (int seat = 0; seat < TERTIUS_PLAYERS; seat++)
        game.clocks[seat] = clock_new(&seats[seat]->entrant->limits);
    start_request(&game);
    while (counts && !is_finished(&game))
        if (!adjudicate(&game))
            counts = play_turn(&game, tertius_position_turn(tertius_record_position(record)),
                               continuations);
    for (int seat = 0; seat < TERTIUS_PLAYERS; seat++)
        ponder_end(&game.ponders[seat], seats[seat]);
    free(game.request);
    return counts;
}
