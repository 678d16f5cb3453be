/* A UCI3 engine for tests. Its move depends only on the position and `seed`. Arguments:
 *   seed=N  sleep=MS (a move)  pids=FILE (appends its process id)  linger=1 (outlives its input)
 *   score=CP  wait=FILE (makes no move while that file exists)
 *   fault=KIND  from=PLY (the fault's first ply)  while=FILE (only while that file exists) */
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tertius/position.h>
#include <unistd.h>

typedef struct Mock {
    char **arguments;
    char variant[32];
    bool chess960, holding, names_replies;
    int games;
    tertius_position *position;
} Mock;

static const char *argument(const Mock *mock, const char *key)
{
    for (char **at = mock->arguments; *at; at++)
        if (strncmp(*at, key, strlen(key)) == 0)
            return *at + strlen(key);
    return "";
}

static int number(const Mock *mock, const char *key)
{
    return (int)strtol(argument(mock, key), NULL, 10);
}

static bool has_fault(const Mock *mock, const char *kind)
{
    const char *gate = argument(mock, "while=");
    return strcmp(argument(mock, "fault="), kind) == 0 && (!*gate || access(gate, F_OK) == 0) &&
           (mock->position ? tertius_position_ply(mock->position) : 0) >= number(mock, "from=");
}

static void hang(void)
{
    fflush(stdout);
    for (;;)
        pause();
}

static void flood(FILE *stream, const char *text)
{
    while (fputs(text, stream) >= 0)
        continue;
    hang();
}

static void misbehave(const Mock *mock)
{
    if (has_fault(mock, "crash")) {
        fputs("assertion {x} failed\n", stderr);
        _exit(3);
    }
    if (has_fault(mock, "orphan") && fork() > 0)
        _exit(5);
    if (has_fault(mock, "kill"))
        raise(SIGKILL);
    if (has_fault(mock, "close")) {
        close(STDIN_FILENO);
        close(STDOUT_FILENO);
    }
    if (has_fault(mock, "hang") || has_fault(mock, "orphan") || has_fault(mock, "close"))
        hang();
    if (has_fault(mock, "flood-lines"))
        flood(stdout,
              "info string ...............................................................\n");
    if (has_fault(mock, "flood-bytes"))
        flood(stdout, "................................");
    if (has_fault(mock, "flood-stderr"))
        flood(stderr, "................................\n");
}

static tertius_move choose(const Mock *mock, char text[TERTIUS_MOVE_TEXT_SIZE])
{
    tertius_move moves[TERTIUS_MAX_MOVES];
    size_t count = tertius_position_moves(mock->position, moves);
    uint64_t lot =
        tertius_position_key(mock->position) * (2U * (unsigned)number(mock, "seed=") + 1);
    tertius_move move = count > 0 ? moves[(lot >> 32) % count] : TERTIUS_NO_MOVE;
    if (!tertius_move_text(mock->position, move, TERTIUS_COORDINATES, text))
        snprintf(text, TERTIUS_MOVE_TEXT_SIZE, "(none)");
    return move;
}

/* It expects the others to choose as it would. */
static void name_replies(const Mock *mock, tertius_move move)
{
    char text[TERTIUS_MOVE_TEXT_SIZE];
    for (int i = 0; i < 2 && tertius_position_play(mock->position, move, NULL); i++) {
        move = choose(mock, text);
        printf("%s %s", i == 0 ? " ponder" : "", text);
    }
}

static void answer(const Mock *mock)
{
    static const char *const wrong[][2] = {
        {"illegal", "a1}\xFF"}, {"none", "(none)"}, {"resign", "resign"}, {"other", "a2a3"}};
    char text[TERTIUS_MOVE_TEXT_SIZE];
    tertius_move move = choose(mock, text);
    while (access(argument(mock, "wait="), F_OK) == 0)
        poll(NULL, 0, 5);
    misbehave(mock);
    poll(NULL, 0, number(mock, "sleep="));
    if (move != TERTIUS_NO_MOVE) {
        printf("info depth 12 multipv 1 score cp %d pv %s\n",
               *argument(mock, "score=") ? number(mock, "score=") : 31,
               has_fault(mock, "pv") ? "a1a1" : text);
        printf("info depth 12 multipv 2 score mate -1\n");
        printf("info depth 13 multipv 1 score cp 99 lowerbound\n");
    }
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++)
        if (has_fault(mock, wrong[i][0]))
            snprintf(text, sizeof text, "%s", wrong[i][1]);
    printf("%sbestmove %s", has_fault(mock, "stutter") ? "well then " : "", text);
    if (mock->names_replies)
        name_replies(mock, move);
    putchar('\n');
    if (has_fault(mock, "twice"))
        printf("bestmove %s\n", text);
}

static void set_position(Mock *mock, char *line)
{
    char *fen = strstr(line, " fen "), *moves = strstr(line, " moves ");
    if (moves)
        *moves = '\0';
    tertius_position_free(mock->position);
    mock->position = fen ? tertius_position_from_fen(mock->variant, mock->chess960, fen + 5, NULL)
                         : tertius_position_new(mock->variant, mock->chess960,
                                                TERTIUS_STANDARD_ARRANGEMENT, NULL);
    for (char *word = moves ? strtok(moves + 7, " ") : NULL; word; word = strtok(NULL, " "))
        if (!tertius_position_play(
                mock->position, tertius_move_parse(mock->position, word, TERTIUS_COORDINATES, NULL),
                NULL))
            abort();
}

static void introduce(const Mock *mock)
{
    if (has_fault(mock, "startup")) {
        fputs("no network file\n", stderr);
        _exit(4);
    }
    puts("id name Mock\noption name Hash type spin default 1 min 1 max 64");
    puts("option name Clear Hash type button\noption name EvalFile type string default <empty>");
    puts("option name Ponder type check default false");
    puts("option name UCI_Chess960 type check default false");
    printf("option name UCI_Variant type combo default classic");
    for (size_t i = 0; tertius_variant_name(i); i++)
        printf(" var %s", tertius_variant_name(i));
    puts(has_fault(mock, "mute") ? "" : "\nuciok");
}

static void obey(Mock *mock, char *line)
{
    sscanf(line, "setoption name UCI_Variant value %31s", mock->variant);
    if (strstr(line, "name UCI_Chess960"))
        mock->chess960 = strstr(line, "true");
    mock->names_replies |= strcmp(line, "setoption name Ponder value true") == 0;
    if (strcmp(line, "setoption name Hash value 64") == 0)
        puts("info string error: not enough memory");
    if (strcmp(line, "ucinewgame") == 0 && mock->games++ > 0 && has_fault(mock, "one-game"))
        _exit(0);
    if (strcmp(line, "uci") == 0) {
        introduce(mock);
    } else if (strcmp(line, "isready") == 0) {
        puts("readyok");
    } else if (strncmp(line, "position ", 9) == 0) {
        set_position(mock, line);
    } else if (strncmp(line, "go", 2) == 0 ||
               (mock->holding && (strcmp(line, "stop") == 0 || strcmp(line, "ponderhit") == 0))) {
        mock->holding =
            (strstr(line, "infinite") || strstr(line, "go ponder")) && !has_fault(mock, "eager");
        if (!mock->holding)
            answer(mock);
    }
}

int main(int argc, char **argv)
{
    (void)argc;
    static char line[1 << 20];
    Mock mock = {.arguments = argv + 1, .variant = "classic"};
    FILE *pids = fopen(argument(&mock, "pids="), "a");
    if (pids) {
        fprintf(pids, "%ld\n", (long)getpid());
        fclose(pids);
    }
    while (fgets(line, sizeof line, stdin) && strcmp(line, "quit\n") != 0) {
        line[strcspn(line, "\n")] = '\0';
        obey(&mock, line);
        fflush(stdout);
    }
    if (number(&mock, "linger="))
        hang();
    tertius_position_free(mock.position);
    return 0;
}
