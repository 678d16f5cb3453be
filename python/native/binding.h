/* What every part of the extension module tertius._core shares. python/tertius/_core.pyi lists what
 * the module holds. No argument, however wrong, may crash it. */
#ifndef PYTHON_BINDING_H
#define PYTHON_BINDING_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "tertius/tertius.h"

/* Opens the definition of a static type. */
#define TYPE_OF(Object, name)                                                                      \
    PyVarObject_HEAD_INIT(NULL, 0).tp_name = (name), .tp_basicsize = sizeof(Object)

/* Python hands a method the object that it belongs to, whatever type the table names. */
#define METHOD(function) ((PyCFunction)(void (*)(void))(function))

/* These raise the class of tertius.errors that has this name, and return NULL. A library error that
 * is about memory, a file or a limit has a class of its own. */
PyObject *raise_named(const char *name, const char *format, ...);
PyObject *raise_error(const char *name, const tertius_error *error);

/* NULL gives "". The library may cut a message inside a character. */
PyObject *text_object(const char *text);

/* Appends the item, which may be NULL after a failure, and gives up the reference to it. If this
 * fails, the list is dropped too and becomes NULL. */
void append_or_drop(PyObject **list, PyObject *item);

/* A bytearray of `count` items, not yet filled, for NumPy to take over. */
PyObject *array_new(Py_ssize_t count, size_t item_size);

/* What `write` puts into a stream, as bytes. */
PyObject *bytes_written(bool (*write)(const void *subject, FILE *file), const void *subject);

/* Each adds its part to the module. */
bool add_moves(PyObject *module);
bool add_position(PyObject *module);
bool add_records(PyObject *module);
bool add_engine(PyObject *module);
bool add_actions(PyObject *module);
bool add_observations(PyObject *module);
bool add_batch(PyObject *module);
bool add_networks(PyObject *module);
bool add_inputs(PyObject *module);

/* Gives up the reference to the value, which may be NULL after a failure. */
bool add_constant(PyObject *module, const char *name, PyObject *value);

#endif
