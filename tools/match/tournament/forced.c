#include "match/tournament/forced.h"

#include "match/support/allocate.h"

enum {
    MOVES_OF_ATTACK = 2,
    MAX_NODES = 30000, /* for each search; only positions with many drops need more */
    HALF_POINTS_OF_WINNER = 4
};

/* One player against the other two. */
typedef struct Duel {
    tertius_position *position;
    tertius_colour lone;
    bool lone_attacks;
    int nodes;
} Duel;

static bool anyone_is_out(const tertius_position *position)
{
    for (int player = 0; player < TERTIUS_PLAYERS; player++)
        if (tertius_position_is_out(position, player))
            return true;
    return false;
}

static bool attack_succeeds(Duel *duel, int moves_left)
{
    tertius_position *position = duel->position;
    tertius_outcome outcome = tertius_position_outcome(position);
    if (outcome.ending != TERTIUS_ONGOING)
        return outcome.half_points[duel->lone] == (duel->lone_attacks ? HALF_POINTS_OF_WINNER : 0);
    if (anyone_is_out(position))
        return tertius_position_is_out(position, duel->lone) != duel->lone_attacks;
    bool attacks = (tertius_position_turn(position) == duel->lone) == duel->lone_attacks;
    if (duel->nodes >= MAX_NODES || (attacks && moves_left == 0))
        return false;

    tertius_move moves[TERTIUS_MAX_MOVES];
    size_t count = tertius_position_moves(position, moves);
    for (size_t i = 0; i < count; i++) {
        duel->nodes++;
        must_play(position, moves[i]);
        bool succeeds = attack_succeeds(duel, moves_left - attacks);
        tertius_position_undo(position);
        if (succeeds == attacks)
            return succeeds;
    }
    return !attacks;
}

bool is_decided(const tertius_position *position)
{
    tertius_position *copy = must_have(tertius_position_copy(position, NULL));
    bool decided = tertius_position_outcome(copy).ending != TERTIUS_ONGOING || anyone_is_out(copy);
    for (int moves = 1; moves <= MOVES_OF_ATTACK; moves++)
        for (int player = 0; player < TERTIUS_PLAYERS && !decided; player++)
            decided = attack_succeeds(&(Duel){copy, player, true, 0}, moves) ||
                      attack_succeeds(&(Duel){copy, player, false, 0}, moves);
    tertius_position_free(copy);
    return decided;
}
