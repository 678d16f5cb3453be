/* The engine in this process, which tertius.engine gives its interface. */
#include "move_object.h"
#include "position_object.h"
#include "search_thread.h"

/* How long Ctrl-C may have to wait. */
enum { WAIT_MS = 20 };

typedef struct EngineObject {
    PyObject ob_base;
    tertius_engine *engine;
    pid_t process;        /* a fork has none of the engine's threads, so it must leave it alone */
    SearchThread *search; /* or NULL */
    bool chess960;        /* of that search */
    bool is_waited_for;   /* by a thread that has let go of the GIL */
} EngineObject;

static bool is_usable(const EngineObject *self, bool needs_search)
{
    const char *fault = self->process != getpid()       ? "belongs to another process"
                        : self->is_waited_for           ? "is in use by another thread"
                        : self->search && !needs_search ? "is searching"
                        : !self->search && needs_search ? "is not searching"
                                                        : NULL;
    return !fault || raise_named("EngineError", "the engine %s", fault);
}

static PyObject *engine_new(PyTypeObject *type, PyObject *Py_UNUSED(arguments),
                            PyObject *Py_UNUSED(keywords))
{
    EngineObject *self = (EngineObject *)type->tp_alloc(type, 0);
    if (!self)
        return NULL;
    tertius_error error;
    self->process = getpid();
    self->engine = tertius_engine_new(&error);
    if (self->engine)
        return (PyObject *)self;
    Py_DECREF(self);
    return raise_error("EngineError", &error);
}

static void engine_dealloc(PyObject *object)
{
    EngineObject *self = (EngineObject *)object;
    if (self->process == getpid()) {
        if (self->search)
            search_thread_finish(self->search, &(tertius_result){0}, &(tertius_error){0});
        tertius_engine_free(self->engine);
    }
    Py_TYPE(self)->tp_free(self);
}

static PyObject *set_option(EngineObject *self, PyObject *arguments)
{
    const char *name, *value;
    if (!PyArg_ParseTuple(arguments, "sy", &name, &value) || !is_usable(self, false))
        return NULL;
    tertius_error error;
    if (!tertius_engine_set_option(self->engine, name, value, &error))
        return raise_named("EngineError", "%s", error.message);
    Py_RETURN_NONE;
}

static PyObject *new_game(EngineObject *self, PyObject *Py_UNUSED(none))
{
    if (!is_usable(self, false))
        return NULL;
    tertius_engine_new_game(self->engine);
    Py_RETURN_NONE;
}

static PyObject *evaluate(EngineObject *self, PyObject *arguments)
{
    PositionObject *board;
    if (!PyArg_ParseTuple(arguments, "O!", &PositionType, &board) || !is_usable(self, false))
        return NULL;
    int values[TERTIUS_PLAYERS];
    tertius_engine_evaluate(self->engine, board->position, values);
    return Py_BuildValue("iii", values[0], values[1], values[2]);
}

/* The limits have the names that they have in the protocol's `go`. */
static bool read_limits(PyObject *named, tertius_limits *limits)
{
    const struct {
        const char *name;
        int64_t *limit;
    } LIMITS[] = {{"wtime", &limits->time_ms[0]},
                  {"winc", &limits->increment_ms[0]},
                  {"rtime", &limits->time_ms[1]},
                  {"rinc", &limits->increment_ms[1]},
                  {"btime", &limits->time_ms[2]},
                  {"binc", &limits->increment_ms[2]},
                  {"movestogo", &limits->moves_to_go},
                  {"movetime", &limits->move_time_ms},
                  {"depth", &limits->depth},
                  {"nodes", &limits->nodes},
                  {"mate", &limits->mate}};
    for (size_t i = 0; i < sizeof LIMITS / sizeof *LIMITS; i++) {
        PyObject *value = Py_XNewRef(PyDict_GetItemString(named, LIMITS[i].name));
        if (value)
            *LIMITS[i].limit = PyLong_AsLongLong(value);
        Py_XDECREF(value);
        if (PyErr_Occurred())
            return false;
    }
    return true;
}

static PyObject *start(EngineObject *self, PyObject *arguments)
{
    PositionObject *board;
    PyObject *named_limits, *root_moves;
    tertius_limits limits = tertius_limits_none();
    if (!PyArg_ParseTuple(arguments, "O!O!O!", &PositionType, &board, &PyDict_Type, &named_limits,
                          &PyTuple_Type, &root_moves) ||
        !read_limits(named_limits, &limits) || !is_usable(self, false))
        return NULL;
    tertius_move moves[TERTIUS_MAX_MOVES];
    limits.search_moves = moves;
    limits.search_move_count = (size_t)Py_MIN(PyTuple_GET_SIZE(root_moves), TERTIUS_MAX_MOVES);
    for (size_t i = 0; i < limits.search_move_count; i++) {
        moves[i] = legal_move(board->position, PyTuple_GET_ITEM(root_moves, i));
        if (!moves[i])
            return NULL;
    }
    self->chess960 = tertius_position_is_chess960(board->position);
    self->search = search_thread_start(self->engine, board->position, &limits);
    return self->search ? Py_NewRef(Py_None) : PyErr_NoMemory();
}

static PyObject *is_searching(EngineObject *self, PyObject *Py_UNUSED(none))
{
    return PyBool_FromLong(self->search != NULL);
}

static PyObject *stop(EngineObject *self, PyObject *Py_UNUSED(none))
{
    if (self->search)
        search_thread_stop(self->search);
    Py_RETURN_NONE;
}

static PyObject *wait_for_report(EngineObject *self, PyObject *Py_UNUSED(none))
{
    if (!is_usable(self, true))
        return NULL;
    self->is_waited_for = true;
    PyThreadState *state = PyEval_SaveThread();
    bool has_more = search_thread_wait(self->search, WAIT_MS);
    PyEval_RestoreThread(state);
    self->is_waited_for = false;
    return PyBool_FromLong(has_more);
}

static PyObject *take(EngineObject *self, PyObject *Py_UNUSED(none))
{
    if (!is_usable(self, true))
        return NULL;
    Report *report = search_thread_take(self->search);
    if (!report)
        Py_RETURN_NONE;
    const tertius_info *info = &report->info;
    const int *points = info->expected_points;
    PyObject *fields = Py_BuildValue(
        "iiiii(iii)iKLN", info->depth, info->selective_depth, info->rank, info->score, info->mate,
        points[0], points[1], points[2], info->hash_full, (unsigned long long)info->nodes,
        (long long)info->time_ms, move_list(info->pv, info->pv_length, self->chess960));
    free(report);
    return fields;
}

static PyObject *finish(EngineObject *self, PyObject *Py_UNUSED(none))
{
    if (!is_usable(self, true))
        return NULL;
    tertius_result result;
    tertius_error error;
    bool has_result = search_thread_finish(self->search, &result, &error);
    self->search = NULL;
    if (!has_result)
        return raise_error("EngineError", &error);
    return result.best ? move_object(result.best, self->chess960) : Py_NewRef(Py_None);
}

static PyTypeObject EngineType = {
    TYPE_OF(EngineObject, "tertius._core.Engine"),
    .tp_new = engine_new,
    .tp_dealloc = engine_dealloc,
    .tp_methods = (PyMethodDef[]){{"set_option", METHOD(set_option), METH_VARARGS, NULL},
                                  {"new_game", METHOD(new_game), METH_NOARGS, NULL},
                                  {"evaluate", METHOD(evaluate), METH_VARARGS, NULL},
                                  {"start", METHOD(start), METH_VARARGS, NULL},
                                  {"is_searching", METHOD(is_searching), METH_NOARGS, NULL},
                                  {"stop", METHOD(stop), METH_NOARGS, NULL},
                                  {"wait", METHOD(wait_for_report), METH_NOARGS, NULL},
                                  {"take", METHOD(take), METH_NOARGS, NULL},
                                  {"finish", METHOD(finish), METH_NOARGS, NULL},
                                  {0}},
};

static PyObject *option_object(const tertius_option *option)
{
    static const char *const TYPES[] = {[TERTIUS_OPTION_CHECK] = "check",
                                        [TERTIUS_OPTION_SPIN] = "spin",
                                        [TERTIUS_OPTION_COMBO] = "combo",
                                        [TERTIUS_OPTION_BUTTON] = "button",
                                        [TERTIUS_OPTION_STRING] = "string"};
    PyObject *choices = PyList_New(0);
    for (size_t i = 0; choices && option->choices && option->choices[i]; i++)
        append_or_drop(&choices, text_object(option->choices[i]));
    return Py_BuildValue("sszLLN", option->name, TYPES[option->type], option->default_value,
                         (long long)option->min, (long long)option->max, choices);
}

bool add_engine(PyObject *module)
{
    PyObject *options = PyList_New(0);
    for (size_t i = 0; options && tertius_option_at(i); i++)
        append_or_drop(&options, option_object(tertius_option_at(i)));
    return add_constant(module, "OPTIONS", options) && PyModule_AddType(module, &EngineType) == 0;
}
