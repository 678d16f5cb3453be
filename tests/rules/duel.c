#include "duel.h"

#include "support/positions.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check_moves(Duel *self, const char *where)
{
    char expected[MOVE_LIST_SIZE] = "";
    self->move_count = ref_moves(&self->reference, self->moves);
    for (int i = 0, length = 0; i < self->move_count; i++)
        length += sprintf(expected + length, "%s%s", i ? " " : "", self->moves[i].text);
    char actual[MOVE_LIST_SIZE];
    list_moves(self->position, actual);
    require_text(actual, expected, where);
    const RefPosition *p = &self->reference;
    REQUIRE(tertius_position_must_capture(self->position) ==
                (p->rules.antichess && self->move_count > 0 && ref_is_capture(p, self->moves)),
            "%s: the duty to capture", where);
}

/* Also requires that keys are equal just when positions are. */
static int count_occurrences(Duel *self, const char *where)
{
    RefPosition bare = self->reference;
    bare.quiet = bare.ply = 0;
    ref_fen(&bare, self->seen[self->plies]);
    self->keys[self->plies] = tertius_position_key(self->position);
    int count = 0;
    for (int ply = 0; ply <= self->plies; ply++) {
        bool same = !strcmp(self->seen[ply], self->seen[self->plies]);
        REQUIRE(same == (self->keys[ply] == self->keys[self->plies]), "%s: key against %s", where,
                self->seen[ply]);
        count += same;
    }
    return count;
}

static void check_pieces(const Duel *self, const char *where)
{
    const RefPosition *p = &self->reference;
    for (int cell = 0; cell < CELLS; cell++) {
        tertius_piece piece = tertius_position_piece(self->position, cell);
        bool same =
            piece.type == TERTIUS_NO_PIECE
                ? !p->type[cell]
                : "PNBRQK"[piece.type] == p->type[cell] && piece.colour == p->colour[cell] &&
                      piece.promoted == p->promoted[cell] &&
                      (piece.commander == ref_commander(p, p->colour[cell]) || ref_is_decided(p));
        REQUIRE(same, "%s: the piece on %s", where, name_of(cell).text);
    }
}

static bool holds(tertius_cells cells, int cell)
{
    return cells.thirds[cell / 32] >> (cell % 32) & 1;
}

static bool is_vital(const RefPosition *p, int cell, int player)
{
    if (!p->type[cell] || p->colour[cell] != player || p->rules.antichess)
        return false;
    return p->rules.extinction ? ref_count(p, player, p->type[cell]) == 1 : p->type[cell] == 'K';
}

static bool blows_up_king(const RefPosition *p, int from, int to, int player)
{
    RefPosition after = *p;
    after.turn = p->colour[from];
    ref_play(&after, &(RefMove){.from = from, .to = to});
    return ref_count(&after, player, 'K') == 0 && ref_count(&after, p->colour[from], 'K') == 1;
}

static bool threatens(const RefPosition *p, int from, int player)
{
    int commander = p->type[from] ? ref_commander(p, p->colour[from]) : NOBODY;
    if (commander == NOBODY || commander == player)
        return false;
    bool attacked[CELLS] = {false};
    mark_attacks(p->colour[from], p->type[from], from, p->type, attacked);
    for (int to = 0; to < CELLS; to++)
        if (attacked[to] && p->type[to] && p->colour[to] != commander &&
            (p->rules.atomic ? blows_up_king(p, from, to, player) : is_vital(p, to, player)))
            return true;
    return false;
}

static void check_player(const Duel *self, tertius_colour player, const char *where)
{
    const RefPosition *p = &self->reference;
    REQUIRE(tertius_position_is_out(self->position, player) == ref_is_out(p, player), "%s", where);
    for (tertius_piece_type type = TERTIUS_PAWN; type < TERTIUS_KING; type++)
        REQUIRE(tertius_position_hand(self->position, player, type) == p->hand[player][type],
                "%s: a hand", where);
    if (ref_is_out(p, player) || ref_is_decided(p))
        return;
    tertius_cells checkers = tertius_position_checkers(self->position, player);
    tertius_cells vital = tertius_position_vital_pieces(self->position, player);
    for (int cell = 0; cell < CELLS; cell++)
        REQUIRE(holds(checkers, cell) == threatens(p, cell, player) &&
                    holds(vital, cell) == is_vital(p, cell, player),
                "%s: a check from %s, or a vital piece there", where, name_of(cell).text);
}

static void check_fresh_reading(const Duel *self, const char *fen, const char *where)
{
    tertius_position *fresh = position_of(self->rules, fen);
    require_text(fen_of(fresh).text, fen, where);
    REQUIRE(tertius_position_key(fresh) == tertius_position_key(self->position),
            "%s: the key differs from that of the FEN3 read afresh", where);
    tertius_position_free(fresh);
}

static void check_position(Duel *self, const char *last_move)
{
    char fen[REF_TEXT_SIZE];
    char where[2 * REF_TEXT_SIZE];
    ref_fen(&self->reference, fen);
    snprintf(where, sizeof where, "%s after %s: %s", self->rules, last_move, fen);
    require_text(fen_of(self->position).text, fen, where);
    check_moves(self, where);
    char status[REF_TEXT_SIZE];
    ref_status(&self->reference, count_occurrences(self, where), status);
    require_text(status_of(self->position).text, status, where);
    check_pieces(self, where);
    check_player(self, (tertius_colour)(self->plies % PLAYERS), where);
    check_fresh_reading(self, fen, where);
}

Duel *duel_start(const char *rules, const char *fen)
{
    Duel *self = malloc(sizeof *self);
    REQUIRE(self, "out of memory");
    self->rules = rules;
    self->position = position_of(rules, fen);
    self->reference = ref_from_fen(rules, fen_of(self->position).text);
    self->plies = 0;
    check_position(self, "no move");
    return self;
}

static void check_round_trip(const Duel *self, tertius_move move, tertius_notation notation)
{
    char text[TERTIUS_MOVE_TEXT_SIZE];
    REQUIRE(tertius_move_text(self->position, move, notation, text) &&
                tertius_move_parse(self->position, text, notation, NULL) == move &&
                tertius_move_parse(self->position, text, TERTIUS_SAN, NULL) == move,
            "%s %s: '%s' does not read back", self->rules, fen_of(self->position).text, text);
}

static void check_notation(const Duel *self)
{
    tertius_move moves[TERTIUS_MAX_MOVES];
    size_t count = tertius_position_moves(self->position, moves);
    size_t stride = 1 + count / 16; /* a sample, which shifts from ply to ply */
    for (size_t i = (size_t)self->plies % stride; i < count; i += stride) {
        check_round_trip(self, moves[i], TERTIUS_SAN);
        check_round_trip(self, moves[i], TERTIUS_COORDINATES);
    }
}

static void check_details(const Duel *self, const RefMove *move, const RefPosition *after)
{
    const RefPosition *before = &self->reference;
    tertius_move parsed = tertius_move_parse(self->position, move->text, TERTIUS_COORDINATES, NULL);
    check_round_trip(self, parsed, TERTIUS_SAN);
    tertius_move_details d;
    REQUIRE(tertius_move_describe(self->position, parsed, &d), "%s has no details", move->text);

    /* Doing what the details say must give the new board. */
    char board[CELLS];
    memcpy(board, before->type, sizeof board);
    const int emptied[] = {d.from, d.rook_from, d.captured_cell};
    for (int i = 0; i < COUNT_OF(emptied); i++)
        if (emptied[i] != TERTIUS_NO_CELL)
            board[emptied[i]] = 0;
    board[d.to] = "PNBRQK"[d.promotion != TERTIUS_NO_PIECE ? d.promotion : d.piece];
    if (d.rook_to != TERTIUS_NO_CELL)
        board[d.rook_to] = 'R';
    if (d.rebirth_cell != TERTIUS_NO_CELL)
        board[d.rebirth_cell] = before->type[d.captured_cell];
    tertius_cells blast = tertius_move_blast(self->position, parsed);
    for (int cell = 0; cell < CELLS; cell++) {
        REQUIRE(!holds(blast, cell) || before->type[cell], "%s blasts an empty cell", move->text);
        if (holds(blast, cell) ||
            (cell == d.to && d.from != TERTIUS_NO_CELL && holds(blast, d.from)))
            board[cell] = 0;
    }
    bool captures = !move->castles && before->type[move->to];
    REQUIRE(!memcmp(board, after->type, sizeof board) && (!captures || d.captured_cell == d.to),
            "%s %s: the details of %s", self->rules, fen_of(self->position).text, move->text);
}

static bool attacks_anew(const RefPosition *before, const RefPosition *after, int from, int player)
{
    int attacker = after->type[from] ? after->colour[from] : player, king = ref_king(after, player);
    return attacker != player && ref_attacks(after, from, king) &&
           !(before->type[from] && before->colour[from] == attacker &&
             ref_attacks(before, from, king));
}

static const char *expected_mark(const RefPosition *before, const RefPosition *after)
{
    if (!before->rules.check)
        return "";
    char status[REF_TEXT_SIZE];
    ref_status(after, 1, status);
    if (strstr(status, "checkmate") || strstr(status, "exposed-king"))
        return "#";
    for (int player = 0; player < PLAYERS; player++)
        for (int from = 0; from < CELLS; from++)
            if (attacks_anew(before, after, from, player))
                return "+";
    return "";
}

static void check_mark(const Duel *self, const RefMove *move, const RefPosition *after)
{
    char san[TERTIUS_MOVE_TEXT_SIZE];
    tertius_move parsed = tertius_move_parse(self->position, move->text, TERTIUS_COORDINATES, NULL);
    tertius_move_text(self->position, parsed, TERTIUS_SAN, san);
    REQUIRE(strcmp(san + strcspn(san, "+#"), expected_mark(&self->reference, after)) == 0,
            "%s %s: the mark of %s", self->rules, fen_of(self->position).text, san);
}

void duel_play(Duel *self, const RefMove *move)
{
    char text[sizeof move->text];
    snprintf(text, sizeof text, "%s", move ? move->text : "resign");
    check_notation(self);
    RefPosition after = self->reference;
    if (move) {
        ref_play(&after, move);
        check_details(self, move, &after);
        check_mark(self, move, &after);
    } else {
        ref_resign(&after);
    }
    self->reference = after;
    play_moves(self->position, text);
    self->plies++;
    check_position(self, text);
}

void duel_check_counting(Duel *self, tertius_engine *engine)
{
    tertius_move moves[TERTIUS_MAX_MOVES];
    tertius_move replies[TERTIUS_MAX_MOVES];
    size_t count = tertius_position_moves(self->position, moves);
    uint64_t listed = 0;
    for (size_t i = 0; i < count; i++) {
        tertius_position_play(self->position, moves[i], NULL);
        listed += tertius_position_moves(self->position, replies);
        tertius_position_undo(self->position);
    }
    uint64_t counted = 0;
    REQUIRE(tertius_engine_perft(engine, self->position, 2, NULL, &counted, NULL) &&
                counted == listed,
            "%s %s: perft 2 differs from the lists", self->rules, fen_of(self->position).text);
}

void duel_end(Duel *self)
{
    while (self->plies-- > 0) {
        tertius_position_undo(self->position);
        REQUIRE(tertius_position_key(self->position) == self->keys[self->plies], "undoing to %s",
                self->seen[self->plies]);
    }
    tertius_position_free(self->position);
    free(self);
}
