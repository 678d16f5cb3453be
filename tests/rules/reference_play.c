/* What a move does, in the reference. */
#include "reference.h"

#include <string.h>

static void put(RefPosition *p, int cell, char type, int colour, bool promoted)
{
    p->type[cell] = type;
    p->colour[cell] = colour;
    p->promoted[cell] = promoted;
    p->may_castle[cell] = p->passed[cell] = false;
}

static void clear(RefPosition *p, int cell)
{
    put(p, cell, 0, 0, false);
}

static int *hand_of(RefPosition *p, int player, char type)
{
    static const char TYPES[] = "PNBRQ";
    return &p->hand[player][strchr(TYPES, type) - TYPES];
}

static void end_castling(RefPosition *p, int player)
{
    for (int column = 0; column < 8; column++)
        p->may_castle[cell_at(player, 0, column)] = false;
}

static void fall(RefPosition *p, int player, int captor)
{
    p->fallen[p->fallen_count] = player;
    p->captor[p->fallen_count++] = captor;
    end_castling(p, player);
    memset(p->passed, 0, sizeof p->passed);
    memset(p->hand[player], 0, sizeof p->hand[player]);
}

static void pass_turn(RefPosition *p)
{
    do
        p->turn = (p->turn + 1) % PLAYERS;
    while (ref_is_out(p, p->turn));
    p->ply++;
    for (int cell = 0; cell < CELLS; cell++)
        if (ref_commander(p, third_of(cell)) == p->turn)
            p->passed[cell] = false;
}

static int rebirth_cell(char type, int colour, int stood)
{
    if (type == 'P')
        return cell_at(colour, 1,
                       third_of(stood) == colour ? column_of(stood) : 7 - column_of(stood));
    if (type == 'Q')
        return cell_at(colour, 0, 3);
    int left = type == 'R' ? 0 : type == 'N' ? 1 : 2;
    bool same_shade = left % 2 == (row_of(stood) + column_of(stood)) % 2;
    return cell_at(colour, 0, same_shade ? left : 7 - left);
}

static void be_reborn(RefPosition *p, char type, int colour, int stood)
{
    int cell = rebirth_cell(type, colour, stood);
    if (p->type[cell])
        return;
    put(p, cell, type, colour, false);
    p->may_castle[cell] = type == 'R' && p->may_castle[ref_king(p, colour)];
}

static void king_leaves(RefPosition *p, int colour, int cell)
{
    if (!ref_has_plain_kings(p) || cell == cell_at(colour, 0, 4))
        end_castling(p, colour);
}

static void blow_up(RefPosition *p, int centre)
{
    bool is_beside[CELLS] = {false};
    mark_attacks(p->turn, 'K', centre, p->type, is_beside);
    for (int cell = 0; cell < CELLS; cell++)
        if (cell == centre || (is_beside[cell] && p->type[cell] && p->type[cell] != 'P'))
            clear(p, cell);
    for (int later = 1; later < PLAYERS; later++)
        if (ref_count(p, (p->turn + later) % PLAYERS, 'K') == 0)
            fall(p, (p->turn + later) % PLAYERS, p->turn);
}

/* Deals with the piece that stood on `cell` before the move. */
static void dispose_of(RefPosition *p, const RefPosition *before, int cell, int landing)
{
    char type = before->type[cell];
    p->quiet = 0;
    if (row_of(cell) == 3)
        p->passed[cell - 8] = false;
    if (p->rules.atomic)
        blow_up(p, landing);
    else if (type == 'K' && ref_has_plain_kings(p))
        king_leaves(p, before->colour[cell], cell);
    else if (type == 'K')
        fall(p, before->colour[cell], p->turn);
    else if (p->rules.circe)
        be_reborn(p, type, before->colour[cell], cell);
    else if (p->rules.reale && before->promoted[cell])
        ++*hand_of(p, p->turn, 'P');
    else if (p->rules.reale)
        ++*hand_of(p, p->turn, type);
}

static void castle(RefPosition *p, int king, int rook)
{
    clear(p, king);
    clear(p, rook);
    put(p, cell_at(p->turn, 0, rook > king ? 6 : 2), 'K', p->turn, false);
    put(p, cell_at(p->turn, 0, rook > king ? 5 : 3), 'R', p->turn, false);
    end_castling(p, p->turn);
}

static void drop(RefPosition *p, char type, int cell)
{
    --*hand_of(p, p->turn, type);
    put(p, cell, type, p->turn, false);
    if (type == 'P')
        p->quiet = 0;
}

static void move_piece(RefPosition *p, const RefMove *move)
{
    const RefPosition before = *p;
    char type = p->type[move->from];
    int colour = p->colour[move->from];
    bool in_passing = type == 'P' && p->passed[move->to] && ref_attacks(p, move->from, move->to);
    int target = in_passing ? move->to + 8 : move->to;

    clear(p, move->from);
    clear(p, target);
    if (move->piece)
        put(p, move->to, move->piece, colour, p->rules.reale);
    else
        put(p, move->to, type, colour, before.promoted[move->from]);
    if (type == 'K')
        king_leaves(p, colour, move->from);
    if (type == 'P')
        p->quiet = 0;
    if (type == 'P' && row_of(move->from) == 1 && move->to == move->from + 16 && !p->rules.uwa)
        p->passed[move->from + 8] = true;
    if (before.type[target])
        dispose_of(p, &before, target, move->to);
}

void ref_play(RefPosition *p, const RefMove *move)
{
    p->quiet++;
    if (move->castles)
        castle(p, move->from, move->to);
    else if (move->from == NOBODY)
        drop(p, move->piece, move->to);
    else
        move_piece(p, move);
    pass_turn(p);
}

void ref_resign(RefPosition *p)
{
    if (!ref_has_plain_kings(p))
        clear(p, ref_king(p, p->turn));
    fall(p, p->turn, NOBODY);
    p->quiet = 0;
    pass_turn(p);
}
