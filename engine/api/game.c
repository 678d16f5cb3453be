/* Creating a game, and moving forward and back in it. */
#include "api/game.h"

#include <stdlib.h>
#include <string.h>

#include "kernel/kernel.h"
#include "rules/fen.h"
#include "rules/play.h"
#include "support/error.h"

static_assert((int)TERTIUS_MAX_MOVES == MAX_MOVES && TERTIUS_RESIGN == RESIGN,
              "public numbers are passed on as they are");

enum { SPARE_STEPS = 16 };

static tertius_position *game_of(const GameStep *steps, size_t step_count, tertius_error *error)
{
    tertius_position *game = malloc(sizeof *game);
    GameStep *copy = malloc((step_count + SPARE_STEPS) * sizeof *copy);
    if (!game || !copy) {
        free(game);
        free(copy);
        fail(error, TERTIUS_ERROR_MEMORY, "no memory for a position");
        return NULL;
    }
    memcpy(copy, steps, step_count * sizeof *copy);
    *game = (tertius_position){copy, step_count, step_count + SPARE_STEPS};
    return game;
}

static tertius_position *game_from_setup(const Setup *setup, tertius_error *error)
{
    GameStep first = {.move = NO_MOVE};
    return position_from_setup(&first.position, setup, error) ? game_of(&first, 1, error) : NULL;
}

static bool start_setup(Setup *setup, const char *variant, bool chess960, tertius_error *error)
{
    library_prepare();
    const RuleSet *rules = variant ? rule_set_named(variant) : rule_set_at(0);
    *setup = setup_empty(rules, chess960);
    if (!rules)
        return fail(error, TERTIUS_ERROR_INVALID, "there is no rule set '%.40s'", variant);
    if (chess960 && !allows_chess960(rules))
        return fail(error, TERTIUS_ERROR_INVALID, "Chess960 cannot be combined with %s",
                    rules->name);
    return true;
}

static bool check_arrangement(int arrangement, bool chess960, tertius_error *error)
{
    if (arrangement < 0 || arrangement >= ARRANGEMENTS)
        return fail(error, TERTIUS_ERROR_INVALID, "Chess960 positions run from 0 to %d, not to %d",
                    ARRANGEMENTS - 1, arrangement);
    if (!chess960 && arrangement != TERTIUS_STANDARD_ARRANGEMENT)
        return fail(error, TERTIUS_ERROR_INVALID, "position %d needs Chess960", arrangement);
    return true;
}

tertius_position *tertius_position_new(const char *variant, bool chess960, int arrangement,
                                       tertius_error *error)
{
    Setup setup;
    if (!start_setup(&setup, variant, chess960, error) ||
        !check_arrangement(arrangement, chess960, error))
        return NULL;
    setup_armies(&setup, arrangement);
    return game_from_setup(&setup, error);
}

tertius_position *tertius_position_from_fen(const char *variant, bool chess960, const char *fen,
                                            tertius_error *error)
{
    Setup setup;
    if (!start_setup(&setup, variant, chess960, error) || !fen_read(&setup, fen ? fen : "", error))
        return NULL;
    return game_from_setup(&setup, error);
}

tertius_position *tertius_position_copy(const tertius_position *position, tertius_error *error)
{
    return game_of(position->steps, position->count, error);
}

void tertius_position_free(tertius_position *position)
{
    if (position)
        free(position->steps);
    free(position);
}

bool can_play(const Position *position, Move move)
{
    Move moves[MAX_MOVES];
    const Kernel *kernel = kernel_for(position);
    return move == RESIGN ? kernel->list_moves(position, moves) > 0
                          : kernel->is_legal(position, move);
}

static bool make_room(tertius_position *game, tertius_error *error)
{
    if (game->count > TERTIUS_MAX_PLIES)
        return fail(error, TERTIUS_ERROR_LIMIT, "a game is limited to %d plies", TERTIUS_MAX_PLIES);
    if (game->count < game->capacity)
        return true;
    GameStep *grown = realloc(game->steps, 2 * game->capacity * sizeof *grown);
    if (!grown)
        return fail(error, TERTIUS_ERROR_MEMORY, "no memory for another move");
    game->steps = grown;
    game->capacity *= 2;
    return true;
}

bool tertius_position_play(tertius_position *position, tertius_move move, tertius_error *error)
{
    if (!can_play(current(position), move))
        return fail(error, TERTIUS_ERROR_INVALID, "%s",
                    move == RESIGN ? "nobody can resign: the game is over"
                                   : "the move is illegal here");
    if (!make_room(position, error))
        return false;
    const Position *before = current(position);
    GameStep *step = &position->steps[position->count++];
    step->move = move;
    if (move == RESIGN)
        play_resignation(&step->position, before);
    else
        kernel_for(before)->play(&step->position, before, move);
    return true;
}

tertius_move tertius_position_undo(tertius_position *position)
{
    return position->count > 1 ? position->steps[--position->count].move : NO_MOVE;
}
