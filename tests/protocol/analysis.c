#include "analysis.h"

#include <regex.h>
#include <string.h>

static const char INFO_SHAPE[] =
    "^info depth [0-9]+ seldepth [0-9]+ multipv [1-9][0-9]* score (cp|mate) -?[0-9]+ "
    "(points [0-9]+ [0-9]+ [0-9]+ )?nodes [0-9]+ nps [0-9]+ hashfull [0-9]+ time [0-9]+ pv [^ ]";

static void require_legal(const char *moves)
{
    tertius_position *copy = tertius_position_copy(game, NULL);
    play_moves(copy, moves);
    tertius_position_free(copy);
}

static const char *pv_of(const char *line)
{
    const char *pv = strstr(line, " pv ");
    REQUIRE(pv, "no pv in '%s'", line);
    return pv + strlen(" pv ");
}

static void read_info(Analysis *result, const char *line, const regex_t *shape)
{
    REQUIRE(regexec(shape, line, 0, NULL, 0) == 0, "unexpected: %.500s", line);
    require_legal(pv_of(line));
    int rank = (int)number_after(line, " multipv ");
    if (rank == 1)
        snprintf(result->main_line, sizeof result->main_line, "%s", line);
    if (rank > result->most_lines)
        result->most_lines = rank;
}

static void read_bestmove(Analysis *result, const char *rest)
{
    int length = (int)strcspn(rest, " ");
    snprintf(result->best, sizeof result->best, "%.*s", length, rest);
    const char *pv = pv_of(result->main_line);
    REQUIRE(starts_with(pv, result->best) && (int)strcspn(pv, " ") == length,
            "bestmove %s after %s", rest, result->main_line);
    if (!rest[length])
        return;
    REQUIRE(starts_with(rest + length, " ponder "), "bestmove %s", rest);
    snprintf(result->ponder, sizeof result->ponder, "%s", rest + length + strlen(" ponder "));
    char line[sizeof result->best + sizeof result->ponder];
    snprintf(line, sizeof line, "%s %s", result->best, result->ponder);
    require_legal(line);
}

Analysis read_analysis(void)
{
    Analysis result = {.most_lines = 0};
    regex_t shape;
    REQUIRE(regcomp(&shape, INFO_SHAPE, REG_EXTENDED | REG_NOSUB) == 0, "a bad pattern");
    while (!starts_with(expect_next(engine, ""), "bestmove "))
        read_info(&result, engine->line, &shape);
    regfree(&shape);
    read_bestmove(&result, engine->line + strlen("bestmove "));
    return result;
}
