/* A second implementation of every rule set: slow, obvious, and written from the rules alone. It
 * makes each move and then looks at the king. It meets the library only in text. */
#ifndef TESTS_RULES_REFERENCE_H
#define TESTS_RULES_REFERENCE_H

#include "support/geometry.h"

enum { NOBODY = -1, REF_MAX_MOVES = 2048, REF_TEXT_SIZE = 512 };

typedef struct RefRules {
    bool check, circe, uwa, last_king_wins, takeover, reale, atomic, antichess, extinction,
        chess960;
} RefRules;

typedef struct RefPosition {
    RefRules rules;
    char type[CELLS]; /* one of "PNBRQK", or 0 */
    int colour[CELLS];
    bool promoted[CELLS], may_castle[CELLS], passed[CELLS];
    int hand[PLAYERS][5];
    int turn, quiet, ply;
    int fallen_count, fallen[PLAYERS], captor[PLAYERS]; /* in the order in which they fell */
} RefPosition;

typedef struct RefMove {
    int from, to; /* a drop is from NOBODY; in castling `to` is the rook */
    char piece;   /* what is dropped or promoted to, or 0 */
    bool castles;
    char text[12];
} RefMove;

/* `rules` is as in the vectors, and `fen` is one that the library would write. */
RefPosition ref_from_fen(const char *rules, const char *fen);
void ref_fen(const RefPosition *position, char fen[REF_TEXT_SIZE]);

/* Who moves the pieces of that colour, or NOBODY. */
int ref_commander(const RefPosition *position, int colour);
bool ref_is_out(const RefPosition *position, int player);
bool ref_attacks(const RefPosition *position, int from, int target);

/* The legal moves, sorted by their text. */
int ref_moves(const RefPosition *position, RefMove moves[REF_MAX_MOVES]);
void ref_play(RefPosition *position, const RefMove *move);
void ref_resign(RefPosition *position);

/* Such as "ongoing" or "checkmate 2-1-0". `times_seen` counts this position too. */
void ref_status(const RefPosition *position, int times_seen, char status[REF_TEXT_SIZE]);

/* Shared by the parts of the reference. */
int ref_king(const RefPosition *position, int player);
bool ref_is_attacked_by(const RefPosition *position, int cell, int player);
bool ref_has_plain_kings(const RefPosition *position);
bool ref_is_capture(const RefPosition *position, const RefMove *move);
int ref_count(const RefPosition *position, int colour, char type); /* of any type for 0 */
bool ref_lacks_a_type(const RefPosition *position, int player);
bool ref_is_decided(const RefPosition *position);

#endif
