#include "program.h"

#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static void become_program(const char *command, const int input[2], const int output[2])
{
    dup2(input[0], STDIN_FILENO);
    dup2(output[1], STDOUT_FILENO);
    for (int end = 0; end < 2; end++) {
        close(input[end]);
        close(output[end]);
    }
    signal(SIGPIPE, SIG_DFL);
    execl("/bin/sh", "sh", "-c", command, getenv("TERTIUS"), (char *)NULL);
    _exit(127);
}

Program program_start_in_shell(const char *command)
{
    int input[2];
    int output[2];
    ck_assert_msg(getenv("TERTIUS") != NULL, "TERTIUS must name the program");
    ck_assert(pipe(input) == 0 && pipe(output) == 0);
    pid_t pid = fork();
    if (pid == 0)
        become_program(command, input, output);
    ck_assert_int_gt(pid, 0);
    close(input[0]);
    close(output[1]);
    return (Program){.pid = pid, .input = fdopen(input[1], "w"), .output = fdopen(output[0], "r")};
}

Program program_start(void)
{
    return program_start_in_shell("exec \"$0\"");
}

void send_line(Program *self, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vfprintf(self->input, format, arguments);
    va_end(arguments);
    fputc('\n', self->input);
    fflush(self->input);
}

void end_input(Program *self)
{
    if (self->input)
        fclose(self->input);
    self->input = NULL;
}

const char *read_line(Program *self)
{
    ssize_t length = getline(&self->line, &self->capacity, self->output);
    if (length <= 0)
        return NULL;
    REQUIRE(self->line[length - 1] == '\n', "a line has no end: %.200s", self->line);
    self->line[length - 1] = '\0';
    return self->line;
}

bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

long long number_after(const char *line, const char *key)
{
    const char *found = strstr(line, key);
    REQUIRE(found, "no '%s' in: %.500s", key, line);
    return strtoll(found + strlen(key), NULL, 10);
}

const char *expect_next(Program *self, const char *start)
{
    const char *line = read_line(self);
    REQUIRE(line && starts_with(line, start), "expected '%s', got: %.500s", start,
            line ? line : "the end");
    return line + strlen(start);
}

const char *expect_later(Program *self, const char *start)
{
    for (;;) {
        const char *line = expect_next(self, "");
        if (starts_with(line, start))
            return line + strlen(start);
        REQUIRE(!starts_with(line, ERROR_LINE) && !starts_with(line, "bestmove") &&
                    !starts_with(line, "readyok"),
                "expected '%s', got: %.500s", start, line);
    }
}

void expect_error(Program *self, const char *cause)
{
    const char *message = expect_next(self, ERROR_LINE);
    ck_assert_msg(strstr(message, cause), "'%.500s' does not say '%s'", message, cause);
}

void expect_legal_bestmove(Program *self, const tertius_position *position)
{
    const char *text = expect_later(self, "bestmove ");
    tertius_move move = tertius_move_parse(position, text, TERTIUS_COORDINATES, NULL);
    REQUIRE(move != TERTIUS_NO_MOVE && move != TERTIUS_RESIGN, "bestmove %s in %s", text,
            fen_of(position).text);
}

void expect_position(Program *self, const tertius_position *position)
{
    send_line(self, "d");
    require_text(expect_later(self, "fen "), fen_of(position).text, "the position");
}

int program_finish(Program *self)
{
    end_input(self);
    const char *extra = read_line(self);
    REQUIRE(!extra, "unexpected: %.500s", extra);
    fclose(self->output);
    free(self->line);
    int status;
    ck_assert(waitpid(self->pid, &status, 0) == self->pid && WIFEXITED(status));
    return WEXITSTATUS(status);
}

/* Check's fixtures can only hand things to a test in globals. */
static Program fixture_engine;
Program *const engine = &fixture_engine;
tertius_position *game;

static void start_fixture(void)
{
    *engine = program_start();
    game = position_of("classic", NULL);
}

static void end_fixture(void)
{
    tertius_position_free(game);
    ck_assert_int_eq(program_finish(engine), 0);
}

TCase *add_engine_case(Suite *suite, const char *name)
{
    TCase *test_case = add_case(suite, name);
    tcase_add_checked_fixture(test_case, start_fixture, end_fixture);
    return test_case;
}

void set_up(const char *rules, const char *fen)
{
    RulesName name = split_rules(rules);
    tertius_position_free(game);
    game = position_of(rules, fen);
    send_line(engine,
              "setoption name UCI_Variant value %s\nsetoption name UCI_Chess960 value %s\n"
              "position %s%s",
              name.variant, name.chess960 ? "true" : "false", fen ? "fen " : "startpos",
              fen ? fen : "");
}
