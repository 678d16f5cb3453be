#include "record/game_reader.h"

#include "record/epd.h"
#include "record/text.h"
#include "support/ascii.h"
#include "support/error.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define MALFORMED(game, ...) fail(&(game)->fault, TERTIUS_ERROR_SYNTAX, __VA_ARGS__)
#define UNCLOSED_COMMENT "a comment is not closed: the brace '{' on line %" PRIu64 " has no '}'"

void game_clear(GameReader *game)
{
    tags_clear(&game->tags);
    free(game->opening_comment);
    movetext_clear(&game->moves);
    tertius_record_free(game->moves.record);
}

static void start_moves(GameReader *game)
{
    if (game->in_moves)
        return;
    game->in_moves = true;
    if (!game_is_sound(game))
        return;
    game->moves.record = record_from_tags(&game->tags, game->rules, &game->fault);
    game->moves.node = TERTIUS_ROOT;
    if (!game->moves.record ||
        !movetext_take_comment(&game->moves, game->opening_comment, &game->fault))
        game->fault_line = game->line;
}

static void take_tag(GameReader *game, const Token *token)
{
    const char *earlier = tags_get(&game->tags, token->name);
    game->has_tags |= token->kind == TOKEN_TAG;
    if (game_is_sound(game) && token->unclosed)
        MALFORMED(game, "a tag must look like [Name \"value\"]");
    if (!game_is_sound(game))
        tags_set(&game->tags, token->name, "", NULL); /* to see where the next game begins */
    else if (earlier && strcmp(earlier, token->text) != 0)
        MALFORMED(game, "the tag %s is given twice", token->name);
    else
        tags_set(&game->tags, token->name, token->text, &game->fault);
}

static bool has_rows(const char *line)
{
    enum { FEWEST_SLASHES = 7 }; /* as in a two-player FEN */
    int slashes = 0;
    for (; *line; line++)
        slashes += *line == '/';
    return slashes >= FEWEST_SLASHES;
}

static void take_fen_line(GameReader *game, char *line)
{
    EpdLine epd;
    game->has_fen = has_rows(line);
    if (game_is_sound(game) && epd_read(&epd, line, &game->fault) &&
        tags_set(&game->tags, "FEN", epd.fen, &game->fault))
        record_text_append(&game->opening_comment, epd.remark, &game->fault);
    start_moves(game);
    game->closed = true;
}

static bool ends_in_result(char *text)
{
    size_t end = strlen(text);
    while (end > 0 && (unsigned char)text[end - 1] <= ' ')
        text[--end] = '\0';
    while (end > 0 && (unsigned char)text[end - 1] > ' ')
        end--;
    int half_points[TERTIUS_PLAYERS];
    return record_text_points(text + end, half_points);
}

static void take_comment(GameReader *game, Token *token)
{
    if (token->unclosed) {
        game->unclosed_line = token->line;
        game->result_in_comment = token->too_long || ends_in_result(token->text);
    } else if (!game->nested_line && memchr(token->text, '{', token->length)) {
        game->nested_line = token->line;
    }
    if (!game_is_sound(game))
        return;
    if (token->unclosed)
        MALFORMED(game, UNCLOSED_COMMENT, token->line);
    else if (game->in_moves)
        movetext_take_comment(&game->moves, token->text, &game->fault);
    else
        record_text_append(&game->opening_comment, token->text, &game->fault);
}

/* Takes in points that `source` states, which must agree with any that are known. */
static bool agree_on_result(GameReader *game, const int half_points[TERTIUS_PLAYERS],
                            const char *source)
{
    char text[TERTIUS_POINTS_TEXT_SIZE];
    tertius_points_text(half_points, text);
    const char *known = tertius_record_tag(game->moves.record, "Result");
    if (text[0] == '*' || strcmp(known, text) == 0)
        return true;
    if (known[0] == '*')
        return tertius_record_set_tag(game->moves.record, "Result", text, &game->fault);
    return fail(&game->fault, TERTIUS_ERROR_INVALID, "the result is given as %s, but %s %s", known,
                source, text);
}

/* A variation has no result of its own, so one that is written there is kept as a comment. */
static void take_word(GameReader *game, char *word)
{
    int half_points[TERTIUS_PLAYERS];
    bool is_result = record_text_points(word, half_points);
    game->closed = is_result && game->open_variations == 0;
    game->after_result = is_result && !game->closed;
    if (!game_is_sound(game))
        return;
    if (game->closed)
        agree_on_result(game, half_points, "the moves end in");
    else if (!is_result)
        game->fault_in_move = !movetext_take_word(&game->moves, word, &game->fault) &&
                              game->fault.code <= TERTIUS_ERROR_INVALID;
    else if (*word != '*')
        movetext_take_comment(&game->moves, word, &game->fault);
    game->fault_in_variation = game->fault_in_move && game->open_variations > 0;
}

static void open_variation(GameReader *game, const Token *token)
{
    if (game->open_variations++ == 0)
        game->variation_line = token->line;
    if (game_is_sound(game))
        movetext_open_variation(&game->moves, &game->fault);
}

static void close_variation(GameReader *game)
{
    game->open_variations -= game->open_variations > 0;
    game->fault_in_variation &= game->open_variations > 0;
    if (game_is_sound(game))
        movetext_close_variation(&game->moves, &game->fault);
}

static void take_movetext(GameReader *game, Token *token)
{
    start_moves(game);
    game->after_result = false;
    if (token->kind == TOKEN_WORD)
        take_word(game, token->text);
    else if (token->kind == TOKEN_OPEN_VARIATION)
        open_variation(game, token);
    else if (token->kind == TOKEN_CLOSE_VARIATION)
        close_variation(game);
    else if (game_is_sound(game))
        movetext_take_nag(&game->moves, token->text, &game->fault);
}

static bool is_tag(const Token *token)
{
    return token->kind == TOKEN_TAG || token->kind == TOKEN_NOT_A_TAG;
}

void game_take_token(GameReader *game, Token *token)
{
    bool was_sound = game_is_sound(game);
    if (!game->begun)
        game->line = token->line;
    if (was_sound && token->too_long && !token->unclosed)
        fail(&game->fault, TERTIUS_ERROR_LIMIT, "a tag, comment or move is longer than %d bytes",
             TERTIUS_MAX_RECORD_TEXT);

    if (is_tag(token))
        take_tag(game, token);
    else if (token->kind == TOKEN_FEN_LINE)
        take_fen_line(game, token->text);
    else if (token->kind == TOKEN_COMMENT)
        take_comment(game, token);
    else
        take_movetext(game, token);

    game->begun |= token->kind != TOKEN_COMMENT || !game_is_sound(game);
    game->fault_is_last = was_sound && !game_is_sound(game) && game->fault_line == 0;
    if (game->fault_is_last)
        game->fault_line = token->line;
}

bool game_ends_before(const GameReader *game, const Token *token)
{
    if (token->kind == TOKEN_END || game->closed)
        return true;
    if (token->kind == TOKEN_FEN_LINE)
        return game->begun;
    if (!is_tag(token))
        return game->after_result && token->kind == TOKEN_WORD;
    bool is_stranger = game->has_tags ? tags_get(&game->tags, token->name) != NULL : game->begun;
    return game->in_moves ||
           (is_stranger && (token->after_blank_line || ascii_same(token->name, "Event")));
}

bool game_is_record(const GameReader *game)
{
    return game->has_tags || game->has_fen || game->moves.met_move ||
           (game->unclosed_line && game->unclosed_line == game->fault_line && !game->in_moves);
}

static bool promises_points(const Tags *tags)
{
    const char *result = tags_get(tags, "Result");
    return result && strcmp(result, "*") != 0;
}

/* A caller may drop a game that is cut off, so one whose result is there must not pass for it. */
static bool is_cut_off(const GameReader *game)
{
    if (!game->has_tags || game->closed || game->after_result || game->result_in_comment ||
        (!game_is_sound(game) && !game->fault_is_last))
        return false;
    bool in_tags = !game->in_moves && (!game_is_sound(game) || !tags_get(&game->tags, "FEN"));
    return in_tags || promises_points(&game->tags);
}

/* A bracket that is left open shows first as a move that does not fit. */
static void blame_open_brackets(GameReader *game)
{
    if (game->open_variations > 0 && !game->unclosed_line &&
        (game_is_sound(game) || game->fault_in_variation)) {
        MALFORMED(game, "a variation is not closed: the '(' on line %" PRIu64 " has no ')'",
                  game->variation_line);
        game->fault_line = game->variation_line;
    } else if (game->fault_in_move && game->nested_line && game->nested_line <= game->fault_line) {
        tertius_error symptom = game->fault;
        fail(&game->fault, symptom.code,
             "%s; the brace '{' on line %" PRIu64 " is not closed before the next '{'",
             symptom.message, game->nested_line);
    }
}

/* A draw by rule makes no move illegal, so only the other endings settle the result. */
static void settle_result(GameReader *game)
{
    tertius_record *record = game->moves.record;
    tertius_outcome outcome = tertius_position_outcome(tertius_record_position(record));
    int half_points[TERTIUS_PLAYERS];
    bool may_go_on = outcome.ending == TERTIUS_BARE_KINGS ||
                     outcome.ending == TERTIUS_FIFTY_MOVES || outcome.ending == TERTIUS_REPETITION;
    if (outcome.ending == TERTIUS_ONGOING ||
        (may_go_on && tertius_record_result(record, half_points)))
        return;
    if (agree_on_result(game, outcome.half_points, "the last position makes it") &&
        !tertius_record_tag(record, "Termination"))
        tertius_record_set_tag(record, "Termination", tertius_ending_name(outcome.ending),
                               &game->fault);
}

tertius_read_status game_judge(GameReader *game, bool input_ended)
{
    if (input_ended && game->fault.code != TERTIUS_ERROR_MEMORY && is_cut_off(game)) {
        if (game->unclosed_line)
            MALFORMED(game, "the game is cut off, or " UNCLOSED_COMMENT, game->unclosed_line);
        else
            MALFORMED(game, "the game is cut off before its result");
        return TERTIUS_READ_CUT_OFF;
    }
    start_moves(game);
    blame_open_brackets(game);
    if (game_is_sound(game) && !game->closed && promises_points(&game->tags))
        MALFORMED(game, "the game breaks off before its result");
    if (game_is_sound(game) && movetext_end_line(&game->moves, &game->fault))
        settle_result(game);
    if (game_is_sound(game))
        return TERTIUS_READ_GAME;
    return game->fault.code == TERTIUS_ERROR_MEMORY ? TERTIUS_READ_FAILED : TERTIUS_READ_BAD;
}
