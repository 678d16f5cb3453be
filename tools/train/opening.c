#include "opening.h"

#include "rules/ending.h"
#include "rules/fen.h"
#include "rules/setup.h"

tertius_position *game_from(const Position *position, tertius_error *error)
{
    char fen[TERTIUS_FEN_SIZE];
    fen_write(position, fen);
    return tertius_position_from_fen(position->rules->name, false, fen, error);
}

/* Some games start with pieces missing, or the network would seldom see what a piece is worth, or a
 * bare endgame. */
static tertius_position *armies_by_lot(const RuleSet *rules, uint64_t *lot, tertius_error *error)
{
    static const unsigned MISSING_PERCENT[] = {0, 0, 0,  0,  0,  0,  0,  0,
                                               0, 0, 10, 10, 10, 25, 50, 80};
    Position position;
    Setup setup;
    do {
        setup = setup_empty(rules, false);
        setup_armies(&setup, TERTIUS_STANDARD_ARRANGEMENT);
        unsigned missing = MISSING_PERCENT[random_next(lot) % COUNT_OF(MISSING_PERCENT)];
        for (Cell cell = 0; cell < CELLS; cell++)
            if (type_of(setup.board[cell]) != KING && random_next(lot) % 100 < missing)
                setup.board[cell] = NO_PIECE;
    } while (!position_from_setup(&position, &setup, NULL) || is_won(&position));
    return game_from(&position, error);
}

static bool is_ongoing(const tertius_position *game)
{
    return tertius_position_outcome(game).ending == TERTIUS_ONGOING;
}

/* Most opponents always answer a position alike, so the first moves are by lot. */
static bool play_by_lot(tertius_position *game, uint64_t *lot, tertius_error *error)
{
    enum { MOST_RANDOM_PLIES = 6 };
    for (uint64_t plies = random_next(lot) % (MOST_RANDOM_PLIES + 1); plies && is_ongoing(game);
         plies--) {
        tertius_move moves[TERTIUS_MAX_MOVES];
        size_t move_count = tertius_position_moves(game, moves);
        if (!tertius_position_play(game, moves[random_next(lot) % move_count], error))
            return false;
    }
    return true;
}

tertius_position *opening_by_lot(const RuleSet *rules, uint64_t lot, tertius_error *error)
{
    for (;;) {
        tertius_position *game = armies_by_lot(rules, &lot, error);
        bool is_fine = game && play_by_lot(game, &lot, error);
        if (is_fine && is_ongoing(game))
            return game;
        tertius_position_free(game);
        if (!is_fine)
            return NULL;
    }
}
