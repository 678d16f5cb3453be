/* Reads the lines that a UCI3 engine writes. These are pure functions of any NUL-terminated text:
 * they allocate nothing, and every UciText that they give points into that text. */
#ifndef TERTIUS_TOOLS_UCI_H
#define TERTIUS_TOOLS_UCI_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define UCI_ABSENT INT64_MIN

/* A stretch of a line, not NUL-terminated. Its length is 0 where the line lacks it. */
typedef struct UciText {
    const char *start;
    size_t length;
} UciText;

UciText uci_text(const char *string);

/* Takes the first word off `rest`. Its length is 0 when none is left. */
UciText uci_next_word(UciText *rest);

bool uci_text_is(UciText text, const char *string);
bool uci_text_is_any_case(UciText text, const char *string);

/* Copies as much as fits, with a NUL. False if that was not all. */
bool uci_text_copy(UciText text, char *buffer, size_t size);

/* Whether the line's command is `word`, such as "readyok". Unknown words may come before it. */
bool uci_line_is(const char *line, const char *word);

/* A number that the line lacks, or that cannot be read, is UCI_ABSENT. */
typedef struct UciInfo {
    int64_t depth, seldepth, multipv, nodes, nps, hashfull, time_ms;
    int64_t cp, mate;
    bool bound; /* the score is only a lowerbound or an upperbound */
    int64_t points[3];
    UciText pv;     /* moves, for uci_next_word */
    UciText string; /* what follows "string" */
} UciInfo;

typedef struct UciBestMove {
    UciText move; /* may be "(none)" */
    UciText ponder;
} UciBestMove;

typedef enum UciOptionType { UCI_CHECK, UCI_SPIN, UCI_COMBO, UCI_BUTTON, UCI_STRING } UciOptionType;

typedef struct UciOption {
    UciText name;
    UciOptionType type;
    UciText default_value;
    int64_t min, max;
    UciText choices; /* of a combo, for uci_next_choice */
} UciOption;

/* Each is false if the line is not of its kind. */
bool uci_parse_info(const char *line, UciInfo *info);
bool uci_parse_bestmove(const char *line, UciBestMove *best);
bool uci_parse_option(const char *line, UciOption *option);
bool uci_parse_id(const char *line, const char *field, UciText *value); /* "name" or "author" */

/* Takes the first choice off a combo's `choices`. Its length is 0 when none is left. */
UciText uci_next_choice(UciText *choices);

/* Whether `value`, in any letter case, is of the option's type and within its range. */
bool uci_option_accepts(const UciOption *option, const char *value);

#endif
