/* Grows a record's tree from the moves, variations and annotations in the order of the text. */
#ifndef TERTIUS_RECORD_MOVETEXT_H
#define TERTIUS_RECORD_MOVETEXT_H

#include "record/record.h"

/* Start with all 0 but for `record`, and `node` at the root. */
typedef struct Movetext {
    tertius_record *record;
    tertius_node node; /* the next move follows this one */
    bool line_has_move;
    bool met_move; /* some word was meant as a move, legal or not */
    size_t nesting;
    tertius_node replaced[TERTIUS_MAX_NESTING]; /* by each variation that is open */
    char *starting_comment;                     /* this and `nags` wait for their move */
    Nags nags;
} Movetext;

void movetext_clear(Movetext *text);

/* A move with its number and marks, or any of the three alone. It may change `word`. */
bool movetext_take_word(Movetext *text, char *word, tertius_error *error);

bool movetext_take_nag(Movetext *text, const char *digits, tertius_error *error);
bool movetext_take_comment(Movetext *text, const char *comment, tertius_error *error);
bool movetext_open_variation(Movetext *text, tertius_error *error);
bool movetext_close_variation(Movetext *text, tertius_error *error);

/* Gives the last move whatever still waits for one. */
bool movetext_end_line(Movetext *text, tertius_error *error);

#endif
