#include "move_object.h"
#include "position_object.h"

#include "actions.h"

ActionTable action_table;

static bool attacks(tertius_piece_type type, Cell from, Cell to)
{
    tertius_cells cells = tertius_attacks(TERTIUS_WHITE, type, from, (tertius_cells){{0}});
    return cells.thirds[third_of(to)] >> to % THIRD_CELLS & 1;
}

/* Gives the move the next number, and adds it to the list as white would play it. */
static void number(PyObject **moves, Move move)
{
    action_table.count++;
    if (*moves)
        append_or_drop(moves, move_object(move, false));
}

static void number_plain_moves(PyObject **moves)
{
    for (Cell from = 0; from < CELLS; from++)
        for (Cell to = 0; to < CELLS; to++)
            if (attacks(TERTIUS_QUEEN, from, to) || attacks(TERTIUS_KNIGHT, from, to)) {
                action_table.plain[from][to] = (uint16_t)action_table.count;
                number(moves, make_move(from, to, PLAIN));
            }
}

/* In the mover's own third too, where a pawn that it has taken over promotes. */
static void number_promotions(PyObject **moves)
{
    for (Cell from = 0; from < CELLS; from++)
        for (Cell to = 0; to < CELLS; to++)
            if (row_of(from) == 1 && row_of(to) == 0 && attacks(TERTIUS_KING, from, to)) {
                action_table.promotion[from][to] = (uint16_t)action_table.count;
                for (PieceType type = KNIGHT; type <= KING; type++)
                    number(moves, make_promotion(from, to, type));
            }
}

static void number_drops(PyObject **moves)
{
    action_table.first_drop = action_table.count;
    for (PieceType type = PAWN; type < KING; type++)
        for (Cell to = 0; to < CELLS; to++)
            number(moves, make_move(type, to, DROP));
}

/* In the order of the legal moves. */
static PyObject *legal_actions(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    PositionObject *board;
    if (!PyArg_ParseTuple(arguments, "O!", &PositionType, &board))
        return NULL;
    Move moves[MAX_MOVES];
    size_t count = tertius_position_moves(board->position, moves);
    Colour mover = tertius_position_turn(board->position);
    PyObject *actions = PyList_New(0);
    for (size_t i = 0; actions && i < count; i++)
        append_or_drop(&actions, PyLong_FromLong(action_of(moves[i], mover)));
    return actions;
}

bool add_actions(PyObject *module)
{
    static PyMethodDef functions[] = {{"legal_actions", legal_actions, METH_VARARGS, NULL}, {0}};
    PyObject *moves = PyList_New(0);
    action_table.count = 0;
    number_plain_moves(&moves);
    number_promotions(&moves);
    number_drops(&moves);
    return add_constant(module, "ACTIONS", moves) && PyModule_AddFunctions(module, functions) == 0;
}
