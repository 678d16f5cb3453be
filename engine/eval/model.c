#include "eval/model.h"

Model models[WEIGHT_SETS];

int placement_weights(Piece piece, Cell cell, int weights[MAX_PLACEMENT_WEIGHTS])
{
    PieceType type = type_of(piece);
    int thirds_on = (third_of(cell) - colour_of(piece) + PLAYERS) % PLAYERS;
    int column = column_of(cell), from_edge = min_int(column, COLUMNS - 1 - column);
    weights[0] = BAND + BANDS * type + ROWS * thirds_on + row_of(cell);
    weights[1] = WING + WINGS * type + (thirds_on == 0 ? column : COLUMNS + from_edge);
    if (type == KING)
        return 2;
    weights[2] = MATERIAL + type;
    return 3;
}

static void fill_placement(Model *model, Piece piece, Cell cell)
{
    int weights[MAX_PLACEMENT_WEIGHTS];
    Bundle sum = 0;
    for (int i = placement_weights(piece, cell, weights); i-- > 0;)
        sum += model->weight[weights[i]];
    model->placement[piece][cell] = sum;
    model->merit[piece][cell] = (int16_t)(2 * value_in(share_of(sum, FOR_SELF), MIDDLEGAME) -
                                          value_in(share_of(sum, FOR_PREVIOUS), MIDDLEGAME));
}

static void fill_model(Model *model, int set)
{
    for (int i = 0; i < WEIGHT_COUNT; i++)
        model->weight[i] = make_bundle(WEIGHTS[set][i]);
    FOR_EACH_PLAYER (colour)
        for (PieceType type = PAWN; type <= KING; type++)
            for (Cell cell = 0; cell < CELLS; cell++)
                fill_placement(model, make_piece(colour, type), cell);
}

void models_fill(void)
{
    for (int set = 0; set < WEIGHT_SETS; set++)
        fill_model(&models[set], set);
}
