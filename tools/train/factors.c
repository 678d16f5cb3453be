#include "factors.h"

typedef struct Group {
    int first, kinds, steps;
} Group;

#define GROUP(name, kinds, steps) {name, kinds, steps},
static const Group POSITION_GROUPS[] = {FEATURE_LIST(GROUP)};
static const Group MOVE_GROUPS[] = {MOVE_FEATURE_LIST(GROUP)};

/* A piece's place has three: its type, that type on its row, and on its column. Returns the next
 * free factor. */
static int factor_places(Factors *factors, int next)
{
    enum { BANDS = PLAYERS * ROWS, WINGS = PLAYERS * COLUMNS };
    for (PieceType type = PAWN; type <= KING; type++, next += 1 + BANDS + WINGS)
        for (Cell cell = 0; cell < CELLS; cell++)
            *factors++ = (Factors){3,
                                   {next, next + 1 + ROWS * third_of(cell) + row_of(cell),
                                    next + 1 + BANDS + COLUMNS * third_of(cell) + column_of(cell)},
                                   {1, 0.5F, 0.5F}};
    return next;
}

/* The steps of one kind share a level and a trend. */
static int factor_steps(Factors *factors, Group group, int next)
{
    for (int kind = 0; kind < group.kinds; kind++, next += 2)
        for (int step = 0; step < group.steps; step++)
            factors[group.first + group.steps * kind + step] = (Factors){
                2, {next, next + 1}, {1, (float)(2 * step + 1 - group.steps) / (float)group.steps}};
    assert(next <= FACTOR_COUNT);
    return next;
}

void list_position_factors(Factors factors[FEATURE_COUNT])
{
    int next = factor_places(factors + PLACE, 0);
    for (size_t group = 1; group < COUNT_OF(POSITION_GROUPS); group++)
        next = factor_steps(factors, POSITION_GROUPS[group], next);
}

void list_move_factors(Factors factors[MOVE_FEATURE_COUNT])
{
    int next = 0;
    for (size_t group = 0; group < COUNT_OF(MOVE_GROUPS); group++)
        next = factor_steps(factors, MOVE_GROUPS[group], next);
}
