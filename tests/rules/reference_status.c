/* How a game ends, in the reference. */
#include "reference.h"

#include <stdio.h>

static void write_status(char *status, const char *reason, const double points[PLAYERS])
{
    sprintf(status, "%s %g-%g-%g", reason, points[0], points[1], points[2]);
}

static void write_win(char *status, const char *reason, int winner, int victim)
{
    double points[PLAYERS] = {1, 1, 1};
    points[winner] = 2;
    points[victim] = 0;
    write_status(status, reason, points);
}

static void write_draw(const RefPosition *p, char *status, const char *reason)
{
    double points[PLAYERS];
    for (int player = 0; player < PLAYERS; player++)
        points[player] = ref_is_out(p, player) ? 0 : 3.0 / (PLAYERS - p->fallen_count);
    write_status(status, reason, points);
}

static void write_giveaway(const RefPosition *p, char *status, const char *reason, int winner)
{
    double points[PLAYERS];
    for (int player = 0; player < PLAYERS; player++) {
        if (player == winner) {
            points[player] = 2;
            continue;
        }
        int own = ref_count(p, player, 0), other = ref_count(p, PLAYERS - winner - player, 0);
        points[player] = own < other ? 1 : own == other ? 0.5 : 0;
    }
    write_status(status, reason, points);
}

static void write_board_decision(const RefPosition *p, char *status)
{
    int moved = (p->turn + 2) % PLAYERS;
    double points[PLAYERS] = {1.5, 1.5, 1.5};
    for (int player = 0; player < PLAYERS; player++) {
        if (p->rules.antichess && ref_count(p, player, 0) == 0) {
            write_giveaway(p, status, "no-pieces", player);
            return;
        }
        if (p->rules.extinction && player != moved && ref_lacks_a_type(p, player)) {
            write_win(status, "extinction", moved, player);
            return;
        }
    }
    points[moved] = 0;
    write_status(status, "extinction", points);
}

static void write_decision(const RefPosition *p, char *status)
{
    if (p->fallen_count == 0 && ref_has_plain_kings(p)) {
        write_board_decision(p, status);
        return;
    }
    if (p->fallen_count == 2 && p->rules.atomic) {
        double points[PLAYERS] = {0.5, 0.5, 0.5};
        points[p->captor[0]] = 2;
        write_status(status, "king-captured", points);
        return;
    }
    if (p->fallen_count == 0) {
        write_win(status, "exposed-king", p->turn, (p->turn + 1) % PLAYERS);
        return;
    }
    bool resigned = p->captor[p->fallen_count - 1] == NOBODY;
    const char *reason = resigned ? "resignation" : "king-captured";
    if (p->rules.last_king_wins)
        write_win(status, reason, p->turn, p->fallen[0]);
    else if (resigned)
        write_draw(p, status, reason);
    else
        write_win(status, reason, p->captor[0], p->fallen[0]);
}

static void write_ending_without_moves(const RefPosition *p, char *status)
{
    for (int later = 1; later < PLAYERS && p->rules.check; later++) {
        int opponent = (p->turn + later) % PLAYERS;
        if (ref_is_attacked_by(p, ref_king(p, p->turn), opponent)) {
            write_win(status, "checkmate", opponent, p->turn);
            return;
        }
    }
    if (p->rules.antichess)
        write_giveaway(p, status, "no-moves", p->turn);
    else
        write_draw(p, status, "stalemate");
}

static bool has_only_kings(const RefPosition *p)
{
    for (int cell = 0; cell < CELLS; cell++)
        if (p->type[cell] && p->type[cell] != 'K')
            return false;
    for (int player = 0; player < PLAYERS; player++)
        for (int type = 0; type < 5; type++)
            if (p->hand[player][type] > 0)
                return false;
    return true;
}

void ref_status(const RefPosition *p, int times_seen, char status[REF_TEXT_SIZE])
{
    RefMove moves[REF_MAX_MOVES];
    if (ref_is_decided(p))
        write_decision(p, status);
    else if (ref_moves(p, moves) == 0)
        write_ending_without_moves(p, status);
    else if (has_only_kings(p) && !ref_has_plain_kings(p))
        write_draw(p, status, "bare-kings");
    else if (p->quiet >= 50 * (PLAYERS - p->fallen_count))
        write_draw(p, status, "fifty-moves");
    else if (times_seen >= 3)
        write_draw(p, status, "repetition");
    else
        sprintf(status, "ongoing");
}
