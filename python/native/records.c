/* Game records to and from flat lists, of which tertius.pgn makes its trees. A list has each node
 * before its children, as (depth, move, comment, starting comment, NAGs). The root has depth 0. */
#include "move_object.h"
#include "position_object.h"

static PyObject *tags_of(const tertius_record *record)
{
    PyObject *tags = PyList_New(0);
    const char *name;
    for (size_t i = 0; tags && (name = tertius_record_tag_name(record, i)); i++)
        append_or_drop(&tags,
                       Py_BuildValue("sN", name, text_object(tertius_record_tag(record, name))));
    return tags;
}

static PyObject *entry_of(const tertius_record *record, tertius_node node, int depth)
{
    char nags[TERTIUS_MAX_NAGS];
    Py_ssize_t count = 0;
    for (int nag; (nag = tertius_node_nag(record, node, (size_t)count)) >= 0;)
        nags[count++] = (char)nag;
    bool chess960 = tertius_position_is_chess960(tertius_record_start(record));
    return Py_BuildValue("iNNNy#", depth,
                         depth ? move_object(tertius_node_move(record, node), chess960)
                               : Py_NewRef(Py_None),
                         text_object(tertius_node_comment(record, node)),
                         text_object(tertius_node_starting_comment(record, node)), nags, count);
}

static tertius_node node_after(const tertius_record *record, tertius_node node, int *depth)
{
    if (tertius_node_next(record, node)) {
        ++*depth;
        return tertius_node_next(record, node);
    }
    for (; node && !tertius_node_alternative(record, node); --*depth)
        node = tertius_node_parent(record, node);
    return tertius_node_alternative(record, node);
}

static PyObject *entries_of(const tertius_record *record)
{
    PyObject *entries = PyList_New(0);
    int depth = 0;
    for (tertius_node node = TERTIUS_ROOT; entries && node; node = node_after(record, node, &depth))
        append_or_drop(&entries, entry_of(record, node, depth));
    return entries;
}

typedef struct ReaderObject {
    PyObject ob_base;
    FILE *file;
    tertius_reader *reader;
    PyObject *read; /* only while a game is being read */
    bool has_failed;
} ReaderObject;

static ssize_t read_from_python(void *cookie, char *buffer, size_t size)
{
    ReaderObject *self = cookie;
    PyObject *bytes =
        self->has_failed ? NULL : PyObject_CallFunction(self->read, "n", (Py_ssize_t)size);
    Py_ssize_t length = bytes ? PyBytes_Size(bytes) : -1;
    self->has_failed = length < 0 || (size_t)length > size;
    if (!self->has_failed)
        memcpy(buffer, PyBytes_AS_STRING(bytes), (size_t)length);
    Py_XDECREF(bytes);
    return self->has_failed ? -1 : length;
}

static void reader_dealloc(PyObject *object)
{
    ReaderObject *self = (ReaderObject *)object;
    tertius_reader_free(self->reader);
    if (self->file)
        fclose(self->file);
    Py_TYPE(self)->tp_free(self);
}

static PyObject *reader_new(PyTypeObject *type, PyObject *arguments, PyObject *Py_UNUSED(keywords))
{
    const char *variant;
    int chess960;
    if (!PyArg_ParseTuple(arguments, "sp", &variant, &chess960))
        return NULL;
    ReaderObject *self = (ReaderObject *)type->tp_alloc(type, 0);
    if (!self)
        return NULL;
    tertius_error error = {TERTIUS_ERROR_MEMORY, "no memory for a reader"};
    self->file = fopencookie(self, "r", (cookie_io_functions_t){.read = read_from_python});
    self->reader = self->file ? tertius_reader_from_file(self->file, &error) : NULL;
    if (self->reader && tertius_reader_set_rules(self->reader, variant, chess960, &error))
        return (PyObject *)self;
    Py_DECREF(self);
    return raise_error("InvalidVariantError", &error);
}

/* Gives the offset, the line, and then the game, a fault as text, or None at the end. */
static PyObject *reader_next(ReaderObject *self, PyObject *read)
{
    if (self->read || self->has_failed)
        return PyErr_Format(PyExc_RuntimeError, "the file is being read already, or has failed");
    tertius_record *record;
    tertius_error error;
    self->read = read;
    tertius_read_status status = tertius_reader_next(self->reader, &record, &error);
    self->read = NULL;
    unsigned long long offset = tertius_reader_offset(self->reader);
    unsigned long long line = tertius_reader_line(self->reader);
    PyObject *found = NULL;
    self->has_failed |= status == TERTIUS_READ_FAILED;
    if (PyErr_Occurred())
        found = NULL;
    else if (status == TERTIUS_READ_FAILED)
        found = raise_error("LimitError", &error);
    else if (status == TERTIUS_READ_GAME) {
        PyObject *tags = tags_of(record);
        found = tags ? Py_BuildValue("NN", tags, entries_of(record)) : NULL;
    } else
        found = status == TERTIUS_READ_END ? Py_NewRef(Py_None) : text_object(error.message);
    tertius_record_free(record);
    return Py_BuildValue("KKN", offset, line, found);
}

static PyTypeObject ReaderType = {
    TYPE_OF(ReaderObject, "tertius._core.Reader"),
    .tp_new = reader_new,
    .tp_dealloc = reader_dealloc,
    .tp_methods = (PyMethodDef[]){{"next", METHOD(reader_next), METH_O, NULL}, {0}},
};

/* A record as it is built, and the node that was added last. */
typedef struct Builder {
    tertius_record *record;
    tertius_position *position;
    tertius_node node;
    int depth;
    tertius_error error;
} Builder;

static bool add_move(Builder *builder, int depth, PyObject *object)
{
    for (; builder->depth >= depth; builder->depth--) {
        tertius_position_undo(builder->position);
        builder->node = tertius_node_parent(builder->record, builder->node);
    }
    tertius_move move = legal_move(builder->position, object);
    if (!move)
        return false;
    builder->node = tertius_node_add(builder->record, builder->node, move, &builder->error);
    builder->depth++;
    return builder->node && tertius_position_play(builder->position, move, &builder->error);
}

static bool add_entry(Builder *builder, PyObject *entry)
{
    int depth, nags[UINT8_MAX + 1];
    PyObject *move;
    const char *comment, *starting_comment, *nag_bytes;
    Py_ssize_t nag_count;
    if (!PyArg_Parse(entry, "(iOssy#):str", &depth, &move, &comment, &starting_comment, &nag_bytes,
                     &nag_count) ||
        (depth > 0 && !add_move(builder, depth, move)))
        return false;
    nag_count = Py_MIN(nag_count, UINT8_MAX + 1);
    for (Py_ssize_t i = 0; i < nag_count; i++)
        nags[i] = (uint8_t)nag_bytes[i];
    tertius_record *record = builder->record;
    tertius_error *error = &builder->error;
    return tertius_node_set_comment(record, builder->node, comment, error) &&
           (!*starting_comment ||
            tertius_node_set_starting_comment(record, builder->node, starting_comment, error)) &&
           tertius_node_set_nags(record, builder->node, nags, (size_t)nag_count, error);
}

static bool add_tag(Builder *builder, PyObject *tag)
{
    const char *name, *value;
    return PyArg_Parse(tag, "(ss):str", &name, &value) &&
           tertius_record_set_tag(builder->record, name, value, &builder->error);
}

static bool add_each(Builder *builder, PyObject *items, bool (*add)(Builder *, PyObject *))
{
    for (Py_ssize_t i = 0; i < PyTuple_GET_SIZE(items); i++) {
        PyObject *item = PyTuple_GET_ITEM(items, i);
        if (!PyTuple_Check(item))
            return PyErr_BadArgument();
        if (!add(builder, item))
            return false;
    }
    return true;
}

static PyObject *text_of(const tertius_record *record)
{
    size_t size = tertius_record_text(record, NULL, 0) + 1;
    char *text = size > 1 ? PyMem_Malloc(size) : NULL;
    PyObject *result =
        text && tertius_record_text(record, text, size) ? text_object(text) : PyErr_NoMemory();
    PyMem_Free(text);
    return result;
}

/* The tags are set last, since a move that ends the game sets two. */
static PyObject *record_text(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    PositionObject *start;
    PyObject *tags, *entries, *text = NULL;
    if (!PyArg_ParseTuple(arguments, "O!O!O!", &PositionType, &start, &PyTuple_Type, &tags,
                          &PyTuple_Type, &entries))
        return NULL;
    Builder builder = {.node = TERTIUS_ROOT};
    builder.record = tertius_record_new(start->position, &builder.error);
    if (builder.record)
        builder.position = tertius_position_from_node(builder.record, TERTIUS_ROOT, &builder.error);
    if (builder.position && add_each(&builder, entries, add_entry) &&
        add_each(&builder, tags, add_tag))
        text = text_of(builder.record);
    else if (!PyErr_Occurred())
        raise_error("RecordError", &builder.error);
    tertius_position_free(builder.position);
    tertius_record_free(builder.record);
    return text;
}

bool add_records(PyObject *module)
{
    static PyMethodDef functions[] = {{"record_text", record_text, METH_VARARGS, NULL}, {0}};
    return PyModule_AddType(module, &ReaderType) == 0 &&
           PyModule_AddFunctions(module, functions) == 0;
}
