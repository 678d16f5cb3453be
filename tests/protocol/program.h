/* The real `tertius`, over pipes. Reads block: a hang is caught by the test's timeout. */
#ifndef TESTS_PROTOCOL_PROGRAM_H
#define TESTS_PROTOCOL_PROGRAM_H

#include "support/positions.h"
#include "support/suite.h"

#include <stdio.h>
#include <sys/types.h>

#define ERROR_LINE "info string error: "

typedef struct Program {
    pid_t pid;
    FILE *input, *output;
    char *line; /* the last that was read, without its end */
    size_t capacity;
} Program;

Program program_start(void);

/* Runs a line of shell in which "$0" is the program. */
Program program_start_in_shell(const char *command);

/* Adds the line end, and flushes. */
__attribute__((format(printf, 2, 3))) void send_line(Program *self, const char *format, ...);
void end_input(Program *self);

/* NULL at the end of output. */
const char *read_line(Program *self);

/* These return the rest of the line. The first allows nothing before it; the second skips anything
 * but an error, a `bestmove` or a `readyok`. */
const char *expect_next(Program *self, const char *start);
const char *expect_later(Program *self, const char *start);

/* The next line must be an error that says this. */
void expect_error(Program *self, const char *cause);

/* Skips to the `bestmove`, which must be legal there. */
void expect_legal_bestmove(Program *self, const tertius_position *position);

/* Sends `d`, and compares its FEN3 with that position's. */
void expect_position(Program *self, const tertius_position *position);

/* Ends the input, requires that no output is left unread, and returns the exit status. */
int program_finish(Program *self);

bool starts_with(const char *text, const char *start);

/* The number after that word, such as " depth ". */
long long number_after(const char *line, const char *key);

/* The fixture: `engine` is started and `game` is at the classic start. Afterwards the engine must
 * have said nothing more, and must exit with 0. */
extern Program *const engine;
extern tertius_position *game;
TCase *add_engine_case(Suite *suite, const char *name);

/* Sets up the same position in `engine` and in `game`. */
void set_up(const char *rules, const char *fen);

#endif
