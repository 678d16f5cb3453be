#include "view.h"

#include "fields.h"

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

json_t *start_json(const tertius_position *position)
{
    char fen[TERTIUS_FEN_SIZE];
    tertius_position_fen(position, fen);
    return json_pack("{ss sb ss}", "variant", tertius_position_variant(position), "chess960",
                     tertius_position_is_chess960(position), "fen", fen);
}

json_t *move_json(const tertius_position *position, tertius_move move)
{
    char text[TERTIUS_MOVE_TEXT_SIZE], san[TERTIUS_MOVE_TEXT_SIZE];
    tertius_move_text(position, move, TERTIUS_COORDINATES, text);
    tertius_move_text(position, move, TERTIUS_SAN, san);
    tertius_move_details does;
    if (!tertius_move_describe(position, move, &does))
        does = (tertius_move_details){-1, -1, TERTIUS_NO_PIECE, TERTIUS_NO_PIECE, -1, -1, -1, -1};
    return json_pack("{ss ss si si si si si si si si si}", "move", text, "san", san, "by",
                     tertius_position_turn(position), "from", does.from, "to", does.to, "piece",
                     does.piece, "promotion", does.promotion, "captured", does.captured_cell,
                     "rebirth", does.rebirth_cell, "rookFrom", does.rook_from, "rookTo",
                     does.rook_to);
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

static json_t *pieces_json(const tertius_position *position)
{
    json_t *pieces = json_array();
    for (int cell = 0; cell < TERTIUS_CELLS; cell++) {
        tertius_piece piece = tertius_position_piece(position, cell);
        if (piece.type == TERTIUS_NO_PIECE)
            continue;
        json_array_append_new(pieces, json_pack("{si si si si sb}", "cell", cell, "type",
                                                piece.type, "colour", piece.colour, "commander",
                                                piece.commander, "promoted", piece.promoted));
    }
    return pieces;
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

static json_t *checkers_json(const tertius_position *position, tertius_colour player)
{
    tertius_cells checkers = tertius_position_checkers(position, player);
    json_t *cells = json_array();
    for (int cell = 0; cell < TERTIUS_CELLS; cell++) {
        if (checkers.thirds[cell / 32] >> cell % 32 & 1)
            json_array_append_new(cells, json_integer(cell));
    }
    return cells;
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

json_t *view_json(tertius_position *position)
{
    char fen[TERTIUS_FEN_SIZE];
    tertius_position_fen(position, fen);
    json_t *recent = recent_json(position);
    tertius_outcome draw = tertius_position_agreed_draw(position);
    return json_pack("{ss si so so so so so so so so}", "fen", fen, "turn",
                     tertius_position_turn(position), "pieces", pieces_json(position), "hands",
                     by_player(position, hand_json), "out", by_player(position, out_json),
                     "checkers", by_player(position, checkers_json), "legal", legal_json(position),
                     "recent", recent, "ending", outcome_json(position), "drawPoints",
                     points_json(draw.half_points));
}
