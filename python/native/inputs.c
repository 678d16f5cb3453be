/* The network's inputs for boards and for the trainer's samples. */
#include "position_object.h"

#include "actions.h"
#include "api/game.h"
#include "kernel/kernel.h"
#include "network/move_findings.h"
#include "network/network.h"
#include "npy.h"
#include "rules/fen.h"

/* One position and one of its moves, as tertius.network has NumPy read them. */
typedef struct PositionRow {
    uint8_t features[PLAYERS][FEATURE_COUNT];
    uint8_t heads[PLAYERS];
    uint8_t turn, role;
} PositionRow;

typedef struct MoveRow {
    int32_t position, action, visits;
    int32_t features[MOST_MOVE_FEATURES];
} MoveRow;

typedef struct Tables {
    PositionRow *positions;
    MoveRow *moves;
    size_t position_count, move_count, move_capacity;
    MoveFeatures scratch;
} Tables;

static void describe_position(PositionRow *row, const Position *position, Colour favourite)
{
    Features features;
    kernel_for(position)->list_features(position, &features);
    note_favourite(&features, favourite);
    row->turn = position->turn;
    row->role = (uint8_t)role_of(position->turn, favourite);
    FOR_EACH_PLAYER (player) {
        for (int i = 0; i < features.count[player]; i++)
            row->features[player][features.of[player][i]]++;
        row->heads[player] = (uint8_t)head_for(position, player, favourite);
    }
}

static int visits_of(const Sample *sample, Move move)
{
    for (int i = 0; sample && i < SAMPLE_MOVES; i++)
        if (sample->moves[i] == move)
            return sample->visits[i];
    return 0;
}

static bool reserve_moves(Tables *tables)
{
    if (tables->move_count + MAX_MOVES <= tables->move_capacity)
        return true;
    size_t capacity = 2 * tables->move_capacity + MAX_MOVES;
    MoveRow *moves = realloc(tables->moves, capacity * sizeof *moves);
    if (!moves)
        return PyErr_NoMemory();
    tables->moves = moves;
    tables->move_capacity = capacity;
    return true;
}

/* `sample` may be NULL. */
static bool add_rows(Tables *tables, const Position *position, const Sample *sample)
{
    Move moves[MAX_MOVES];
    const Kernel *kernel = kernel_for(position);
    int move_count = kernel->list_moves(position, moves);
    if (move_count == 0)
        return raise_named("NetworkError", "position %zu has no legal move, and so no inputs",
                           tables->position_count);
    if (!reserve_moves(tables))
        return false;
    kernel->list_move_features(position, moves, move_count, &tables->scratch);
    const uint16_t *features = tables->scratch.of;
    for (int i = 0; i < move_count; i++) {
        MoveRow *row = &tables->moves[tables->move_count++];
        row->position = (int32_t)tables->position_count;
        row->action = action_of(moves[i], position->turn);
        row->visits = visits_of(sample, moves[i]);
        for (int slot = 0; slot < MOST_MOVE_FEATURES; slot++)
            row->features[slot] =
                slot < tables->scratch.count[i] ? *features++ : MOVE_FEATURE_COUNT;
    }
    describe_position(&tables->positions[tables->position_count++], position,
                      sample ? sample->favourite : NOBODY);
    return true;
}

static Tables *tables_new(size_t position_count)
{
    Tables *tables = calloc(1, sizeof *tables);
    PositionRow *positions = calloc(position_count + 1, sizeof *positions);
    if (!tables || !positions) {
        free(tables);
        free(positions);
        return (Tables *)PyErr_NoMemory();
    }
    tables->positions = positions;
    return tables;
}

/* Frees the tables. It gives their bytes, unless an error has been raised. */
static PyObject *tables_finish(Tables *tables)
{
    PyObject *result =
        PyErr_Occurred() ? NULL
                         : Py_BuildValue("y#y#", tables->positions,
                                         (Py_ssize_t)(tables->position_count * sizeof(PositionRow)),
                                         tables->moves ? (const char *)tables->moves : "",
                                         (Py_ssize_t)(tables->move_count * sizeof(MoveRow)));
    free(tables->positions);
    free(tables->moves);
    free(tables);
    return result;
}

static PyObject *board_inputs(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    PyObject *boards;
    if (!PyArg_ParseTuple(arguments, "O!", &PyTuple_Type, &boards))
        return NULL;
    Tables *tables = tables_new((size_t)PyTuple_GET_SIZE(boards));
    if (!tables)
        return NULL;
    for (Py_ssize_t i = 0; i < PyTuple_GET_SIZE(boards); i++) {
        PositionObject *board;
        if (!PyArg_Parse(PyTuple_GET_ITEM(boards, i), "O!:from_boards", &PositionType, &board) ||
            !add_rows(tables, current(board->position), NULL))
            break;
    }
    return tables_finish(tables);
}

/* The samples of one call, and their rule set. */
typedef struct SampleBytes {
    const char *bytes;
    size_t count;
    const RuleSet *rules;
} SampleBytes;

static bool read_arguments(PyObject *arguments, SampleBytes *samples)
{
    Py_ssize_t size;
    PositionObject *board;
    if (!PyArg_ParseTuple(arguments, "y#O!", &samples->bytes, &size, &PositionType, &board))
        return false;
    samples->count = (size_t)size / sizeof(Sample);
    samples->rules = current(board->position)->rules;
    return true;
}

static bool read_sample(const SampleBytes *samples, size_t index, Sample *sample,
                        Position *position)
{
    memcpy(sample, samples->bytes + index * sizeof *sample, sizeof *sample);
    if (sample_position(sample, samples->rules, position))
        return true;
    raise_named("SampleError", "sample %zu is no position of %s", index, samples->rules->name);
    return false;
}

static PyObject *sample_inputs(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    SampleBytes samples;
    Tables *tables = read_arguments(arguments, &samples) ? tables_new(samples.count) : NULL;
    if (!tables)
        return NULL;
    Sample sample;
    Position position;
    for (size_t i = 0; i < samples.count; i++)
        if (!read_sample(&samples, i, &sample, &position) || !add_rows(tables, &position, &sample))
            break;
    return tables_finish(tables);
}

static PyObject *sample_fens(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    SampleBytes samples;
    PyObject *fens = read_arguments(arguments, &samples) ? PyList_New(0) : NULL;
    for (size_t i = 0; fens && i < samples.count; i++) {
        Sample sample;
        Position position;
        char fen[TERTIUS_FEN_SIZE];
        bool is_read = read_sample(&samples, i, &sample, &position);
        if (is_read)
            fen_write(&position, fen);
        append_or_drop(&fens, is_read ? text_object(fen) : NULL);
    }
    return fens;
}

static bool write_no_samples(const void *Py_UNUSED(none), FILE *file)
{
    return npy_write(&(Samples){.of = &(Sample){0}}, file);
}

bool add_inputs(PyObject *module)
{
    static PyMethodDef functions[] = {{"board_inputs", board_inputs, METH_VARARGS, NULL},
                                      {"sample_inputs", sample_inputs, METH_VARARGS, NULL},
                                      {"sample_fens", sample_fens, METH_VARARGS, NULL},
                                      {0}};
    return add_constant(module, "EMPTY_SAMPLE_FILE", bytes_written(write_no_samples, NULL)) &&
           PyModule_AddIntMacro(module, MOST_MOVE_FEATURES) == 0 &&
           PyModule_AddFunctions(module, functions) == 0;
}
