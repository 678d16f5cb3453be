#include "view.h"

#include "fields.h"

#include <string.h>

enum { RECENT_MOVES = 3 };

tertius_position *start_from_json(const json_t *fields, tertius_error *error)
{
    const char *variant = field_text(fields, "variant", error);
    const char *fen = variant ? field_text(fields, "fen", error) : NULL;
    if (!fen)
        return NULL;
    return tertius_position_from_fen(variant, field_flag(fields, "chess960"), fen, error);
}

static bool play_all(tertius_position *position, const json_t *moves, tertius_error *error)
{
    if (!json_is_array(moves))
        return refuse(error, "\"moves\" must be a list");
    for (size_t i = 0; i < json_array_size(moves); i++) {
        const char *text = json_string_value(json_array_get(moves, i));
        if (!text)
            return refuse(error, "move %zu must be a string", i + 1);
        /* Coordinates first: "b2c3" is then never taken for a bishop's move. */
        tertius_move move = tertius_move_parse(position, text, TERTIUS_COORDINATES, NULL);
        if (move == TERTIUS_NO_MOVE)
            move = tertius_move_parse(position, text, TERTIUS_SAN, error);
        if (move == TERTIUS_NO_MOVE || !tertius_position_play(position, move, error))
            return false;
    }
    return true;
}

tertius_position *line_from_json(const json_t *fields, tertius_error *error)
{
    tertius_position *position = start_from_json(fields, error);
    if (position && !play_all(position, json_object_get(fields, "moves"), error)) {
        tertius_position_free(position);
        return NULL;
    }
    return position;
}

void fen_with_turn(const tertius_position *position, tertius_colour turn,
                   char fen[TERTIUS_FEN_SIZE])
{
    tertius_position_fen(position, fen);
    fen[strcspn(fen, " ") + 1] = "wrb"[turn];
}

json_t *start_json(const tertius_position *position)
{
    char fen[TERTIUS_FEN_SIZE];
    tertius_position_fen(position, fen);
    return json_pack("{ss sb ss}", "variant", tertius_position_variant(position), "chess960",
                     tertius_position_is_chess960(position), "fen", fen);
}

static bool holds(tertius_cells cells, int cell)
{
    return cells.thirds[cell / 32] >> cell % 32 & 1;
}

static tertius_cells occupied_cells(const tertius_position *position)
{
    tertius_cells cells = {{0}};
    for (int cell = 0; cell < TERTIUS_CELLS; cell++) {
        if (tertius_position_piece(position, cell).type != TERTIUS_NO_PIECE)
            cells.thirds[cell / 32] |= UINT32_C(1) << cell % 32;
    }
    return cells;
}

/* JSON's null for an empty cell, or none. */
static json_t *piece_json(const tertius_position *position, int cell)
{
    tertius_piece piece = tertius_position_piece(position, cell);
    if (piece.type == TERTIUS_NO_PIECE)
        return json_null();
    return json_pack("{si si si si sb sb}", "cell", cell, "type", piece.type, "colour",
                     piece.colour, "commander", piece.commander, "promoted", piece.promoted,
                     "vital", holds(tertius_position_vital_pieces(position, piece.colour), cell));
}

static json_t *pieces_json(const tertius_position *position, tertius_cells cells)
{
    json_t *pieces = json_array();
    for (int cell = 0; cell < TERTIUS_CELLS; cell++) {
        if (holds(cells, cell))
            json_array_append_new(pieces, piece_json(position, cell));
    }
    return pieces;
}

json_t *move_json(const tertius_position *position, tertius_move move)
{
    char text[TERTIUS_MOVE_TEXT_SIZE], san[TERTIUS_MOVE_TEXT_SIZE];
    tertius_move_text(position, move, TERTIUS_COORDINATES, text);
    tertius_move_text(position, move, TERTIUS_SAN, san);
    tertius_move_details does;
    if (!tertius_move_describe(position, move, &does))
        does = (tertius_move_details){-1, -1, TERTIUS_NO_PIECE, TERTIUS_NO_PIECE, -1, -1, -1, -1};
    return json_pack("{ss ss si si si si si so so si si si}", "move", text, "san", san, "by",
                     tertius_position_turn(position), "from", does.from, "to", does.to, "piece",
                     does.piece, "promotion", does.promotion, "victim",
                     piece_json(position, does.captured_cell), "blast",
                     pieces_json(position, tertius_move_blast(position, move)), "rebirth",
                     does.rebirth_cell, "rookFrom", does.rook_from, "rookTo", does.rook_to);
}

static json_t *points_json(const int half_points[TERTIUS_PLAYERS])
{
    return json_pack("[fff]", half_points[0] / 2.0, half_points[1] / 2.0, half_points[2] / 2.0);
}

json_t *ending_json(const char *reason, const int half_points[TERTIUS_PLAYERS])
{
    return json_pack("{so so}", "reason", text_json(reason), "points", points_json(half_points));
}

json_t *outcome_json(const tertius_position *position)
{
    tertius_outcome outcome = tertius_position_outcome(position);
    if (outcome.ending == TERTIUS_ONGOING)
        return json_null();
    return ending_json(tertius_ending_name(outcome.ending), outcome.half_points);
}

static json_t *hand_json(const tertius_position *position, tertius_colour player)
{
    json_t *hand = json_array();
    for (tertius_piece_type type = TERTIUS_PAWN; type < TERTIUS_KING; type++)
        json_array_append_new(hand, json_integer(tertius_position_hand(position, player, type)));
    return hand;
}

static json_t *out_json(const tertius_position *position, tertius_colour player)
{
    return json_boolean(tertius_position_is_out(position, player));
}

static json_t *checks_json(const tertius_position *position, tertius_colour player)
{
    tertius_cells checkers = tertius_position_checkers(position, player);
    tertius_cells vital = tertius_position_vital_pieces(position, player);
    json_t *checks = json_array();
    for (int from = 0; from < TERTIUS_CELLS; from++) {
        if (!holds(checkers, from))
            continue;
        tertius_piece piece = tertius_position_piece(position, from);
        tertius_cells attacked =
            tertius_attacks(piece.colour, piece.type, from, occupied_cells(position));
        /* A blast reaches a king that is not attacked itself. */
        bool direct = false;
        for (int to = 0; to < TERTIUS_CELLS; to++)
            direct |= holds(vital, to) && holds(attacked, to);
        for (int to = 0; to < TERTIUS_CELLS; to++) {
            if (holds(vital, to) && (!direct || holds(attacked, to)))
                json_array_append_new(checks, json_pack("{si si}", "from", from, "to", to));
        }
    }
    return checks;
}

static json_t *by_player(const tertius_position *position,
                         json_t *(*describe)(const tertius_position *, tertius_colour))
{
    return json_pack("[ooo]", describe(position, TERTIUS_WHITE), describe(position, TERTIUS_RED),
                     describe(position, TERTIUS_BLACK));
}

static json_t *legal_json(const tertius_position *position)
{
    tertius_move moves[TERTIUS_MAX_MOVES];
    size_t count = tertius_position_moves(position, moves);
    json_t *legal = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(legal, move_json(position, moves[i]));
    return legal;
}

static json_t *recent_json(tertius_position *position)
{
    tertius_move moves[RECENT_MOVES];
    int count = 0;
    while (count < RECENT_MOVES && (moves[count] = tertius_position_undo(position)))
        count++;
    json_t *recent = json_array();
    while (count-- > 0) {
        json_array_append_new(recent, move_json(position, moves[count]));
        tertius_position_play(position, moves[count], NULL);
    }
    return recent;
}

/* Whether a checkmate was one already before the last move. JSON's null if there is no checkmate,
 * or that cannot be told, since the last mover was in check too. */
static json_t *mate_stood_json(tertius_position *position)
{
    tertius_colour victim = tertius_position_turn(position);
    bool mated = tertius_position_outcome(position).ending == TERTIUS_CHECKMATE;
    tertius_move last = mated ? tertius_position_undo(position) : TERTIUS_NO_MOVE;
    if (last == TERTIUS_NO_MOVE)
        return json_null();
    char fen[TERTIUS_FEN_SIZE];
    fen_with_turn(position, victim, fen);
    tertius_position_play(position, last, NULL);
    tertius_position *passed = tertius_position_from_fen(
        tertius_position_variant(position), tertius_position_is_chess960(position), fen, NULL);
    json_t *stood = passed
                        ? json_boolean(tertius_position_outcome(passed).ending == TERTIUS_CHECKMATE)
                        : json_null();
    tertius_position_free(passed);
    return stood;
}

json_t *view_json(tertius_position *position)
{
    char fen[TERTIUS_FEN_SIZE];
    tertius_position_fen(position, fen);
    json_t *recent = recent_json(position);
    json_t *mate_stood = mate_stood_json(position);
    tertius_outcome draw = tertius_position_agreed_draw(position);
    return json_pack(
        "{ss si so so so so sb so so so so so}", "fen", fen, "turn",
        tertius_position_turn(position), "pieces", pieces_json(position, occupied_cells(position)),
        "hands", by_player(position, hand_json), "out", by_player(position, out_json), "checks",
        by_player(position, checks_json), "mustCapture", tertius_position_must_capture(position),
        "legal", legal_json(position), "recent", recent, "ending", outcome_json(position),
        "mateStood", mate_stood, "drawPoints", points_json(draw.half_points));
}
