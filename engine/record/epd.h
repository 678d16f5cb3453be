/* A line of a list of positions: a FEN3, and then EPD opcodes, or a remark after ';' or '#'. */
#ifndef TERTIUS_RECORD_EPD_H
#define TERTIUS_RECORD_EPD_H

#include <tertius/position.h>

typedef struct EpdLine {
    char fen[2 * TERTIUS_FEN_SIZE]; /* with the counters of hmvc and fmvn; not yet checked */
    const char *remark;             /* all else, as a part of the line */
} EpdLine;

/* It changes `line`. */
bool epd_read(EpdLine *epd, char *line, tertius_error *error);

#endif
