#include "move_object.h"

#include "rules/move.h"
#include "support/ascii.h"

/* A drop has its cell twice. So has the resignation, with no piece. */
typedef struct Spelling {
    int piece; /* that is promoted to or dropped, from FIRST_PIECE_TYPE; or 0 */
    int from, to;
} Spelling;

typedef struct MoveObject {
    PyObject ob_base;
    Spelling spelling;
} MoveObject;

enum { LAST_PIECE_TYPE = FIRST_PIECE_TYPE + KING };

static const char LETTERS[] = " " PIECE_LETTERS; /* by Spelling.piece */
static const Spelling RESIGNATION = {0, 0, 0};

static int index_of(Spelling spelling)
{
    return (spelling.piece * CELLS + spelling.from) * CELLS + spelling.to;
}

static PyObject *object_of(Spelling spelling)
{
    static MoveObject *objects[(LAST_PIECE_TYPE + 1) * CELLS * CELLS];
    MoveObject **object = &objects[index_of(spelling)];
    if (!*object && (*object = PyObject_New(MoveObject, &MoveType)))
        (*object)->spelling = spelling;
    return Py_XNewRef((PyObject *)*object);
}

static inline Spelling spelling_of(Move move, bool chess960)
{
    if (move == RESIGN)
        return RESIGNATION;
    if (move_kind(move) == DROP)
        return (Spelling){FIRST_PIECE_TYPE + (int)dropped_type(move), move_to(move), move_to(move)};
    bool lands_apart = move_kind(move) == CASTLING && !chess960;
    return (Spelling){is_promotion(move) ? FIRST_PIECE_TYPE + (int)promotion_type(move) : 0,
                      move_from(move), lands_apart ? castled_king_cell(move) : move_to(move)};
}

PyObject *move_object(tertius_move move, bool chess960)
{
    return object_of(spelling_of(move, chess960));
}

PyObject *move_list(const tertius_move *moves, size_t count, bool chess960)
{
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && i < count; i++)
        append_or_drop(&list, move_object(moves[i], chess960));
    return list;
}

tertius_move find_move(const tertius_position *position, PyObject *object)
{
    Move moves[MAX_MOVES];
    size_t count = tertius_position_moves(position, moves);
    int wanted = index_of(((MoveObject *)object)->spelling);
    if (wanted == index_of(RESIGNATION))
        return count ? RESIGN : NO_MOVE;
    bool chess960 = tertius_position_is_chess960(position);
    for (size_t i = 0; i < count; i++)
        if (index_of(spelling_of(moves[i], true)) == wanted ||
            (move_kind(moves[i]) == CASTLING &&
             index_of(spelling_of(moves[i], chess960)) == wanted))
            return moves[i];
    return NO_MOVE;
}

tertius_move legal_move(const tertius_position *position, PyObject *object)
{
    if (!Py_IS_TYPE(object, &MoveType)) {
        PyErr_Format(PyExc_TypeError, "expected a Move, not %s", Py_TYPE(object)->tp_name);
        return NO_MOVE;
    }
    Move move = find_move(position, object);
    if (move == NO_MOVE) {
        char fen[TERTIUS_FEN_SIZE];
        tertius_position_fen(position, fen);
        raise_named("IllegalMoveError", "'%S' is illegal in %s", object, fen);
    }
    return move;
}

static bool is_move(Spelling spelling, bool is_drop)
{
    int type = spelling.piece - FIRST_PIECE_TYPE;
    if (!tertius_cell_name(spelling.from) || !tertius_cell_name(spelling.to) ||
        is_drop != (spelling.from == spelling.to))
        return false;
    return is_drop ? type >= PAWN && type < KING : !spelling.piece || (type > PAWN && type <= KING);
}

static int read_piece_type(PyObject *object, void *type)
{
    return object == Py_None || PyArg_Parse(object, "i", type);
}

static PyObject *move_new(PyTypeObject *Py_UNUSED(type), PyObject *arguments, PyObject *keywords)
{
    static char *names[] = {"from_square", "to_square", "promotion", "drop", NULL};
    int from, to, promotion = 0, drop = 0;
    if (!PyArg_ParseTupleAndKeywords(arguments, keywords, "ii|O&O&:Move", names, &from, &to,
                                     read_piece_type, &promotion, read_piece_type, &drop))
        return NULL;
    Spelling spelling = {drop ? drop : promotion, from, to};
    if (promotion < 0 || drop < 0 || (promotion && drop) || !is_move(spelling, drop))
        return raise_named("InvalidMoveError",
                           "no move is from %d to %d with promotion %d, drop %d", from, to,
                           promotion, drop);
    return object_of(spelling);
}

/* Reads a letter and its digits. */
static int take_cell(const char **text)
{
    size_t length = **text ? 1 + strspn(*text + 1, "0123456789") : 0;
    Cell cell = cell_parse(*text, length);
    *text += length;
    return cell == NO_CELL ? TERTIUS_NO_CELL : cell;
}

static int piece_type_lettered(char letter)
{
    const char *found = strchr(LETTERS + FIRST_PIECE_TYPE, Py_TOUPPER(letter));
    return found ? (int)(found - LETTERS) : LAST_PIECE_TYPE + 1;
}

static PyObject *move_from_uci(PyObject *Py_UNUSED(type), PyObject *argument)
{
    const char *text;
    if (!PyArg_Parse(argument, "s:from_uci", &text))
        return NULL;
    if (ascii_same(text, "resign"))
        return object_of(RESIGNATION);
    Spelling spelling = {0};
    bool is_drop = text[0] && text[1] == '@';
    if (is_drop) {
        spelling.piece = piece_type_lettered(text[0]);
        text += 2;
    }
    spelling.from = take_cell(&text);
    spelling.to = is_drop ? spelling.from : take_cell(&text);
    if (*text && !is_drop)
        spelling.piece = piece_type_lettered(*text++);
    if (*text || !is_move(spelling, is_drop))
        return raise_named("InvalidMoveError", "%.40R is not a move", argument);
    return object_of(spelling);
}

static PyObject *move_resign(PyObject *Py_UNUSED(type), PyObject *Py_UNUSED(none))
{
    return object_of(RESIGNATION);
}

static PyObject *move_str(PyObject *self)
{
    Spelling spelling = ((MoveObject *)self)->spelling;
    const char *from = tertius_cell_name(spelling.from), *to = tertius_cell_name(spelling.to);
    if (spelling.from != spelling.to)
        return PyUnicode_FromFormat(spelling.piece ? "%s%s%c" : "%s%s", from, to,
                                    Py_TOLOWER(LETTERS[spelling.piece]));
    return spelling.piece ? PyUnicode_FromFormat("%c@%s", LETTERS[spelling.piece], to)
                          : PyUnicode_FromString("resign");
}

static PyObject *move_uci(PyObject *self, PyObject *Py_UNUSED(none))
{
    return move_str(self);
}

static PyObject *move_repr(PyObject *self)
{
    return PyUnicode_FromFormat("Move.from_uci('%S')", self);
}

/* Not by address, so that a set of moves has the same order in every run. */
static Py_hash_t move_hash(PyObject *self)
{
    return index_of(((MoveObject *)self)->spelling);
}

static PyObject *move_reduce(PyObject *self, PyObject *Py_UNUSED(none))
{
    return Py_BuildValue("N(N)", PyObject_GetAttrString((PyObject *)&MoveType, "from_uci"),
                         move_str(self));
}

static PyObject *get_from(PyObject *self, void *Py_UNUSED(closure))
{
    return PyLong_FromLong(((MoveObject *)self)->spelling.from);
}

static PyObject *get_to(PyObject *self, void *Py_UNUSED(closure))
{
    return PyLong_FromLong(((MoveObject *)self)->spelling.to);
}

static PyObject *piece_if(PyObject *self, bool is_drop)
{
    Spelling spelling = ((MoveObject *)self)->spelling;
    if (spelling.piece && is_drop == (spelling.from == spelling.to))
        return PyLong_FromLong(spelling.piece);
    Py_RETURN_NONE;
}

static PyObject *get_promotion(PyObject *self, void *Py_UNUSED(closure))
{
    return piece_if(self, false);
}

static PyObject *get_drop(PyObject *self, void *Py_UNUSED(closure))
{
    return piece_if(self, true);
}

PyTypeObject MoveType = {
    TYPE_OF(MoveObject, "tertius.Move"),
    .tp_doc = "Move(from_square, to_square, promotion=None, drop=None)\n--\n\n"
              "A move, apart from any board. A drop has its square twice.",
    .tp_new = move_new,
    .tp_str = move_str,
    .tp_repr = move_repr,
    .tp_hash = move_hash,
    .tp_methods =
        (PyMethodDef[]){
            {"from_uci", move_from_uci, METH_O | METH_CLASS, "From e2e4, a7a8q, N@e4 or resign."},
            {"resign", move_resign, METH_NOARGS | METH_CLASS, "The player to move resigns."},
            {"uci", move_uci, METH_NOARGS, "The move as the protocol writes it."},
            {"__reduce__", move_reduce, METH_NOARGS, NULL},
            {0}},
    .tp_getset = (PyGetSetDef[]){{.name = "from_square", .get = get_from},
                                 {.name = "to_square", .get = get_to},
                                 {.name = "promotion", .get = get_promotion},
                                 {.name = "drop", .get = get_drop},
                                 {0}},
};

static PyObject *count_moves(PyObject *self, PyObject *arguments)
{
    PyObject *move = NULL;
    if (!PyArg_ParseTuple(arguments, "|O:count", &move))
        return NULL;
    return move ? PyObject_CallMethod((PyObject *)&PyTuple_Type, "count", "OO", self, move)
                : PyLong_FromSsize_t(PyTuple_GET_SIZE(self));
}

static PyTypeObject LegalMovesType = {
    PyVarObject_HEAD_INIT(NULL, 0).tp_name = "tertius.LegalMoves",
    .tp_doc = "A tuple of moves.",
    .tp_methods = (PyMethodDef[]){{"count", count_moves, METH_VARARGS,
                                   "With no argument, how many there are, as in python-chess."},
                                  {0}},
};

PyObject *legal_moves_of(const tertius_position *position)
{
    Move moves[MAX_MOVES];
    Py_ssize_t count = (Py_ssize_t)tertius_position_moves(position, moves);
    bool chess960 = tertius_position_is_chess960(position);
    PyObject *tuple = PyTuple_New(count);
    for (Py_ssize_t i = 0; tuple && i < count; i++) {
        PyObject *move = move_object(moves[i], chess960);
        if (move)
            PyTuple_SET_ITEM(tuple, i, move);
        else
            Py_CLEAR(tuple);
    }
    PyObject *result = tuple ? PyObject_CallOneArg((PyObject *)&LegalMovesType, tuple) : NULL;
    Py_XDECREF(tuple);
    return result;
}

bool add_moves(PyObject *module)
{
    LegalMovesType.tp_base = &PyTuple_Type;
    return PyModule_AddType(module, &MoveType) == 0 &&
           PyModule_AddType(module, &LegalMovesType) == 0;
}
