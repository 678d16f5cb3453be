/* Positions and moves between the library and JSON, in the shapes of page/types.d.ts. */
#ifndef TERTIUS_GUI_VIEW_H
#define TERTIUS_GUI_VIEW_H

#include <jansson.h>
#include <tertius/position.h>

/* From the fields variant, chess960 and fen. */
tertius_position *start_from_json(const json_t *fields, tertius_error *error);

/* The same, after the field moves, which may be in any notation. */
tertius_position *line_from_json(const json_t *fields, tertius_error *error);

/* The position's FEN3, with another player to move. */
void fen_with_turn(const tertius_position *position, tertius_colour turn,
                   char fen[TERTIUS_FEN_SIZE]);

json_t *start_json(const tertius_position *position);

/* A legal move or TERTIUS_RESIGN. */
json_t *move_json(const tertius_position *position, tertius_move move);

json_t *ending_json(const char *reason, const int half_points[TERTIUS_PLAYERS]);

/* JSON's null while the game goes on. */
json_t *outcome_json(const tertius_position *position);

/* Takes back the last moves to describe them, and plays them again. */
json_t *view_json(tertius_position *position);

#endif
