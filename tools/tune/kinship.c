#include "kinship.h"

enum { BANDS = PLAYERS * ROWS, WINGS = PLAYERS * COLUMNS, TYPE_FAMILIES = 1 + BANDS + WINGS };

/* Its type, that type on its row, and on its column. */
static Kinship kinship_of_place(int feature)
{
    int first = TYPE_FAMILIES * ((feature - PLACE) / CELLS);
    Cell cell = (feature - PLACE) % CELLS;
    return (Kinship){3,
                     {first, first + 1 + ROWS * third_of(cell) + row_of(cell),
                      first + 1 + BANDS + COLUMNS * third_of(cell) + column_of(cell)},
                     {1, 0.5F, 0.5F}};
}

/* The steps of one kind share a level and a trend. */
void kinships_fill(Kinship kinships[FEATURE_COUNT])
{
    for (int feature = PLACE; feature <= PLACE_LAST; feature++)
        kinships[feature] = kinship_of_place(feature);
    int family = PIECE_TYPES * TYPE_FAMILIES;
    for (size_t group = 1; group < COUNT_OF(FEATURE_GROUPS); group++) {
        int steps = FEATURE_GROUPS[group].steps, feature = FEATURE_GROUPS[group].first;
        for (int kind = 0; kind < FEATURE_GROUPS[group].kinds; kind++, family += 2)
            for (int step = 0; step < steps; step++)
                kinships[feature++] = (Kinship){
                    2, {family, family + 1}, {1, (float)(2 * step + 1 - steps) / (float)steps}};
    }
    assert(family <= FAMILY_COUNT);
}
