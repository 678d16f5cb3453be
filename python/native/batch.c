/* Many games that step together, without the GIL. tertius.env gives this its interface. */
#include "move_object.h"
#include "position_object.h"

#include "actions.h"
#include "api/game.h"
#include "episode.h"
#include "observation.h"
#include "rules/fen.h"

typedef struct BatchObject {
    PyObject ob_base;
    Py_ssize_t size, start_count;
    Episode *games;
    Move *chosen;     /* for each game, until all actions are known to be legal */
    Position *starts; /* a game begins from one of these, drawn by lot */
    int max_plies;
    uint64_t random;
    bool is_busy;
} BatchObject;

/* The arrays of a tertius.env.State, in its order. */
typedef enum Field { OBSERVATION, MASK, PLAYER, DONE, REWARDS, TRUNCATED, FIELDS } Field;

typedef struct State {
    Observation *observations;
    uint8_t *masks, *done, *truncated;
    int64_t *players;
    float (*rewards)[PLAYERS];
} State;

static void *bytes_of(PyObject *arrays, Field field)
{
    return PyByteArray_AS_STRING(PyList_GET_ITEM(arrays, field));
}

static PyObject *state_new(Py_ssize_t size, State *state)
{
    const size_t ITEM_SIZES[FIELDS] = {
        [OBSERVATION] = sizeof *state->observations, [MASK] = (size_t)action_table.count,
        [PLAYER] = sizeof *state->players,           [DONE] = sizeof *state->done,
        [REWARDS] = sizeof *state->rewards,          [TRUNCATED] = sizeof *state->truncated};
    PyObject *arrays = PyList_New(0);
    for (Field field = 0; arrays && field < FIELDS; field++)
        append_or_drop(&arrays, array_new(size, ITEM_SIZES[field]));
    if (arrays)
        *state = (State){.observations = bytes_of(arrays, OBSERVATION),
                         .masks = bytes_of(arrays, MASK),
                         .players = bytes_of(arrays, PLAYER),
                         .done = bytes_of(arrays, DONE),
                         .rewards = bytes_of(arrays, REWARDS),
                         .truncated = bytes_of(arrays, TRUNCATED)};
    return arrays;
}

static size_t draw(BatchObject *self, size_t choices)
{
    return (size_t)((random_next(&self->random) >> 32) * choices >> 32);
}

static void begin(BatchObject *self, Episode *game)
{
    episode_begin(game, &self->starts[draw(self, (size_t)self->start_count)]);
}

static void show(const State *state, Py_ssize_t index, const Episode *game, Ending ending)
{
    Colour mover = game->now.turn;
    observe(&state->observations[index], &game->now, mover, game->repetitions);
    uint8_t *mask =
        memset(state->masks + index * action_table.count, 0, (size_t)action_table.count);
    for (int i = 0; i < game->move_count; i++)
        mask[action_of(game->moves[i], mover)] = 1;
    state->players[index] = mover;
    state->done[index] = is_over(ending);
    state->truncated[index] = ending.reason == TERTIUS_AGREEMENT;
    FOR_EACH_PLAYER (player)
        state->rewards[index][player] = (float)ending.half_points[player] / 2;
}

static Ending advance(BatchObject *self, Episode *game, Move move)
{
    episode_play(game, move);
    Ending ending = episode_ending(game);
    if (!is_over(ending) && game->length >= self->max_plies)
        ending = ending_in_draw(&game->now, TERTIUS_AGREEMENT);
    if (is_over(ending))
        begin(self, game);
    return ending;
}

static const Episode *game_ahead(const BatchObject *self, Py_ssize_t index)
{
    return &self->games[Py_MIN(index + 3, self->size - 1)];
}

static void prefetch_to_write(const void *bytes, size_t size)
{
    for (size_t at = 0; at < size; at += CACHE_LINE)
        __builtin_prefetch((const char *)bytes + at, 1, 2);
}

/* A state is larger than the cache, so its rows are fetched while the moves are worked out. */
static void play_chosen(BatchObject *self, const State *state)
{
    for (Py_ssize_t i = 0; i < self->size; i++) {
        const Episode *next = &self->games[Py_MIN(i + 1, self->size - 1)];
        episode_prefetch(game_ahead(self, i));
        __builtin_prefetch(next->plies + next->length);
        __builtin_prefetch(next->plies + max_int(0, next->length - CACHE_LINE / (int)sizeof(Ply)));
        prefetch_to_write(&state->observations[i], sizeof(Observation));
        Ending ending = advance(self, &self->games[i], self->chosen[i]);
        prefetch_to_write(state->masks + i * action_table.count, (size_t)action_table.count);
        show(state, i, &self->games[i], ending);
    }
}

static bool is_idle(const BatchObject *self)
{
    return !self->is_busy || PyErr_Format(PyExc_RuntimeError, "another thread is using the batch");
}

static Move move_for(const Episode *game, int64_t action)
{
    for (int i = 0; i < game->move_count; i++)
        if (action_of(game->moves[i], game->now.turn) == action)
            return game->moves[i];
    return NO_MOVE;
}

/* All that can fail in a step, so that a step that fails changes nothing. */
static bool choose_moves(BatchObject *self, const Py_buffer *actions)
{
    int64_t action;
    if (actions->len != self->size * (Py_ssize_t)sizeof action)
        return raise_named("ShapeError", "expected %zd actions", self->size);
    for (Py_ssize_t i = 0; i < self->size; i++) {
        memcpy(&action, (const char *)actions->buf + i * sizeof action, sizeof action);
        episode_prefetch(game_ahead(self, i));
        self->chosen[i] = move_for(&self->games[i], action);
        if (self->chosen[i] == NO_MOVE)
            return raise_named("IllegalActionError", "action %lld is outside the mask of game %zd",
                               (long long)action, i);
        if (!episode_reserve(&self->games[i]))
            return PyErr_NoMemory();
    }
    return true;
}

static PyObject *step(BatchObject *self, PyObject *argument)
{
    Py_buffer actions;
    if (!PyArg_Parse(argument, "y*", &actions))
        return NULL;
    State state;
    PyObject *arrays = state_new(self->size, &state);
    if (arrays && is_idle(self) && choose_moves(self, &actions)) {
        self->is_busy = true;
        PyThreadState *thread = PyEval_SaveThread();
        play_chosen(self, &state);
        PyEval_RestoreThread(thread);
        self->is_busy = false;
    } else {
        Py_CLEAR(arrays);
    }
    PyBuffer_Release(&actions);
    return arrays;
}

static PyObject *reset(BatchObject *self, PyObject *Py_UNUSED(none))
{
    State state;
    PyObject *arrays = state_new(self->size, &state);
    if (arrays && !is_idle(self))
        Py_CLEAR(arrays);
    for (Py_ssize_t i = 0; arrays && i < self->size; i++) {
        begin(self, &self->games[i]);
        show(&state, i, &self->games[i], GOES_ON);
    }
    return arrays;
}

static PyObject *random_actions(BatchObject *self, PyObject *Py_UNUSED(none))
{
    PyObject *array = is_idle(self) ? array_new(self->size, sizeof(int64_t)) : NULL;
    for (Py_ssize_t i = 0; array && i < self->size; i++) {
        const Episode *game = &self->games[i];
        episode_prefetch(game_ahead(self, i));
        ((int64_t *)PyByteArray_AS_STRING(array))[i] =
            action_of(game->moves[draw(self, (size_t)game->move_count)], game->now.turn);
    }
    return array;
}

static Episode *game_at(BatchObject *self, Py_ssize_t index)
{
    if (index < 0 || index >= self->size)
        return (Episode *)PyErr_Format(PyExc_IndexError, "the batch has no game %zd", index);
    return is_idle(self) ? &self->games[index] : NULL;
}

/* The first FEN3 and the moves. */
static PyObject *history(BatchObject *self, PyObject *argument)
{
    Py_ssize_t index;
    PyObject *moves = PyArg_Parse(argument, "n", &index) ? PyList_New(0) : NULL;
    const Episode *game = moves ? game_at(self, index) : NULL;
    if (!game) {
        Py_XDECREF(moves);
        return NULL;
    }
    for (int i = 0; moves && i < game->length; i++)
        append_or_drop(&moves, move_object(game->plies[i].move, game->first.chess960));
    char fen[TERTIUS_FEN_SIZE];
    fen_write(&game->first, fen);
    return Py_BuildValue("sN", fen, moves);
}

static bool goes_on(PyObject *board)
{
    if (!PyObject_TypeCheck(board, &PositionType))
        return PyErr_BadArgument();
    return tertius_position_outcome(((PositionObject *)board)->position).ending ==
               TERTIUS_ONGOING ||
           raise_named("InvalidFenError", "the game is over in this position");
}

/* Makes a game the board's, as after unpickling. */
static PyObject *restore(BatchObject *self, PyObject *arguments)
{
    Py_ssize_t index;
    PyObject *board;
    if (!PyArg_ParseTuple(arguments, "nO", &index, &board) || !goes_on(board))
        return NULL;
    Episode *game = game_at(self, index);
    if (!game)
        return NULL;
    const tertius_position *position = ((PositionObject *)board)->position;
    episode_begin(game, &position->steps[0].position);
    for (size_t i = 1; i < position->count; i++) {
        Move move = position->steps[i].move;
        if (move == RESIGN || !episode_reserve(game)) {
            begin(self, game);
            return move == RESIGN ? raise_named("IllegalMoveError", "resigning is no action")
                                  : PyErr_NoMemory();
        }
        episode_play(game, move);
    }
    Py_RETURN_NONE;
}

static PyObject *get_random(PyObject *object, void *Py_UNUSED(closure))
{
    BatchObject *self = (BatchObject *)object;
    return is_idle(self) ? PyLong_FromUnsignedLongLong(self->random) : NULL;
}

static PyObject *seed(BatchObject *self, PyObject *argument)
{
    unsigned long long random;
    if (!PyArg_Parse(argument, "K", &random) || !is_idle(self))
        return NULL;
    self->random = random;
    Py_RETURN_NONE;
}

static void batch_dealloc(PyObject *object)
{
    BatchObject *self = (BatchObject *)object;
    for (Py_ssize_t i = 0; i < self->size; i++)
        free(self->games[i].plies);
    free(self->games);
    free(self->chosen);
    free(self->starts);
    Py_TYPE(self)->tp_free(self);
}

static bool fill(BatchObject *self, Py_ssize_t size, PyObject *starts)
{
    self->start_count = PyTuple_GET_SIZE(starts);
    if (size < 1 || self->start_count < 1)
        return PyErr_Format(PyExc_ValueError, "a batch needs at least one game");
    self->games = calloc((size_t)size, sizeof *self->games);
    self->chosen = calloc((size_t)size, sizeof *self->chosen);
    self->starts = calloc((size_t)self->start_count, sizeof *self->starts);
    if (!self->games || !self->chosen || !self->starts)
        return PyErr_NoMemory();
    for (Py_ssize_t i = 0; i < self->start_count; i++) {
        if (!goes_on(PyTuple_GET_ITEM(starts, i)))
            return false;
        self->starts[i] = *current(((PositionObject *)PyTuple_GET_ITEM(starts, i))->position);
    }
    for (; self->size < size; self->size++)
        begin(self, &self->games[self->size]);
    return true;
}

static PyObject *batch_new(PyTypeObject *type, PyObject *arguments, PyObject *Py_UNUSED(keywords))
{
    Py_ssize_t size;
    PyObject *starts;
    int max_plies;
    unsigned long long random;
    if (!PyArg_ParseTuple(arguments, "nO!iK:Batch", &size, &PyTuple_Type, &starts, &max_plies,
                          &random))
        return NULL;
    BatchObject *self = (BatchObject *)type->tp_alloc(type, 0);
    if (!self)
        return NULL;
    self->max_plies = max_plies;
    self->random = random;
    if (!fill(self, size, starts))
        Py_CLEAR(self);
    return (PyObject *)self;
}

static PyTypeObject BatchType = {
    TYPE_OF(BatchObject, "tertius._core.Batch"),
    .tp_new = batch_new,
    .tp_dealloc = batch_dealloc,
    .tp_methods = (PyMethodDef[]){{"step", METHOD(step), METH_O, NULL},
                                  {"reset", METHOD(reset), METH_NOARGS, NULL},
                                  {"random_actions", METHOD(random_actions), METH_NOARGS, NULL},
                                  {"history", METHOD(history), METH_O, NULL},
                                  {"restore", METHOD(restore), METH_VARARGS, NULL},
                                  {"seed", METHOD(seed), METH_O, NULL},
                                  {0}},
    .tp_getset = (PyGetSetDef[]){{.name = "random", .get = get_random}, {0}},
};

bool add_batch(PyObject *module)
{
    return PyModule_AddType(module, &BatchType) == 0;
}
