#include "position_object.h"

#include "api/game.h"
#include "move_object.h"

static PyObject *position_new(PyTypeObject *type, PyObject *Py_UNUSED(arguments),
                              PyObject *Py_UNUSED(keywords))
{
    tertius_position *position =
        tertius_position_new(NULL, false, TERTIUS_STANDARD_ARRANGEMENT, NULL);
    PyObject *self = position ? type->tp_alloc(type, 0) : PyErr_NoMemory();
    if (self)
        ((PositionObject *)self)->position = position;
    else
        tertius_position_free(position);
    return self;
}

static void position_dealloc(PyObject *self)
{
    tertius_position_free(((PositionObject *)self)->position);
    Py_TYPE(self)->tp_free(self);
}

static PyObject *replace(PositionObject *self, tertius_position *position)
{
    tertius_position_free(self->position);
    self->position = position;
    Py_RETURN_NONE;
}

static PyObject *set_up(PositionObject *self, PyObject *arguments)
{
    const char *variant, *fen;
    int chess960, arrangement = TERTIUS_STANDARD_ARRANGEMENT;
    if (!PyArg_ParseTuple(arguments, "zsp|i:Board", &fen, &variant, &chess960, &arrangement))
        return NULL;
    tertius_error error;
    tertius_position *position = tertius_position_new(variant, chess960, arrangement, &error);
    if (!position)
        return raise_error("InvalidVariantError", &error);
    if (fen) {
        tertius_position_free(position);
        position = tertius_position_from_fen(variant, chess960, fen, &error);
    }
    if (!position && error.code != TERTIUS_ERROR_MEMORY)
        return raise_named("InvalidFenError", "%s", error.message);
    return position ? replace(self, position) : PyErr_NoMemory();
}

static PyObject *copy_from(PositionObject *self, PyObject *arguments)
{
    PositionObject *other;
    if (!PyArg_ParseTuple(arguments, "O!", &PositionType, &other))
        return NULL;
    tertius_position *copy = tertius_position_copy(other->position, NULL);
    return copy ? replace(self, copy) : PyErr_NoMemory();
}

static PyObject *fen(PositionObject *self, PyObject *Py_UNUSED(none))
{
    char text[TERTIUS_FEN_SIZE];
    tertius_position_fen(self->position, text);
    return PyUnicode_FromString(text);
}

static PyObject *ply(PositionObject *self, PyObject *Py_UNUSED(none))
{
    return PyLong_FromLong(tertius_position_ply(self->position));
}

static PyObject *push(PositionObject *self, PyObject *object)
{
    tertius_move move = legal_move(self->position, object);
    tertius_error error;
    if (!move)
        return NULL;
    if (!tertius_position_play(self->position, move, &error))
        return raise_error("IllegalMoveError", &error);
    Py_RETURN_NONE;
}

static PyObject *peek(PositionObject *self, PyObject *Py_UNUSED(none))
{
    const tertius_position *position = self->position;
    if (position->count == 1)
        return PyErr_Format(PyExc_IndexError, "no move has been played");
    return move_object(position->steps[position->count - 1].move,
                       tertius_position_is_chess960(position));
}

static PyObject *pop(PositionObject *self, PyObject *none)
{
    PyObject *move = peek(self, none);
    if (move)
        tertius_position_undo(self->position);
    return move;
}

static PyObject *is_legal(PositionObject *self, PyObject *object)
{
    return PyBool_FromLong(Py_IS_TYPE(object, &MoveType) && find_move(self->position, object));
}

static PyObject *is_game_over(PositionObject *self, PyObject *Py_UNUSED(none))
{
    return PyBool_FromLong(tertius_position_outcome(self->position).ending != TERTIUS_ONGOING);
}

static PyObject *outcome(PositionObject *self, PyObject *Py_UNUSED(none))
{
    tertius_outcome found = tertius_position_outcome(self->position);
    if (found.ending == TERTIUS_ONGOING)
        Py_RETURN_NONE;
    return Py_BuildValue("s(iii)", tertius_ending_name(found.ending), found.half_points[WHITE],
                         found.half_points[RED], found.half_points[BLACK]);
}

static PyObject *move_text(PositionObject *self, PyObject *object, tertius_notation notation)
{
    char text[TERTIUS_MOVE_TEXT_SIZE];
    tertius_move move = legal_move(self->position, object);
    if (!move)
        return NULL;
    tertius_move_text(self->position, move, notation, text);
    return PyUnicode_FromString(text);
}

static PyObject *san(PositionObject *self, PyObject *move)
{
    return move_text(self, move, TERTIUS_SAN);
}

static PyObject *uci(PositionObject *self, PyObject *move)
{
    return move_text(self, move, TERTIUS_COORDINATES);
}

static PyObject *parse(PositionObject *self, PyObject *argument, tertius_notation notation)
{
    const char *text;
    if (!PyArg_Parse(argument, "s", &text))
        return NULL;
    tertius_error error;
    tertius_move move = tertius_move_parse(self->position, text, notation, &error);
    if (move)
        return move_object(move, tertius_position_is_chess960(self->position));
    return raise_error(error.code != TERTIUS_ERROR_INVALID     ? "InvalidMoveError"
                       : strstr(error.message, "is ambiguous") ? "AmbiguousMoveError"
                                                               : "IllegalMoveError",
                       &error);
}

static PyObject *parse_san(PositionObject *self, PyObject *text)
{
    return parse(self, text, TERTIUS_SAN);
}

static PyObject *parse_uci(PositionObject *self, PyObject *text)
{
    return parse(self, text, TERTIUS_COORDINATES);
}

static PyObject *describe(PositionObject *self, PyObject *object)
{
    tertius_move move = legal_move(self->position, object);
    tertius_move_details details = {.captured_cell = TERTIUS_NO_CELL, .rook_from = TERTIUS_NO_CELL};
    if (!move)
        return NULL;
    tertius_move_describe(self->position, move, &details);
    return Py_BuildValue("ii", details.captured_cell, details.rook_from);
}

static PyObject *piece(PositionObject *self, PyObject *argument)
{
    int cell;
    if (!PyArg_Parse(argument, "i", &cell))
        return NULL;
    if (!tertius_cell_name(cell))
        return PyErr_Format(PyExc_IndexError, "there is no square %d", cell);
    tertius_piece found = tertius_position_piece(self->position, cell);
    if (found.type == TERTIUS_NO_PIECE)
        Py_RETURN_NONE;
    return Py_BuildValue("iiii", FIRST_PIECE_TYPE + found.type, found.colour, found.commander,
                         found.promoted);
}

int read_player(PyObject *object, void *result)
{
    int player;
    if (!PyArg_Parse(object, "i", &player))
        return false;
    if (player < TERTIUS_WHITE || player > TERTIUS_BLACK) {
        PyErr_Format(PyExc_IndexError, "there is no colour %d", player);
        return false;
    }
    *(tertius_colour *)result = (tertius_colour)player;
    return true;
}

static PyObject *hand(PositionObject *self, PyObject *argument)
{
    tertius_colour player;
    PyObject *counts = read_player(argument, &player) ? PyList_New(0) : NULL;
    for (tertius_piece_type type = TERTIUS_PAWN; counts && type <= TERTIUS_KING; type++)
        append_or_drop(&counts,
                       PyLong_FromLong(tertius_position_hand(self->position, player, type)));
    return counts;
}

static PyObject *player_is_out(PositionObject *self, PyObject *argument)
{
    tertius_colour player;
    if (!read_player(argument, &player))
        return NULL;
    return PyBool_FromLong(tertius_position_is_out(self->position, player));
}

static PyObject *cell_list(tertius_cells cells)
{
    PyObject *list = PyList_New(0);
    for (int cell = 0; list && cell < CELLS; cell++)
        if (cells.thirds[cell / THIRD_CELLS] >> cell % THIRD_CELLS & 1)
            append_or_drop(&list, PyLong_FromLong(cell));
    return list;
}

static PyObject *checkers(PositionObject *self, PyObject *argument)
{
    tertius_colour player;
    if (!read_player(argument, &player))
        return NULL;
    return cell_list(tertius_position_checkers(self->position, player));
}

static PyObject *vital_pieces(PositionObject *self, PyObject *argument)
{
    tertius_colour player;
    if (!read_player(argument, &player))
        return NULL;
    return cell_list(tertius_position_vital_pieces(self->position, player));
}

static PyObject *blast(PositionObject *self, PyObject *object)
{
    tertius_move move = legal_move(self->position, object);
    return move ? cell_list(tertius_move_blast(self->position, move)) : NULL;
}

static PyObject *must_capture(PositionObject *self, PyObject *Py_UNUSED(none))
{
    return PyBool_FromLong(tertius_position_must_capture(self->position));
}

static PyObject *attacks(PositionObject *self, PyObject *argument)
{
    int cell;
    if (!PyArg_Parse(argument, "i", &cell))
        return NULL;
    tertius_piece found = tertius_position_piece(self->position, cell);
    tertius_cells occupied = public_cells(occupied_cells(current(self->position)));
    return cell_list(tertius_attacks(found.colour, found.type, cell, occupied));
}

static PyObject *get_turn(PyObject *self, void *Py_UNUSED(closure))
{
    return PyLong_FromLong(tertius_position_turn(((PositionObject *)self)->position));
}

static PyObject *get_variant(PyObject *self, void *Py_UNUSED(closure))
{
    return PyUnicode_FromString(tertius_position_variant(((PositionObject *)self)->position));
}

static PyObject *get_chess960(PyObject *self, void *Py_UNUSED(closure))
{
    return PyBool_FromLong(tertius_position_is_chess960(((PositionObject *)self)->position));
}

static PyObject *get_legal_moves(PyObject *self, void *Py_UNUSED(closure))
{
    return legal_moves_of(((PositionObject *)self)->position);
}

static PyObject *get_move_stack(PyObject *self, void *Py_UNUSED(closure))
{
    PyObject *list = PyList_New(0);
    const tertius_position *position = ((PositionObject *)self)->position;
    bool chess960 = tertius_position_is_chess960(position);
    for (size_t i = 1; list && i < position->count; i++)
        append_or_drop(&list, move_object(position->steps[i].move, chess960));
    return list;
}

static PyMethodDef methods[] = {
    {"fen", METHOD(fen), METH_NOARGS, "The position as a FEN3."},
    {"ply", METHOD(ply), METH_NOARGS, "Moves played, those before the first FEN3 included."},
    {"push", METHOD(push), METH_O, "Plays a legal move, or Move.resign()."},
    {"pop", METHOD(pop), METH_NOARGS, "Takes back the last move, and returns it."},
    {"peek", METHOD(peek), METH_NOARGS, "The last move."},
    {"is_legal", METHOD(is_legal), METH_O, "Whether push() would take the move."},
    {"is_game_over", METHOD(is_game_over), METH_NOARGS, "Whether there is an outcome."},
    {"is_out", METHOD(player_is_out), METH_O, "Whether that player has left the game."},
    {"must_capture", METHOD(must_capture), METH_NOARGS, "Whether the rules force a capture now."},
    {"san", METHOD(san), METH_O, "A legal move in SAN."},
    {"uci", METHOD(uci), METH_O, "A legal move as the protocol writes it."},
    {"parse_san", METHOD(parse_san), METH_O, "The legal move, however people write it."},
    {"parse_uci", METHOD(parse_uci), METH_O, "The legal move that the protocol writes so."},
    {"_set_up", METHOD(set_up), METH_VARARGS, NULL},
    {"_copy_from", METHOD(copy_from), METH_VARARGS, NULL},
    {"_outcome", METHOD(outcome), METH_NOARGS, NULL},
    {"_describe", METHOD(describe), METH_O, NULL},
    {"_piece", METHOD(piece), METH_O, NULL},
    {"_hand", METHOD(hand), METH_O, NULL},
    {"_checkers", METHOD(checkers), METH_O, NULL},
    {"_vital_pieces", METHOD(vital_pieces), METH_O, NULL},
    {"_blast", METHOD(blast), METH_O, NULL},
    {"_attacks", METHOD(attacks), METH_O, NULL},
    {0}};

static PyGetSetDef properties[] = {
    {.name = "turn", .get = get_turn, .doc = "The player to move: WHITE, RED or BLACK."},
    {.name = "variant", .get = get_variant, .doc = "The rule set's name."},
    {.name = "chess960", .get = get_chess960, .doc = "Whether castling is as in Chess960."},
    {.name = "legal_moves", .get = get_legal_moves, .doc = "The legal moves, as a tuple."},
    {.name = "move_stack", .get = get_move_stack, .doc = "A new list of the moves played."},
    {0}};

PyTypeObject PositionType = {
    TYPE_OF(PositionObject, "tertius._core.Position"),
    .tp_flags = Py_TPFLAGS_BASETYPE,
    .tp_new = position_new,
    .tp_dealloc = position_dealloc,
    .tp_methods = methods,
    .tp_getset = properties,
};

bool add_position(PyObject *module)
{
    return PyModule_AddType(module, &PositionType) == 0 &&
           PyModule_AddIntConstant(module, "MAX_PLIES", TERTIUS_MAX_PLIES) == 0;
}
