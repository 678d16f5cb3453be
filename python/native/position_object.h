/* The base class of tertius.Board. Python code that runs in the middle of a call, as the collector
 * may make it, can replace `position`: so read that anew after anything is allocated. */
#ifndef PYTHON_POSITION_OBJECT_H
#define PYTHON_POSITION_OBJECT_H

#include "binding.h"

typedef struct PositionObject {
    PyObject ob_base;
    tertius_position *position; /* never NULL */
} PositionObject;

extern PyTypeObject PositionType;

/* A converter for "O&", into a tertius_colour. */
int read_player(PyObject *object, void *result);

#endif
