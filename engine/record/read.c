/* Builds games from tokens. After a fault it still reads to the end of that game, so that the next
 * one is not lost. */
#include "record/record.h"
#include "record/setup.h"
#include "record/text.h"
#include "record/tokens.h"
#include "support/ascii.h"
#include "support/error.h"

#include <stdlib.h>
#include <string.h>

struct tertius_reader {
    Source source;
    char *memory;
    RecordRules rules;
    Token token;
    bool token_unused; /* it begins the next game */
    Tags tags;
    uint64_t line, offset;
};

typedef struct Game {
    tertius_record *record; /* NULL until the tags are over */
    bool begun, in_moves, closed;
    tertius_error fault; /* the first one */
    uint64_t fault_line;
    bool fault_is_last; /* no token followed, so a cut could explain it */
} Game;

tertius_reader *tertius_reader_from_file(FILE *file, tertius_error *error)
{
    tertius_reader *reader = calloc(1, sizeof *reader);
    if (!reader) {
        fail(error, TERTIUS_ERROR_MEMORY, "out of memory");
        return NULL;
    }
    reader->source.file = file;
    reader->rules.variant = "classic";
    return reader;
}

tertius_reader *tertius_reader_from_memory(const char *text, size_t size, tertius_error *error)
{
    tertius_reader *reader = tertius_reader_from_file(NULL, error);
    if (!reader || size == 0)
        return reader;
    reader->memory = malloc(size);
    if (!reader->memory) {
        free(reader);
        fail(error, TERTIUS_ERROR_MEMORY, "out of memory");
        return NULL;
    }
    reader->source.memory = memcpy(reader->memory, text, size);
    reader->source.memory_left = size;
    return reader;
}

void tertius_reader_free(tertius_reader *reader)
{
    if (reader)
        free(reader->memory);
    free(reader);
}

bool tertius_reader_set_rules(tertius_reader *reader, const char *variant, bool chess960,
                              tertius_error *error)
{
    tertius_position *start =
        tertius_position_new(variant, chess960, TERTIUS_STANDARD_ARRANGEMENT, error);
    if (!start)
        return false;
    reader->rules = (RecordRules){tertius_position_variant(start), chess960};
    tertius_position_free(start);
    return true;
}

uint64_t tertius_reader_line(const tertius_reader *reader)
{
    return reader->line;
}

uint64_t tertius_reader_offset(const tertius_reader *reader)
{
    return reader->offset;
}

static bool is_sound(const Game *game)
{
    return game->fault.code == TERTIUS_OK;
}

static void start_moves(tertius_reader *reader, Game *game)
{
    if (!game->in_moves && is_sound(game)) {
        game->record = record_from_tags(&reader->tags, reader->rules, &game->fault);
        game->fault_line = game->record ? 0 : reader->line;
    }
    game->in_moves = true;
}

static void take_tag(tertius_reader *reader, Game *game)
{
    const Token *token = &reader->token;
    const char *earlier = tags_get(&reader->tags, token->name);
    if (!is_sound(game))
        tags_set(&reader->tags, token->name, "", NULL); /* to see where the next game begins */
    else if (earlier && strcmp(earlier, token->text) != 0)
        fail(&game->fault, TERTIUS_ERROR_SYNTAX, "the tag %s is given twice", token->name);
    else
        tags_set(&reader->tags, token->name, token->text, &game->fault);
}

static void take_fen_line(tertius_reader *reader, Game *game)
{
    char *fen = reader->token.text;
    fen[strcspn(fen, ";#")] = '\0';
    if (is_sound(game))
        tags_set(&reader->tags, "FEN", fen, &game->fault);
    start_moves(reader, game);
    game->closed = true;
}

/* Takes in points that `source` states, which must agree with any that are known. */
static bool agree_on_result(Game *game, const int half_points[TERTIUS_PLAYERS], const char *source)
{
    char text[TERTIUS_POINTS_TEXT_SIZE];
    tertius_points_text(half_points, text);
    const char *known = tertius_record_tag(game->record, "Result");
    if (text[0] == '*' || strcmp(known, text) == 0)
        return true;
    if (known[0] == '*')
        return tertius_record_set_tag(game->record, "Result", text, &game->fault);
    return fail(&game->fault, TERTIUS_ERROR_INVALID, "the result is given as %s, but %s %s", known,
                source, text);
}

static void take_move(Game *game, const char *word)
{
    size_t digits = strspn(word, "0123456789");
    if (word[digits] == '.' || word[digits] == '\0')
        word += digits + strspn(word + digits, ".");
    if (word[strspn(word, "!?+-=/#~")] == '\0' || strcmp(word, "e.p.") == 0)
        return;
    tertius_move move =
        tertius_move_parse(tertius_record_position(game->record), word, TERTIUS_SAN, &game->fault);
    if (move != TERTIUS_NO_MOVE)
        record_append(game->record, move, &game->fault);
}

static void take_word(tertius_reader *reader, Game *game)
{
    int half_points[TERTIUS_PLAYERS];
    start_moves(reader, game);
    game->closed = record_text_points(reader->token.text, half_points);
    if (is_sound(game) && game->closed)
        agree_on_result(game, half_points, "the moves end in");
    else if (is_sound(game))
        take_move(game, reader->token.text);
}

static void take_token(tertius_reader *reader, Game *game)
{
    const Token *token = &reader->token;
    bool was_sound = is_sound(game);
    if (was_sound && token->fault)
        fail(&game->fault, TERTIUS_ERROR_SYNTAX, "%s", token->fault);
    else if (was_sound && token->too_long)
        fail(&game->fault, TERTIUS_ERROR_LIMIT, "a tag, comment or move is longer than %d bytes",
             TERTIUS_MAX_RECORD_TEXT);

    if (token->kind == TOKEN_TAG)
        take_tag(reader, game);
    else if (token->kind == TOKEN_FEN_LINE)
        take_fen_line(reader, game);
    else if (token->kind == TOKEN_WORD)
        take_word(reader, game);
    else if (token->kind == TOKEN_COMMENT && game->record && is_sound(game))
        record_add_comment(game->record, token->text, &game->fault);

    game->fault_is_last = was_sound && !is_sound(game) && game->fault_line == 0;
    if (game->fault_is_last)
        game->fault_line = token->line;
}

static bool begins_next_game(const tertius_reader *reader, const Game *game)
{
    const Token *token = &reader->token;
    if (token->kind == TOKEN_FEN_LINE)
        return game->begun;
    if (token->kind != TOKEN_TAG)
        return false;
    return game->in_moves || (tags_get(&reader->tags, token->name) &&
                              (token->after_blank_line || ascii_same(token->name, "Event")));
}

static void read_game(tertius_reader *reader, Game *game)
{
    const Token *token = &reader->token;
    while (!game->closed) {
        if (!reader->token_unused)
            token_read(&reader->source, &reader->token);
        reader->token_unused = begins_next_game(reader, game);
        if (!game->begun) {
            reader->line = token->line;
            reader->offset = token->offset;
        }
        if (reader->token_unused || token->kind == TOKEN_END)
            return;
        bool is_remark = token->kind == TOKEN_COMMENT || token->kind == TOKEN_NOTHING;
        game->begun |= !is_remark || token->fault;
        if (game->begun)
            take_token(reader, game);
    }
}

static bool promises_points(const Tags *tags)
{
    const char *result = tags_get(tags, "Result");
    return result && strcmp(result, "*") != 0;
}

static bool is_cut_off(const tertius_reader *reader, const Game *game)
{
    if (game->closed || reader->token_unused || (!is_sound(game) && !game->fault_is_last))
        return false;
    bool in_tags = !game->in_moves && (!is_sound(game) || !tags_get(&reader->tags, "FEN"));
    return in_tags || promises_points(&reader->tags);
}

/* A draw by rule makes no move illegal, so only the other endings settle the result. */
static void settle_result(Game *game)
{
    tertius_outcome outcome = tertius_position_outcome(tertius_record_position(game->record));
    int half_points[TERTIUS_PLAYERS];
    bool may_go_on = outcome.ending == TERTIUS_BARE_KINGS ||
                     outcome.ending == TERTIUS_FIFTY_MOVES || outcome.ending == TERTIUS_REPETITION;
    if (outcome.ending == TERTIUS_ONGOING ||
        (may_go_on && tertius_record_result(game->record, half_points)))
        return;
    if (agree_on_result(game, outcome.half_points, "the last position makes it") &&
        !tertius_record_tag(game->record, "Termination"))
        tertius_record_set_tag(game->record, "Termination", tertius_ending_name(outcome.ending),
                               &game->fault);
}

static tertius_read_status judge_game(tertius_reader *reader, Game *game)
{
    if (reader->source.read_errno) {
        fail(&game->fault, TERTIUS_ERROR_IO, "cannot read: %s",
             strerror(reader->source.read_errno));
        return TERTIUS_READ_FAILED;
    }
    if (!game->begun)
        return TERTIUS_READ_END;
    if (game->fault.code != TERTIUS_ERROR_MEMORY && is_cut_off(reader, game)) {
        fail(&game->fault, TERTIUS_ERROR_SYNTAX, "the game is cut off before its result");
        return TERTIUS_READ_CUT_OFF;
    }
    start_moves(reader, game);
    if (is_sound(game) && !game->closed && promises_points(&reader->tags))
        fail(&game->fault, TERTIUS_ERROR_SYNTAX, "the game breaks off before its result");
    if (is_sound(game))
        settle_result(game);
    if (is_sound(game))
        return TERTIUS_READ_GAME;
    if (game->fault_line > 0)
        reader->line = game->fault_line;
    return game->fault.code == TERTIUS_ERROR_MEMORY ? TERTIUS_READ_FAILED : TERTIUS_READ_BAD;
}

tertius_read_status tertius_reader_next(tertius_reader *reader, tertius_record **record,
                                        tertius_error *error)
{
    Game game = {0};
    read_game(reader, &game);
    tertius_read_status status = judge_game(reader, &game);
    tags_clear(&reader->tags);
    *record = status == TERTIUS_READ_GAME ? game.record : NULL;
    if (status != TERTIUS_READ_GAME)
        tertius_record_free(game.record);
    if (error && !is_sound(&game))
        *error = game.fault;
    return status;
}
