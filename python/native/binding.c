#include "binding.h"

PyObject *raise_named(const char *name, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    PyObject *message = PyUnicode_FromFormatV(format, arguments);
    va_end(arguments);
    PyObject *errors = message ? PyImport_ImportModule("tertius.errors") : NULL;
    PyObject *kind = errors ? PyObject_GetAttrString(errors, name) : NULL;
    if (kind)
        PyErr_SetObject(kind, message);
    Py_XDECREF(kind);
    Py_XDECREF(errors);
    Py_XDECREF(message);
    return NULL;
}

PyObject *raise_error(const char *name, const tertius_error *error)
{
    if (error->code == TERTIUS_ERROR_MEMORY)
        return PyErr_Format(PyExc_MemoryError, "%s", error->message);
    if (error->code == TERTIUS_ERROR_IO)
        return PyErr_Format(PyExc_OSError, "%s", error->message);
    return raise_named(error->code == TERTIUS_ERROR_LIMIT ? "LimitError" : name, "%s",
                       error->message);
}

PyObject *text_object(const char *text)
{
    return PyUnicode_FromFormat("%s", text ? text : "");
}

void append_or_drop(PyObject **list, PyObject *item)
{
    if (!item || PyList_Append(*list, item) < 0)
        Py_CLEAR(*list);
    Py_XDECREF(item);
}

PyObject *array_new(Py_ssize_t count, size_t item_size)
{
    if ((size_t)count > PY_SSIZE_T_MAX / item_size)
        return PyErr_NoMemory();
    /* A bytearray that fails to be made at its full size is freed half built by Python 3.11. */
    PyObject *array = PyByteArray_FromStringAndSize(NULL, 0);
    if (array && PyByteArray_Resize(array, count * (Py_ssize_t)item_size) < 0)
        Py_CLEAR(array);
    return array;
}

PyObject *bytes_written(bool (*write)(const void *subject, FILE *file), const void *subject)
{
    char *buffer = NULL;
    size_t size = 0;
    FILE *file = open_memstream(&buffer, &size);
    if (!file)
        return PyErr_NoMemory();
    bool is_written = write(subject, file);
    PyObject *bytes = fclose(file) == 0 && is_written
                          ? PyBytes_FromStringAndSize(buffer, (Py_ssize_t)size)
                          : PyErr_NoMemory();
    free(buffer);
    return bytes;
}

bool add_constant(PyObject *module, const char *name, PyObject *value)
{
    bool is_added = PyModule_AddObjectRef(module, name, value) == 0;
    Py_XDECREF(value);
    return is_added;
}
