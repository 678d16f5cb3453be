/* Networks as the trainer's floats, to and from files. */
#include "position_object.h"

#include "api/game.h"
#include "model.h"
#include "network/file.h"

#define SIZE_OF(member) sizeof(((Model *)0)->member)
#define LENGTH_OF(member) ((int)COUNT_OF(((Model *)0)->member))

static_assert(SIZE_OF(rows) + SIZE_OF(heads) + SIZE_OF(context) + SIZE_OF(moves) +
                      SIZE_OF(output) ==
                  sizeof(Model),
              "weight_shapes() and tertius.network know every layer");

/* In their order within a Model. */
static PyObject *weight_shapes(void)
{
    return Py_BuildValue("{s(iii)s(iii)s(iii)s(ii)s(ii)}", "rows", LENGTH_OF(rows),
                         LENGTH_OF(rows[0]), LENGTH_OF(rows[0][0]), "heads", LENGTH_OF(heads), 2,
                         LENGTH_OF(heads[0].slope), "context", LENGTH_OF(context),
                         LENGTH_OF(context[0]), LENGTH_OF(context[0][0]), "moves", LENGTH_OF(moves),
                         LENGTH_OF(moves[0]), "output", LENGTH_OF(output), LENGTH_OF(output[0]));
}

static Model *model_new(void)
{
    Model *model = aligned_alloc(_Alignof(Model), sizeof *model);
    return model ? model : (Model *)PyErr_NoMemory();
}

/* Frees the model. */
static PyObject *floats_of(Model *model)
{
    PyObject *floats = PyByteArray_FromStringAndSize((const char *)model, sizeof *model);
    free(model);
    return floats;
}

static PyObject *network_floats(const Network *network)
{
    Model *model = model_new();
    if (!model)
        return NULL;
    model_from_network(model, network);
    return floats_of(model);
}

static PyObject *built_in_weights(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    PositionObject *board;
    if (!PyArg_ParseTuple(arguments, "O!", &PositionType, &board))
        return NULL;
    return network_floats(built_in_network(current(board->position)->rules));
}

static PyObject *fresh_weights(PyObject *Py_UNUSED(module), PyObject *argument)
{
    unsigned long long seed;
    Model *model = PyArg_Parse(argument, "K", &seed) ? model_new() : NULL;
    if (!model)
        return NULL;
    break_symmetry(memset(model, 0, sizeof *model), seed);
    return floats_of(model);
}

static PyObject *read_weights(PyObject *Py_UNUSED(module), PyObject *argument)
{
    const char *path;
    if (!PyArg_Parse(argument, "y", &path))
        return NULL;
    tertius_error error;
    Network *network = network_load(path, &error);
    if (!network)
        return raise_error("NetworkError", &error);
    PyObject *floats = network_floats(network);
    network_free(network);
    return floats;
}

static bool write_network(const void *network, FILE *file)
{
    return network_write(network, file);
}

/* The file's bytes, and the floats that it holds, which are rounded and clipped. */
static PyObject *network_file(PyObject *Py_UNUSED(module), PyObject *argument)
{
    const char *floats;
    Py_ssize_t size;
    if (!PyArg_Parse(argument, "y#", &floats, &size))
        return NULL;
    if (size != sizeof(Model))
        return raise_named("ShapeError", "a network has %d weights", (int)MODEL_WEIGHTS);
    Model *model = model_new();
    Network *network = model ? network_new(NULL) : NULL;
    PyObject *file = NULL;
    if (network) {
        model_to_network(memcpy(model, floats, sizeof *model), network);
        file = bytes_written(write_network, network);
    }
    PyObject *result = file ? Py_BuildValue("NN", file, network_floats(network)) : PyErr_NoMemory();
    network_free(network);
    free(model);
    return result;
}

bool add_networks(PyObject *module)
{
    static PyMethodDef functions[] = {{"built_in_weights", built_in_weights, METH_VARARGS, NULL},
                                      {"fresh_weights", fresh_weights, METH_O, NULL},
                                      {"read_weights", read_weights, METH_O, NULL},
                                      {"network_file", network_file, METH_O, NULL},
                                      {0}};
    return add_constant(module, "WEIGHT_SHAPES", weight_shapes()) &&
           PyModule_AddIntMacro(module, POINTS_SCALE) == 0 &&
           PyModule_AddFunctions(module, functions) == 0;
}
