#include "match/game/ponder.h"

#include "common/answer.h"
#include "match/game/turn.h"
#include "match/support/allocate.h"

#include <stdlib.h>

static bool awaits(const tertius_position *position, tertius_colour seat)
{
    return tertius_position_outcome(position).ending == TERTIUS_ONGOING &&
           tertius_position_turn(position) == seat;
}

/* Writes them as the protocol spells them. */
static bool take_replies(Ponder *ponder, tertius_colour seat, const tertius_position *position,
                         UciText words, char texts[PONDER_MOVES][TERTIUS_MOVE_TEXT_SIZE])
{
    tertius_position *line = must_have(tertius_position_copy(position, NULL));
    while (ponder->count < PONDER_MOVES && !awaits(line, seat)) {
        tertius_move move = answer_move(line, uci_next_word(&words), NULL);
        tertius_move_text(line, move, TERTIUS_COORDINATES, texts[ponder->count]);
        if (!tertius_position_play(line, move, NULL))
            break;
        ponder->replies[ponder->count++] = move;
    }
    bool complete = ponder->count > 0 && awaits(line, seat);
    tertius_position_free(line);
    return complete;
}

/* An engine that does not take a line is found out on its own turn. */
static void tell(const Player *player, const char *lines)
{
    client_send(player->client, lines, player_answer_deadline(player), NULL);
}

void ponder_start(Ponder *ponder, const Player *player, tertius_colour seat,
                  const tertius_position *position, const char *replies, const char *moves,
                  const char *go)
{
    char texts[PONDER_MOVES][TERTIUS_MOVE_TEXT_SIZE] = {""};
    *ponder = (Ponder){0};
    if (!take_replies(ponder, seat, position, uci_text(replies), texts))
        return;
    char *request = format_text("%s %s%s%s\ngo ponder%s", moves, texts[0],
                                ponder->count > 1 ? " " : "", texts[1], go);
    tell(player, request);
    free(request);
    ponder->state = PONDER_SEARCHING;
}

void ponder_see_move(Ponder *ponder, const Player *player, tertius_move move)
{
    if (ponder->state != PONDER_SEARCHING ||
        (ponder->played < ponder->count && ponder->replies[ponder->played++] == move))
        return;
    tell(player, "stop");
    ponder->state = PONDER_STOPPED;
}

void ponder_end(Ponder *ponder, Player *player)
{
    ponder_see_move(ponder, player, TERTIUS_NO_MOVE);
    if (ponder->state == PONDER_STOPPED &&
        turn_discard(player->client, player_answer_deadline(player)) != PROCESS_OK)
        player_dismiss(player);
    ponder->state = PONDER_IDLE;
}
