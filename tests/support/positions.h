/* Positions and moves from text. Each function fails the test if the library refuses. */
#ifndef TESTS_SUPPORT_POSITIONS_H
#define TESTS_SUPPORT_POSITIONS_H

#include <tertius/position.h>

/* A rule set as the vectors write it: "classic", or "reale+960" with Chess960. */
typedef struct RulesName {
    char variant[32];
    bool chess960;
} RulesName;

RulesName split_rules(const char *rules);

/* The start position if `fen` is NULL. The caller frees the result. */
tertius_position *position_of(const char *rules, const char *fen);

/* Plays moves in coordinates, parted by spaces. */
void play_moves(tertius_position *position, const char *moves);

/* The legal moves in coordinates, sorted and parted by spaces. */
enum { MOVE_LIST_SIZE = TERTIUS_MAX_MOVES * TERTIUS_MOVE_TEXT_SIZE };
void list_moves(const tertius_position *position, char list[MOVE_LIST_SIZE]);

typedef struct PositionText {
    char text[TERTIUS_FEN_SIZE];
} PositionText;

PositionText fen_of(const tertius_position *position);

/* Such as "ongoing" or "checkmate 2-1-0". */
PositionText status_of(const tertius_position *position);

#endif
