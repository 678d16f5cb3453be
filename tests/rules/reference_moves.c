/* Attacks and legal moves, in the reference. */
#include "reference.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool ref_is_out(const RefPosition *p, int player)
{
    for (int i = 0; i < p->fallen_count; i++)
        if (p->fallen[i] == player)
            return true;
    return false;
}

int ref_commander(const RefPosition *p, int colour)
{
    for (int i = 0; i < p->fallen_count; i++)
        if (p->fallen[i] == colour)
            return p->rules.takeover ? p->captor[i] : NOBODY;
    return colour;
}

static bool commands(const RefPosition *p, int player, int cell)
{
    return p->type[cell] && ref_commander(p, p->colour[cell]) == player;
}

int ref_king(const RefPosition *p, int player)
{
    for (int cell = 0; cell < CELLS; cell++)
        if (p->type[cell] == 'K' && p->colour[cell] == player)
            return cell;
    abort();
}

bool ref_attacks(const RefPosition *p, int from, int target)
{
    bool attacked[CELLS] = {false};
    mark_attacks(p->colour[from], p->type[from], from, p->type, attacked);
    return attacked[target];
}

bool ref_is_attacked_by(const RefPosition *p, int cell, int player)
{
    for (int from = 0; from < CELLS; from++)
        if (commands(p, player, from) && ref_attacks(p, from, cell))
            return true;
    return false;
}

static bool is_unsafe_for(const RefPosition *p, int cell, int player)
{
    return ref_is_attacked_by(p, cell, (player + 1) % PLAYERS) ||
           ref_is_attacked_by(p, cell, (player + 2) % PLAYERS);
}

bool ref_has_plain_kings(const RefPosition *p)
{
    return p->rules.antichess || p->rules.extinction;
}

int ref_count(const RefPosition *p, int colour, char type)
{
    int count = 0;
    for (int cell = 0; cell < CELLS; cell++)
        count += p->type[cell] && p->colour[cell] == colour && (!type || p->type[cell] == type);
    return count;
}

bool ref_lacks_a_type(const RefPosition *p, int player)
{
    for (const char *type = "PNBRQK"; *type; type++)
        if (ref_count(p, player, *type) == 0)
            return true;
    return false;
}

bool ref_is_capture(const RefPosition *p, const RefMove *move)
{
    if (move->castles || move->from == NOBODY)
        return false;
    return p->type[move->to] || (p->type[move->from] == 'P' && p->passed[move->to] &&
                                 ref_attacks(p, move->from, move->to));
}

bool ref_is_decided(const RefPosition *p)
{
    for (int player = 0; player < PLAYERS; player++)
        if ((p->rules.antichess && ref_count(p, player, 0) == 0) ||
            (p->rules.extinction && ref_lacks_a_type(p, player)))
            return true;
    if (p->fallen_count >= (p->rules.last_king_wins ? 2 : 1))
        return true;
    return p->rules.check && ref_is_attacked_by(p, ref_king(p, (p->turn + 1) % PLAYERS), p->turn);
}

typedef struct MoveList {
    const RefPosition *position;
    RefMove *moves;
    int count;
} MoveList;

static void name_move(const RefPosition *p, RefMove *move)
{
    int to = move->to;
    if (move->castles && !p->rules.chess960)
        to = cell_at(p->turn, 0, move->to > move->from ? 6 : 2);
    if (move->from == NOBODY)
        sprintf(move->text, "%c@%s", move->piece, name_of(to).text);
    else
        sprintf(move->text, "%s%s%c", name_of(move->from).text, name_of(to).text,
                tolower(move->piece));
}

static void add_if_legal(MoveList *list, RefMove move)
{
    const RefPosition *p = list->position;
    if (p->rules.check || p->rules.atomic) {
        RefPosition after = *p;
        ref_play(&after, &move);
        if (p->rules.atomic ? ref_count(&after, p->turn, 'K') == 0
                            : is_unsafe_for(&after, ref_king(&after, p->turn), p->turn))
            return;
    }
    name_move(p, &move);
    list->moves[list->count++] = move;
}

static void add_pawn_move(MoveList *list, int from, int to)
{
    if (row_of(to) != 0) {
        add_if_legal(list, (RefMove){.from = from, .to = to});
        return;
    }
    const RefPosition *p = list->position;
    const char *choice = p->rules.uwa ? "Q" : ref_has_plain_kings(p) ? "KQRBN" : "QRBN";
    for (const char *piece = choice; *piece; piece++)
        add_if_legal(list, (RefMove){.from = from, .to = to, .piece = *piece});
}

static void add_pawn_steps(MoveList *list, int from)
{
    const RefPosition *p = list->position;
    int one = ahead_of_pawn(p->colour[from], from);
    if (p->type[one])
        return;
    add_pawn_move(list, from, one);
    int two = ahead_of_pawn(p->colour[from], one);
    if (third_of(from) == p->colour[from] && row_of(from) == 1 && !p->type[two])
        add_pawn_move(list, from, two);
}

static void add_moves_from(MoveList *list, int from)
{
    const RefPosition *p = list->position;
    bool attacked[CELLS] = {false};
    mark_attacks(p->colour[from], p->type[from], from, p->type, attacked);
    for (int to = 0; to < CELLS; to++) {
        if (!attacked[to] || commands(p, p->turn, to))
            continue;
        if (p->type[from] != 'P')
            add_if_legal(list, (RefMove){.from = from, .to = to});
        else if (p->type[to] || p->passed[to])
            add_pawn_move(list, from, to);
    }
    if (p->type[from] == 'P')
        add_pawn_steps(list, from);
}

static bool is_between(int cell, int a, int b)
{
    return (a <= cell && cell <= b) || (b <= cell && cell <= a);
}

static bool has_castling_right(const RefPosition *p, int king, int rook)
{
    if (p->rules.antichess || p->type[rook] != 'R' || p->colour[rook] != p->turn)
        return false;
    if (p->rules.uwa)
        return king == cell_at(p->turn, 0, 4) && (column_of(rook) == 0 || column_of(rook) == 7);
    return p->may_castle[rook];
}

static void add_castling(MoveList *list, int king, int rook)
{
    const RefPosition *p = list->position;
    int king_to = cell_at(p->turn, 0, rook > king ? 6 : 2);
    int rook_to = cell_at(p->turn, 0, rook > king ? 5 : 3);
    for (int cell = cell_at(p->turn, 0, 0); cell < cell_at(p->turn, 1, 0); cell++) {
        bool used = is_between(cell, king, king_to) || is_between(cell, rook, rook_to);
        if (used && p->type[cell] && cell != king && cell != rook)
            return;
        bool crossed = cell == king || (is_between(cell, king, king_to) && cell != king_to);
        if (p->rules.check && crossed && is_unsafe_for(p, cell, p->turn))
            return;
    }
    add_if_legal(list, (RefMove){.from = king, .to = rook, .castles = true});
}

static void add_drops_on(MoveList *list, int cell)
{
    const RefPosition *p = list->position;
    bool promotes = row_of(cell) == 0 && third_of(cell) != p->turn;
    for (int type = promotes ? 1 : 0; type < 5; type++)
        if (p->hand[p->turn][type] > 0)
            add_if_legal(list, (RefMove){.from = NOBODY, .to = cell, .piece = "PNBRQ"[type]});
}

static void keep_only_captures_if_any(MoveList *list)
{
    int captures = 0;
    for (int i = 0; i < list->count; i++)
        if (ref_is_capture(list->position, &list->moves[i]))
            list->moves[captures++] = list->moves[i];
    if (captures > 0)
        list->count = captures;
}

static int compare_moves(const void *a, const void *b)
{
    return strcmp(((const RefMove *)a)->text, ((const RefMove *)b)->text);
}

int ref_moves(const RefPosition *p, RefMove moves[REF_MAX_MOVES])
{
    if (ref_is_decided(p))
        return 0;
    MoveList list = {p, moves, 0};
    int king = ref_has_plain_kings(p) ? cell_at(p->turn, 0, 4) : ref_king(p, p->turn);
    for (int cell = 0; cell < CELLS; cell++) {
        if (commands(p, p->turn, cell))
            add_moves_from(&list, cell);
        if (!p->type[cell])
            add_drops_on(&list, cell);
        if (cell / 8 == cell_at(p->turn, 0, 0) / 8 && has_castling_right(p, king, cell))
            add_castling(&list, king, cell);
    }
    if (p->rules.antichess)
        keep_only_captures_if_any(&list);
    qsort(moves, (size_t)list.count, sizeof *moves, compare_moves);
    return list.count;
}
