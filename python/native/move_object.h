/* tertius.Move: a move as the protocol writes it, which needs no position. There is one object for
 * each, so that listing the legal moves allocates none. */
#ifndef PYTHON_MOVE_OBJECT_H
#define PYTHON_MOVE_OBJECT_H

#include "binding.h"

/* As in python-chess, piece types count from 1, so that each is true. */
enum { FIRST_PIECE_TYPE = 1 };

extern PyTypeObject MoveType;

/* Under Chess960, castling is the king onto its rook. */
PyObject *move_object(tertius_move move, bool chess960);

/* A list of them. */
PyObject *move_list(const tertius_move *moves, size_t count, bool chess960);

/* A new tertius.LegalMoves. */
PyObject *legal_moves_of(const tertius_position *position);

/* The legal move or resignation that the object stands for here. Otherwise TERTIUS_NO_MOVE, with
 * TypeError or IllegalMoveError raised. */
tertius_move legal_move(const tertius_position *position, PyObject *object);

/* The same for an object that is known to be a Move. It raises nothing. */
tertius_move find_move(const tertius_position *position, PyObject *object);

#endif
