/* A whole UCI3 engine that plays random moves and passes `tertius-match check`.
 * Build: cc random-engine.c -ltertius -o random-engine */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tertius/position.h>

static char variant[32] = "classic";

/* From "position startpos|fen FEN3 [moves M...]"; NULL if it is not valid. */
static tertius_position *read_position(char *line)
{
    char *fen = strstr(line, " fen "), *moves = strstr(line, " moves ");
    if (moves)
        *moves = '\0';
    tertius_position *position =
        fen ? tertius_position_from_fen(variant, false, fen + 5, NULL)
            : tertius_position_new(variant, false, TERTIUS_STANDARD_ARRANGEMENT, NULL);
    for (char *word = moves ? strtok(moves + 7, " ") : NULL; word && position;
         word = strtok(NULL, " ")) {
        tertius_move move = tertius_move_parse(position, word, TERTIUS_COORDINATES, NULL);
        if (!tertius_position_play(position, move, NULL)) {
            tertius_position_free(position);
            position = NULL;
        }
    }
    return position;
}

/* A real engine searches here, within the limits that follow `go`. */
static void print_best_move(const tertius_position *position)
{
    tertius_move moves[TERTIUS_MAX_MOVES];
    char text[TERTIUS_MOVE_TEXT_SIZE] = "(none)";
    size_t count = position ? tertius_position_moves(position, moves) : 0;
    if (count > 0)
        tertius_move_text(position, moves[(size_t)rand() % count], TERTIUS_COORDINATES, text);
    printf("bestmove %s\n", text);
}

static void introduce(void)
{
    printf("id name Random\nid author You\noption name UCI_Variant type combo default classic");
    for (size_t i = 0; tertius_variant_name(i); i++)
        printf(" var %s", tertius_variant_name(i));
    puts("\nuciok");
}

int main(void)
{
    static char line[1 << 20];
    tertius_position *position = NULL;
    bool thinking = false;
    while (fgets(line, sizeof line, stdin) && strncmp(line, "quit", 4) != 0) {
        line[strcspn(line, "\r\n")] = '\0';
        if (strcmp(line, "uci") == 0) {
            introduce();
        } else if (sscanf(line, "setoption name UCI_Variant value %31s", variant) == 1) {
            continue;
        } else if (strcmp(line, "isready") == 0) {
            puts("readyok");
        } else if (strncmp(line, "position ", 9) == 0) {
            tertius_position_free(position);
            position = read_position(line);
        } else if (strncmp(line, "go", 2) == 0 || (thinking && strcmp(line, "stop") == 0)) {
            thinking = strstr(line, "infinite"); /* then the move is due only after `stop` */
            if (!thinking)
                print_best_move(position);
        }
        fflush(stdout); /* or the other side waits for ever */
    }
    tertius_position_free(position);
    return 0;
}
