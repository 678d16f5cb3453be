#include "eval/model.h"

Model models[WEIGHT_SETS];

/* Games reward holding back so well that engines with the fitted weights alone shuffle at home for
 * hundreds of moves. This much more for each cell attacked abroad makes them come out. */
enum { ENTERPRISE = 7 };

int placement_weights(Piece piece, Cell cell, int weights[MAX_PLACEMENT_WEIGHTS])
{
    PieceType type = type_of(piece);
    weights[0] = ADVANCE + ADVANCES * type + advance_of(colour_of(piece), cell);
    weights[1] = WING + WINGS * type + min_int(column_of(cell), COLUMNS - 1 - column_of(cell));
    if (type == KING)
        return 2;
    weights[2] = MATERIAL + type;
    return 3;
}

static Pair placement_value(const Model *model, Piece piece, Cell cell)
{
    int weights[MAX_PLACEMENT_WEIGHTS];
    Pair value = 0;
    for (int i = placement_weights(piece, cell, weights); i-- > 0;)
        value += model->weight[weights[i]];
    return value;
}

static void fill_model(Model *model, int set)
{
    for (int i = 0; i < WEIGHT_COUNT; i++)
        model->weight[i] = make_pair(WEIGHTS[i][set].middlegame, WEIGHTS[i][set].endgame);
    model->weight[REACH_ABROAD] += make_pair(ENTERPRISE, ENTERPRISE);
    FOR_EACH_PLAYER (colour)
        for (PieceType type = PAWN; type <= KING; type++)
            for (Cell cell = 0; cell < CELLS; cell++)
                model->placement[make_piece(colour, type)][cell] =
                    placement_value(model, make_piece(colour, type), cell);
}

void models_fill(void)
{
    for (int set = 0; set < WEIGHT_SETS; set++)
        fill_model(&models[set], set);
}
