#include "rival.h"

#include <stdio.h>
#include <stdlib.h>

#include "api/game.h"
#include "common/answer.h"
#include "rules/ending.h"
#include "rules/fen.h"
#include "rules/notation.h"
#include "support/error.h"

enum { PATIENCE_MS = 60000, PARTING_MS = 1000 };

static bool blame(tertius_error *error)
{
    tertius_error cause = *error;
    return fail(error, cause.code, "--rival: %s", cause.message);
}

Client *rival_start(const char *program, const char *variant, tertius_error *error)
{
    Deadline deadline = deadline_in_ms(PATIENCE_MS);
    Client *rival =
        client_start(&(ProcessSpec){.argv = (const char *[]){program, NULL}}, deadline, error);
    /* Clearing a large table would take longer than a game. */
    if (rival && client_set_rules(rival, variant, false, deadline, error) &&
        (!client_find_option(rival, "Hash") ||
         client_set_option(rival, "Hash", "1", deadline, error)))
        return rival;
    rival_free(rival);
    blame(error);
    return NULL;
}

void rival_free(Client *rival)
{
    if (rival)
        client_free(rival, deadline_in_ms(PARTING_MS));
}

bool rival_new_game(Client *rival, tertius_error *error)
{
    Deadline deadline = deadline_in_ms(PATIENCE_MS);
    return (client_send(rival, "ucinewgame", deadline, error) &&
            client_synchronise(rival, deadline, error)) ||
           blame(error);
}

/* From as far back as a position can come again. */
static void write_request(FILE *request, const tertius_position *game, int nodes)
{
    const GameStep *last = &game->steps[game->count - 1];
    const GameStep *step = last - min_int((int)game->count - 1, reversible_plies(&last->position));
    char fen[TERTIUS_FEN_SIZE], move[TERTIUS_MOVE_TEXT_SIZE];
    fen_write(&step->position, fen);
    fprintf(request, "position fen %s moves", fen);
    for (; step < last; step++) {
        write_coordinates(&step->position, step[1].move, move);
        fprintf(request, " %s", move);
    }
    fprintf(request, "\ngo nodes %d", nodes);
}

static bool ask(Client *rival, const tertius_position *game, int nodes, Deadline deadline,
                tertius_error *error)
{
    char *text = NULL;
    size_t length;
    FILE *request = open_memstream(&text, &length);
    if (request)
        write_request(request, game, nodes);
    bool is_sent = request && fclose(request) == 0
                       ? client_send(rival, text, deadline, error)
                       : fail(error, TERTIUS_ERROR_MEMORY, "no memory for a position");
    free(text);
    return is_sent;
}

static bool await_move(Client *rival, const tertius_position *game, Deadline deadline,
                       tertius_move *move, tertius_error *error)
{
    UciBestMove best;
    char *line;
    do {
        ProcessStatus status = process_read_line(client_process(rival), &line, deadline);
        if (status != PROCESS_OK)
            return client_explain(rival, status, "bestmove", error);
    } while (!uci_parse_bestmove(line, &best));
    *move = answer_move(game, best.move, error);
    return *move != TERTIUS_NO_MOVE;
}

bool rival_move(Client *rival, const tertius_position *game, int nodes, tertius_move *move,
                tertius_error *error)
{
    Deadline deadline = deadline_in_ms(PATIENCE_MS);
    return (ask(rival, game, nodes, deadline, error) &&
            await_move(rival, game, deadline, move, error)) ||
           blame(error);
}
