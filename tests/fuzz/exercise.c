#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

enum { MOVES_TRIED = 6, SEARCH_NODES = 200, MOST_MOVES_FOR_PERFT = 40 };

static void check_fen(const tertius_position *position)
{
    char fen[TERTIUS_FEN_SIZE], again[TERTIUS_FEN_SIZE];
    tertius_position_fen(position, fen);
    tertius_position *read = tertius_position_from_fen(
        tertius_position_variant(position), tertius_position_is_chess960(position), fen, NULL);
    MUST(read);
    tertius_position_fen(read, again);
    MUST(strcmp(fen, again) == 0);
    MUST(tertius_position_key(read) == tertius_position_key(position));
    tertius_position_free(read);
}

static void check_outcome(const tertius_position *position, size_t move_count)
{
    tertius_outcome outcome = tertius_position_outcome(position);
    int sum = outcome.half_points[0] + outcome.half_points[1] + outcome.half_points[2];
    MUST(outcome.ending == TERTIUS_ONGOING ? sum == 0 && move_count > 0 : sum == 6);
    for (tertius_colour player = TERTIUS_WHITE; player <= TERTIUS_BLACK; player++)
        tertius_position_checkers(position, player);
    int values[TERTIUS_PLAYERS];
    tertius_evaluate(position, values);
}

static void check_move(tertius_position *position, tertius_move move)
{
    for (tertius_notation notation = TERTIUS_COORDINATES; notation <= TERTIUS_SAN; notation++) {
        char text[TERTIUS_MOVE_TEXT_SIZE];
        MUST(tertius_move_text(position, move, notation, text));
        MUST(tertius_move_parse(position, text, notation, NULL) == move);
    }
    tertius_move_details details;
    MUST(tertius_move_describe(position, move, &details));
    MUST(!tertius_position_must_capture(position) || details.captured_cell != TERTIUS_NO_CELL);
    tertius_cells blast = tertius_move_blast(position, move);
    MUST(tertius_position_play(position, move, NULL));
    for (int cell = 0; cell < TERTIUS_CELLS; cell++)
        if (blast.thirds[cell / 32] >> cell % 32 & 1)
            MUST(tertius_position_piece(position, cell).type == TERTIUS_NO_PIECE);
    check_fen(position);
    MUST(tertius_position_undo(position) == move);
}

/* One engine serves every input, because making one would take most of the time. */
static tertius_engine *shared_engine;

static void free_engine(void)
{
    tertius_engine_free(shared_engine);
}

static tertius_engine *fresh_engine(void)
{
    if (!shared_engine) {
        shared_engine = tertius_engine_new(NULL);
        MUST(shared_engine && tertius_engine_set_option(shared_engine, "Hash", "1", NULL));
        atexit(free_engine);
    }
    tertius_engine_new_game(shared_engine);
    return shared_engine;
}

static void choose_algorithm(tertius_engine *engine, uint64_t choice)
{
    static const char *const ALGORITHMS[] = {"mcts", "paranoid", "maxn", "brs"};
    MUST(tertius_engine_set_option(engine, "Algorithm", ALGORITHMS[choice / 8 % 4], NULL));
}

static void check_line(void *user, const tertius_info *info)
{
    for (size_t i = 0; i < info->pv_length; i++)
        MUST(tertius_position_play(user, info->pv[i], NULL));
    for (size_t i = 0; i < info->pv_length; i++)
        tertius_position_undo(user);
}

static void check_search(const tertius_position *position, tertius_position *copy, bool has_moves)
{
    tertius_engine *engine = fresh_engine();
    uint64_t choice = tertius_position_key(position);
    choose_algorithm(engine, choice);
    tertius_limits limits = tertius_limits_none();
    limits.nodes = SEARCH_NODES;
    limits.mate = choice % 8 ? TERTIUS_NO_LIMIT : 2;
    tertius_callbacks callbacks = {.user = copy, .on_info = check_line};
    tertius_result result;
    MUST(tertius_engine_search(engine, position, &limits, &callbacks, &result, NULL));
    MUST((result.best != TERTIUS_NO_MOVE) == has_moves);
    if (has_moves)
        check_move(copy, result.best);
}

/* Perft counts its last ply without listing the moves. */
static void check_perft(tertius_position *position, const tertius_move *moves, size_t count)
{
    uint64_t listed = 0, counted;
    for (size_t i = 0; i < count; i++) {
        tertius_move replies[TERTIUS_MAX_MOVES];
        MUST(tertius_position_play(position, moves[i], NULL));
        listed += tertius_position_moves(position, replies);
        tertius_position_undo(position);
    }
    MUST(tertius_engine_perft(fresh_engine(), position, 2, NULL, &counted, NULL));
    MUST(counted == listed);
}

void exercise(const tertius_position *position)
{
    tertius_position *copy = tertius_position_copy(position, NULL);
    tertius_move moves[TERTIUS_MAX_MOVES];
    size_t count = tertius_position_moves(position, moves);
    check_fen(position);
    check_outcome(position, count);
    for (size_t i = 0; i < count; i += 1 + count / MOVES_TRIED)
        check_move(copy, moves[i]);
    if (count <= MOST_MOVES_FOR_PERFT)
        check_perft(copy, moves, count);
    check_search(position, copy, count > 0);
    tertius_position_free(copy);
}
