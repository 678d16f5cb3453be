#include "minimax.h"

/* The scale that docs/search.md states. */
enum { WIN = 30000, EVEN_DUEL = 1024, OUT_VALUE = -10000, PLAYERS = TERTIUS_PLAYERS };

typedef struct Triple {
    int of[PLAYERS];
} Triple;

typedef struct Tree {
    tertius_position *position;
    int root;
    bool maxn;
} Tree;

static Triple final_values(tertius_outcome outcome, int beat)
{
    bool drawn = outcome.ending >= TERTIUS_STALEMATE && outcome.ending <= TERTIUS_AGREEMENT;
    const int by_half_points[] = {drawn ? OUT_VALUE : beat - WIN, -EVEN_DUEL, 0, EVEN_DUEL,
                                  WIN - beat};
    Triple values;
    for (int player = 0; player < PLAYERS; player++)
        values.of[player] = by_half_points[outcome.half_points[player]];
    return values;
}

static bool is_better(const Tree *tree, int mover, Triple a, Triple b)
{
    int root = tree->root;
    if (!tree->maxn)
        return mover == root ? a.of[root] > b.of[root] : a.of[root] < b.of[root];
    if (a.of[mover] != b.of[mover])
        return a.of[mover] > b.of[mover];
    int rival = mover == root ? (root + 1) % PLAYERS : root, third = PLAYERS - mover - rival;
    return a.of[rival] != b.of[rival] ? a.of[rival] < b.of[rival] : a.of[third] < b.of[third];
}

static Triple best_values(const Tree *tree, int depth, int beat);

static Triple values_after(const Tree *tree, tertius_move move, int depth, int beat)
{
    tertius_position *position = tree->position;
    int mover = tertius_position_turn(position);
    tertius_move_details details;
    tertius_move_describe(position, move, &details);
    tertius_piece victim = tertius_position_piece(position, details.captured_cell);
    tertius_position_play(position, move, NULL);
    tertius_outcome outcome = tertius_position_outcome(position);
    int seats = (tertius_position_turn(position) - mover + PLAYERS) % PLAYERS;
    Triple values;
    if (outcome.ending != TERTIUS_ONGOING)
        values =
            final_values(outcome, beat + (outcome.ending == TERTIUS_KING_CAPTURED ? 1 : seats));
    else if (depth > 1)
        values = best_values(tree, depth - 1, beat + seats);
    else
        tertius_evaluate(position, values.of);
    if (victim.type == TERTIUS_KING && outcome.half_points[victim.colour] == 0)
        values.of[victim.colour] = beat + 1 - WIN;
    tertius_position_undo(position);
    return values;
}

static Triple best_values(const Tree *tree, int depth, int beat)
{
    tertius_move moves[TERTIUS_MAX_MOVES];
    size_t count = tertius_position_moves(tree->position, moves);
    int mover = tertius_position_turn(tree->position);
    Triple best = {{0}};
    for (size_t i = 0; i < count; i++) {
        Triple values = values_after(tree, moves[i], depth, beat);
        if (i == 0 || is_better(tree, mover, values, best))
            best = values;
    }
    return best;
}

int minimax_score(tertius_position *position, int depth, bool maxn)
{
    Tree tree = {position, tertius_position_turn(position), maxn};
    return best_values(&tree, depth, 0).of[tree.root];
}
