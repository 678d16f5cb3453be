/* Openings, middlegames and endgames. The first is valid under every rule set. The kings' cells
 * among the castling rights are for circe; the other rule sets drop them. */
#ifndef PROTOCOL_BENCH_POSITIONS_H
#define PROTOCOL_BENCH_POSITIONS_H

static const char *const BENCH_POSITIONS[] = {
    /* Openings */
    ("wRwNwBwQwKwBwNwR/wPwPwPwPwPwPwPwP/8/8/rRrNrBrQrKrBrNrR/rPrPrPrPrPrPrPrP/8/"
     "8/bRbNbBbQbKbBbNbR/bPbPbPbPbPbPbPbP/8/8 w a1,e1,h1,l8,d8,a8,h12,i12,l12 - 0 0"),
    ("wR1wBwQwKwB1wR/2wPwP1wPwPwP/1wPwN1wPwN2/wP7/rR1rB1rKrBrNrR/1rPrPrP1rPrPrP/rP1rN1rPrQ2/"
     "8/bR1bBbQbKbBbNbR/bP1bP2bPbPbP/1bPbN1bP3/3bP4 r a1,e1,h1,l8,d8,a8,h12,i12,l12 - 0 13"),
    ("wR1wB1wKwBwNwR/wP2wP1wPwPwP/wQ1wN1wP3/1wPwP5/rR1rBrQrKrBrNrR/1rPrP2rP1rP/2rNrP2rP1/"
     "1bN2rP3/bR2bQbKbB1bR/bPbPbP1bPbP2/2bNbP2bP1/6rPbP b a1,e1,h1,l8,d8,a8,h12,i12,l12 - 0 23"),
    /* Middlegames, from the engine's own games */
    ("wR1wB1wKwB1wR/wP4wPwPwP/2wNwPwPwN2/1wP6/rR2rQ1rBrNrR/1rPrPrK3rP/2rNrPrBrP2/"
     "1bN2rPrP1wQ/bR2bQ1bRbK1/1bPbP2bP2/bP1bNbPbPbBbP1/6rPbP w a1,e1,h1 - 3 36"),
    ("wRwN1wQ1wRwK1/1wB1wP1wP1wP/1wPwP1wPwNwPbB/wP1wB1bN3/rR2rQrKrB1rR/2rP2rPrPrP/rP1rN2rN2/"
     "1rP1rBrP3/bR1bBbQbNbRbK1/bPbP4bPbP/2bP1bPbP2/8 w l8,d8,a8 - 0 36"),
    ("wR1wB1wKwB1wR/wP4wPwPwP/2wN1wP3/8/rR1rKrQ1rB1rR/1rPrP4rP/3rP1rP1rN/"
     "1bN2rPwP1wQ/bR4bRbK1/2bPbQ1bP2/bP1bN1bPrPbP1/1bPwNbP2rNbP b a1,e1,h1 - 2 50"),
    ("wR2wQwK2wR/2wPwP1wPwP1/1wPwN4wP/wP7/rR3rKrBrNrR/2rQrB3rP/rP4rPrP1/"
     "4wP1wB1/bR2bQbKbB1bR/2bP2bP2/bBbPbN1bP1bP1/bPwN1bP2bP1 w a1,e1,h1,l8,d8,a8,h12,i12,l12 - 1 "
     "36"),
    ("3wRwNwRwK1/1wPwP2wPbB1/wP1wN2wQ2/wB1rN2wB1wP/rR4rRrK1/1rPrPrB1rPrP1/rP1rN1rP2rP/"
     "2rQ5/2bB2bRbK1/1bRrBbQ1bP2/2bP1bPrPbP1/3wP3bP r - - 0 64"),
    ("wRwQ2wK3/7wP/wP2wN4/6wP1/5rR2/3rKrB3/2rNbN2rP1/"
     "rPrR1rPwPrP1rP/2bR1bK2bR/bP4bP2/6bPbP/3wP3bQ w i12,l12 - 0 90"),
    /* Endgames */
    "3wR2wK1/wP4wPwP1/1wP5wP/8/2rR3rK1/1rP3rPrPrP/rP7/8/4bR1bK1/bPbP3bP1bP/6bP1/8 r - - 0 121",
    "8/wP3wK1wP1/2wN2wP2/1wP6/8/1rP1rK2rPrP/rP3rB3/8/8/bP1bB1bK2bP/1bP3bN2/6bP1 b - - 0 152",
    "8/5wK2/wP2wP2wP1/8/8/2rK4rP/1rP3rP2/8/8/bP3bK3/2bP4bP/8 w - - 0 180",
};

enum { BENCH_POSITION_COUNT = sizeof BENCH_POSITIONS / sizeof *BENCH_POSITIONS };

#endif
