/* The module itself, and the library's lists of names. */
#include "binding.h"

#include "kernel/kernel.h"

static const char *ending_name(size_t index)
{
    return tertius_ending_name((tertius_ending)index);
}

static const char *square_name(size_t index)
{
    return tertius_cell_name((int)index);
}

static PyObject *names_from(const char *(*name_at)(size_t))
{
    PyObject *names = PyList_New(0);
    for (size_t i = 0; names && name_at(i); i++)
        append_or_drop(&names, text_object(name_at(i)));
    return names;
}

static bool add_names(PyObject *module)
{
    return add_constant(module, "VERSION", text_object(tertius_version())) &&
           add_constant(module, "VARIANTS", names_from(tertius_variant_name)) &&
           add_constant(module, "ENDINGS", names_from(ending_name)) &&
           add_constant(module, "SQUARE_NAMES", names_from(square_name));
}

PyMODINIT_FUNC PyInit__core(void)
{
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "tertius._core",
                                     .m_size = -1};
    static bool (*const PARTS[])(PyObject *) = {
        add_names,   add_moves,        add_position, add_records,  add_engine,
        add_actions, add_observations, add_batch,    add_networks, add_inputs};
    library_prepare();
    PyObject *module = PyModule_Create(&definition);
    for (size_t i = 0; module && i < COUNT_OF(PARTS); i++)
        if (!PARTS[i](module))
            Py_CLEAR(module);
    return module;
}
