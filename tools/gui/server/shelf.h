/* The text that was opened last: game records, or FEN3 lines. Any thread may call. */
#ifndef TERTIUS_GUI_SHELF_H
#define TERTIUS_GUI_SHELF_H

#include <jansson.h>
#include <tertius/base.h>

enum { SHELF_LIMIT = 50000 }; /* games or positions in one text */

typedef struct Shelf Shelf;

typedef struct RecordText {
    const char *bytes;
    size_t size;
    const char *variant; /* the rules of a FEN3, and of a game that names none */
    bool chess960;
} RecordText;

Shelf *shelf_new(void);
void shelf_free(Shelf *shelf);

/* Keeps a copy, and lists what it holds as RecordSummary of page/types.d.ts. A game that cannot be
 * read is listed with its fault; a text with nothing readable is refused. */
json_t *shelf_open(Shelf *shelf, const RecordText *text, tertius_error *error);

json_t *shelf_game(Shelf *shelf, size_t index, tertius_error *error);

#endif
