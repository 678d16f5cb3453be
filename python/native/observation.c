#include "position_object.h"

#include "actions.h"
#include "api/game.h"
#include "observation.h"

static void mark_pieces(Observation *observation, const Position *position, Colour viewer)
{
    FOR_EACH_PLAYER (colour) {
        int first = PIECE_PLANES + PIECE_TYPES * ((colour + PLAYERS - viewer) % PLAYERS);
        Colour commander = commander_of(position, colour);
        uint8_t is_commanded = commander == viewer, is_frozen = commander == NOBODY;
        FOR_EACH_CELL (cell, position->by_colour[colour]) {
            Piece piece = position->board[cell];
            Cell seen = seen_by(viewer, cell);
            observation->planes[first + type_of(piece)][seen] = 1;
            observation->planes[COMMANDED_PLANE][seen] = is_commanded;
            observation->planes[FROZEN_PLANE][seen] = is_frozen;
            observation->planes[PROMOTED_PLANE][seen] = (piece & PROMOTED_MARK) != 0;
        }
    }
}

static void mark_flags(uint8_t *plane, RowFlags flags, int row, Colour viewer)
{
    for (; flags; flags &= flags - 1)
        plane[seen_by(viewer, first_flagged_cell(flags, row))] = 1;
}

static void fill_third(uint8_t *plane, Colour third, Colour viewer, int value)
{
    if (value)
        memset(plane + seen_by(viewer, make_cell(third, 0, 0)), value, THIRD_CELLS);
}

void observe(Observation *observation, const Position *position, Colour viewer, int repetitions)
{
    uint8_t(*planes)[CELLS] = observation->planes;
    memset(observation, 0, sizeof *observation);
    mark_pieces(observation, position, viewer);
    mark_flags(planes[CASTLING_PLANE], position->castling, HOME_ROW, viewer);
    mark_flags(planes[PASSED_PLANE], position->passed, PASSED_ROW, viewer);
    FOR_EACH_PLAYER (player) {
        for (PieceType type = PAWN; type < KING; type++)
            fill_third(planes[HAND_PLANES + type], player, viewer, position->hand[player][type]);
        fill_third(planes[OUT_PLANE], player, viewer, is_out(position, player));
    }
    fill_third(planes[TURN_PLANE], position->turn, viewer, 1);
    memset(planes[QUIET_PLANE], min_int(position->quiet_count, UINT8_MAX), CELLS);
    memset(planes[REPETITION_PLANE], min_int(repetitions, UINT8_MAX), CELLS);
}

static PyObject *observe_board(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    PositionObject *board;
    tertius_colour viewer;
    if (!PyArg_ParseTuple(arguments, "O!O&", &PositionType, &board, read_player, &viewer))
        return NULL;
    const tertius_position *game = board->position;
    int repetitions = 0;
    for (size_t i = 0; i + 1 < game->count; i++)
        repetitions += game->steps[i].position.key == current(game)->key;
    Observation observation;
    observe(&observation, current(game), viewer, repetitions);
    return PyByteArray_FromStringAndSize((const char *)&observation, sizeof observation);
}

bool add_observations(PyObject *module)
{
    static PyMethodDef functions[] = {{"observe", observe_board, METH_VARARGS, NULL}, {0}};
    return add_constant(module, "OBSERVATION_SHAPE",
                        Py_BuildValue("iii", PLANES, PLAYERS * ROWS, COLUMNS)) &&
           PyModule_AddFunctions(module, functions) == 0;
}
