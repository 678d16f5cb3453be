/* Moves as text. */
#ifndef RULES_NOTATION_H
#define RULES_NOTATION_H

#include "rules/position.h"
#include "tertius/position.h"

/* A position and its legal moves. */
typedef struct Choices {
    const Position *position;
    int count;
    Move moves[MAX_MOVES];
} Choices;

/* Castling is written as the king's step, except in Chess960. */
static inline Cell written_target(const Position *position, Move move)
{
    return move_kind(move) == CASTLING && !position->chess960 ? castled_king_cell(move)
                                                              : move_to(move);
}

void write_coordinates(const Position *position, Move move, char text[TERTIUS_MOVE_TEXT_SIZE]);

/* `after` is the position that the move leads to. */
void write_san(const Choices *choices, Move move, const Position *after,
               char text[TERTIUS_MOVE_TEXT_SIZE]);

/* One of the choices, or NO_MOVE. */
Move read_move(const Choices *choices, const char *text, tertius_notation notation,
               tertius_error *error);

#endif
