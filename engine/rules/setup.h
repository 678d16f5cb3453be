/* Building a position from a description of it, which is checked against the rules first. */
#ifndef RULES_SETUP_H
#define RULES_SETUP_H

#include "rules/position.h"
#include "tertius/base.h"

enum { ARRANGEMENTS = 960 };

/* What a FEN3 says, true or not. */
typedef struct Setup {
    const RuleSet *rules;
    bool chess960;
    uint8_t board[CELLS];
    int hand[PLAYERS][KING];
    Colour turn;
    Bitboard castling, passed;
    int quiet_count, ply;
    int fall_count;
    Fall falls[PLAYERS - 1];
} Setup;

Setup setup_empty(const RuleSet *rules, bool chess960);
void setup_armies(Setup *setup, int arrangement);

/* Drops the castling and en passant cells that the board does not bear out. */
bool position_from_setup(Position *position, const Setup *setup, tertius_error *error);

#endif
