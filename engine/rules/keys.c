#include "rules/keys.h"

Keys keys;

void keys_fill(void)
{
    uint64_t random = 3;
    for (size_t piece = 0; piece < COUNT_OF(keys.piece); piece++)
        for (Cell cell = 0; cell < CELLS; cell++)
            keys.piece[piece][cell] = random_next(&random);
    FOR_EACH_PLAYER (player) {
        for (PieceType type = PAWN; type < KING; type++)
            for (int held = 0; held < MAX_PIECES; held++)
                keys.hand[player][type][held] = random_next(&random);
        for (int order = 0; order < PLAYERS - 1; order++)
            for (Colour captor = WHITE; captor <= NOBODY; captor++)
                keys.fall[order][player][captor] = random_next(&random);
    }
}
