#include "harness.h"

#include <stdio.h>
#include <string.h>

void set_options(tertius_engine *engine, const char *options)
{
    char name[32], value[32];
    for (int used = 0; sscanf(options, "%31[^=]=%31[^,]%n", name, value, &used) == 2;
         options += used + (options[used] == ',')) {
        tertius_error error;
        ck_assert_msg(tertius_engine_set_option(engine, name, value, &error), "%s", error.message);
    }
    ck_assert_str_eq(options, "");
}

tertius_engine *engine_with(const char *options)
{
    tertius_engine *engine = tertius_engine_new(NULL);
    ck_assert_ptr_nonnull(engine);
    set_options(engine, "Hash=1");
    set_options(engine, options);
    return engine;
}

typedef struct Watch {
    const tertius_position *position;
    tertius_move best;
    Analysis *analysis;
} Watch;

static void check_info(void *user, const tertius_info *info)
{
    Watch *watch = user;
    tertius_position *line = tertius_position_copy(watch->position, NULL);
    REQUIRE(info->pv_length > 0, "an empty line");
    for (size_t i = 0; i < info->pv_length; i++)
        REQUIRE(tertius_position_play(line, info->pv[i], NULL), "move %zu of a line is illegal", i);
    tertius_position_free(line);
    const int *points = info->expected_points;
    REQUIRE(points[0] + points[1] + points[2] == 3000, "expected points do not add up");
    for (int player = 0; player < TERTIUS_PLAYERS; player++)
        REQUIRE(points[player] >= 0 && points[player] <= 2000, "%d points", points[player]);
    if (info->rank == 1)
        watch->best = info->pv[0];
    if (info->rank <= COUNT_OF(watch->analysis->lines)) {
        watch->analysis->lines[info->rank - 1] = *info;
        watch->analysis->lines[info->rank - 1].pv = NULL;
    }
}

Analysis analyse(tertius_engine *engine, const tertius_position *position, tertius_limits limits)
{
    Analysis analysis = {0};
    Watch watch = {position, TERTIUS_NO_MOVE, &analysis};
    tertius_callbacks callbacks = {.user = &watch, .on_info = check_info};
    REQUIRE(tertius_engine_search(engine, position, &limits, &callbacks, &analysis.result, NULL),
            "refused");
    REQUIRE(analysis.result.best == watch.best, "the best move does not start the last best line");
    return analysis;
}

tertius_result search_with(tertius_engine *engine, const tertius_position *position,
                           tertius_limits limits)
{
    return analyse(engine, position, limits).result;
}

tertius_result search_to_depth(tertius_engine *engine, const tertius_position *position, int depth)
{
    tertius_limits limits = tertius_limits_none();
    limits.depth = depth;
    return search_with(engine, position, limits);
}

static tertius_move random_move(const tertius_position *position, uint64_t *seed)
{
    tertius_move moves[TERTIUS_MAX_MOVES];
    size_t count = tertius_position_moves(position, moves), start = random_below(seed, count);
    for (size_t i = random_below(seed, 2) ? 0 : count; i < count; i++) {
        tertius_move_details details;
        tertius_move_describe(position, moves[(start + i) % count], &details);
        if (details.captured_cell != TERTIUS_NO_CELL)
            return moves[(start + i) % count];
    }
    return moves[start];
}

void wander(tertius_position *position, int plies, uint64_t *seed)
{
    for (int i = 0; i < plies; i++) {
        REQUIRE(tertius_position_play(position, random_move(position, seed), NULL), "refused");
        if (tertius_position_outcome(position).ending != TERTIUS_ONGOING)
            tertius_position_undo(position);
    }
}

bool move_is(const tertius_position *position, tertius_move move, const char *text)
{
    char written[TERTIUS_MOVE_TEXT_SIZE];
    return tertius_move_text(position, move, TERTIUS_COORDINATES, written) &&
           strcmp(written, text) == 0;
}
