/* Positions, moves, notation and outcomes. Errors, ownership and threads are as base.h says. */
#ifndef TERTIUS_POSITION_H
#define TERTIUS_POSITION_H

#include "board.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    TERTIUS_MAX_MOVES = 1536,     /* no position has more legal moves */
    TERTIUS_MAX_PLIES = 20000,    /* the most moves that can be played on one position */
    TERTIUS_FEN_SIZE = 384,       /* holds any FEN3 and its NUL */
    TERTIUS_MOVE_TEXT_SIZE = 16,  /* holds any move in either notation and its NUL */
    TERTIUS_POINTS_TEXT_SIZE = 16 /* holds "2-0.5-0.5" and its NUL */
};

/* Rule sets are named by strings. This lists them from index 0, "classic", and then gives NULL. */
TERTIUS_API const char *tertius_variant_name(size_t index);

/* A position together with the moves that led to it, so that it knows of repetitions. */
typedef struct tertius_position tertius_position;

/* A move means something only in the position that it came from. Equal moves are equal numbers. */
typedef uint32_t tertius_move;
#define TERTIUS_NO_MOVE ((tertius_move)0)
#define TERTIUS_RESIGN ((tertius_move)0x3FFF) /* by the player to move; in no list of moves */

/* The start position. `variant` is a rule set's name in any letter case, or NULL for "classic".
 * `arrangement` is the home row's number, 0..959; anything but 518 needs `chess960`. */
enum { TERTIUS_STANDARD_ARRANGEMENT = 518 };
TERTIUS_API tertius_position *tertius_position_new(const char *variant, bool chess960,
                                                   int arrangement, tertius_error *error);
TERTIUS_API tertius_position *tertius_position_from_fen(const char *variant, bool chess960,
                                                        const char *fen, tertius_error *error);
TERTIUS_API tertius_position *tertius_position_copy(const tertius_position *position,
                                                    tertius_error *error);
TERTIUS_API void tertius_position_free(tertius_position *position);

TERTIUS_API void tertius_position_fen(const tertius_position *position, char fen[TERTIUS_FEN_SIZE]);
TERTIUS_API const char *tertius_position_variant(const tertius_position *position);
TERTIUS_API bool tertius_position_is_chess960(const tertius_position *position);
TERTIUS_API tertius_colour tertius_position_turn(const tertius_position *position);

/* The FEN3's ply field: moves played by all players, those before the first FEN3 included. */
TERTIUS_API int tertius_position_ply(const tertius_position *position);

/* A hash of the FEN3 less its two counters. It may change between releases: do not store it. */
TERTIUS_API uint64_t tertius_position_key(const tertius_position *position);

typedef struct tertius_piece {
    tertius_piece_type type; /* TERTIUS_NO_PIECE on an empty cell */
    tertius_colour colour;
    tertius_colour commander; /* who moves it; TERTIUS_NOBODY if it is frozen */
    bool promoted;            /* marked only where it would go to a hand as a pawn */
} tertius_piece;

TERTIUS_API tertius_piece tertius_position_piece(const tertius_position *position, int cell);
TERTIUS_API int tertius_position_hand(const tertius_position *position, tertius_colour player,
                                      tertius_piece_type type);
TERTIUS_API bool tertius_position_is_out(const tertius_position *position, tertius_colour player);

/* The pieces that the player loses the game with: its king, under "extinction" each that is the
 * last of its type, and under "antichess" none. */
TERTIUS_API tertius_cells tertius_position_vital_pieces(const tertius_position *position,
                                                        tertius_colour player);

/* The pieces that attack one of those, in rule sets without check too. Under "atomic" they are the
 * ones with a capture that would blow the king up. En passant is left out. */
TERTIUS_API tertius_cells tertius_position_checkers(const tertius_position *position,
                                                    tertius_colour player);

/* True if the player to move can capture, and the rules say that it must. */
TERTIUS_API bool tertius_position_must_capture(const tertius_position *position);

/* Writes the legal moves and returns their number: 0 once the game is won or stalemated. The other
 * draws make no move illegal. */
TERTIUS_API size_t tertius_position_moves(const tertius_position *position,
                                          tertius_move moves[TERTIUS_MAX_MOVES]);

/* Plays a legal move or TERTIUS_RESIGN, and refuses anything else. */
TERTIUS_API bool tertius_position_play(tertius_position *position, tertius_move move,
                                       tertius_error *error);

/* Takes back the last move played and returns it, or TERTIUS_NO_MOVE if there is none. */
TERTIUS_API tertius_move tertius_position_undo(tertius_position *position);

typedef enum tertius_notation {
    TERTIUS_COORDINATES, /* e2e4, a7a8q, N@e4, resign: as in the protocol */
    TERTIUS_SAN          /* Nf3, dxe9, O-O, a8=Q+: as in game records */
} tertius_notation;

/* Writes a move of this position. False, with empty text, if it cannot be played here. Under the
 * rule sets with check, SAN ends in '#' if the move ends the game by checkmate or an exposed king,
 * and otherwise in '+' if it brings a new attack on either opponent's king. */
TERTIUS_API bool tertius_move_text(const tertius_position *position, tertius_move move,
                                   tertius_notation notation, char text[TERTIUS_MOVE_TEXT_SIZE]);

/* Reads a legal move or "resign"; TERTIUS_NO_MOVE on failure. TERTIUS_COORDINATES takes that form
 * alone, in any letter case. TERTIUS_SAN takes whatever people write: both notations, e2-e4,
 * Ng1-f3, 0-0, and trailing marks such as + # ! ?. */
TERTIUS_API tertius_move tertius_move_parse(const tertius_position *position, const char *text,
                                            tertius_notation notation, tertius_error *error);

typedef struct tertius_move_details {
    int from;                     /* TERTIUS_NO_CELL for a drop */
    int to;                       /* in castling, where the king lands */
    tertius_piece_type piece;     /* what moves or is dropped */
    tertius_piece_type promotion; /* or TERTIUS_NO_PIECE */
    int captured_cell;            /* differs from `to` en passant; TERTIUS_NO_CELL if no capture */
    int rebirth_cell;             /* where the captured piece returns, or TERTIUS_NO_CELL */
    int rook_from, rook_to;       /* TERTIUS_NO_CELL unless castling */
} tertius_move_details;

/* What a legal move does. False for any other move, TERTIUS_RESIGN included. */
TERTIUS_API bool tertius_move_describe(const tertius_position *position, tertius_move move,
                                       tertius_move_details *details);

/* Where the pieces stand that a capture's blast will take off the board: the capturer, its victim,
 * and all but pawns around the cell where it lands. Empty unless it is a legal move that explodes.
 */
TERTIUS_API tertius_cells tertius_move_blast(const tertius_position *position, tertius_move move);

typedef enum tertius_ending {
    TERTIUS_ONGOING,
    TERTIUS_CHECKMATE,
    TERTIUS_EXPOSED_KING,
    TERTIUS_KING_CAPTURED,
    TERTIUS_RESIGNATION,
    TERTIUS_STALEMATE,
    TERTIUS_BARE_KINGS,
    TERTIUS_FIFTY_MOVES,
    TERTIUS_REPETITION,
    TERTIUS_AGREEMENT,
    TERTIUS_NO_PIECES,
    TERTIUS_NO_MOVES,
    TERTIUS_EXTINCTION
} tertius_ending;

typedef struct tertius_outcome {
    tertius_ending ending;
    int half_points[TERTIUS_PLAYERS]; /* they add up to 6, or are all 0 while the game goes on */
} tertius_outcome;

TERTIUS_API tertius_outcome tertius_position_outcome(const tertius_position *position);

/* The outcome if the players agreed to a draw now. */
TERTIUS_API tertius_outcome tertius_position_agreed_draw(const tertius_position *position);

/* Such as "ongoing" or "exposed-king"; NULL if there is no such ending. */
TERTIUS_API const char *tertius_ending_name(tertius_ending ending);

/* "2-1-0", "0-1.5-1.5", "2-0.5-0.5", or "*" unless the half points are a finished game's. */
TERTIUS_API void tertius_points_text(const int half_points[TERTIUS_PLAYERS],
                                     char text[TERTIUS_POINTS_TEXT_SIZE]);

#ifdef __cplusplus
}
#endif

#endif
