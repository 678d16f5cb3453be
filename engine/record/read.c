/* Cuts the input into games, and refuses what is no game at all. */
#include "record/binary.h"
#include "record/game_reader.h"
#include "record/text.h"
#include "support/error.h"

#include <stdlib.h>
#include <string.h>

struct tertius_reader {
    Source source;
    char *memory;
    RecordRules rules;
    Token token;   /* the next one, once `begun` */
    char *preface; /* comments that came before it and belong to its game */
    uint64_t preface_offset;
    const char *binary_format; /* what the input is, if no game is found at its start */
    bool begun, met_game;
    bool in_other_text; /* which has been refused already */
    uint64_t line, offset;
};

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
    if (!reader)
        return;
    free(reader->memory);
    free(reader->preface);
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

static void next_token(tertius_reader *reader)
{
    token_read(&reader->source, &reader->token);
}

static bool at_comment(const tertius_reader *reader)
{
    const Token *token = &reader->token;
    return token->kind == TOKEN_COMMENT && !token->unclosed && !token->too_long;
}

/* Comments after a result stay with that game up to a blank line, and then go to the next, if there
 * is one. In a list of positions they go to the next at once. */
static void read_closing_comments(tertius_reader *reader, GameReader *game)
{
    for (; at_comment(reader) && !reader->token.after_blank_line && !game->has_fen;
         next_token(reader))
        game_take_token(game, &reader->token);
    reader->preface_offset = reader->token.offset;
    tertius_error error = {0};
    while (at_comment(reader) && record_text_append(&reader->preface, reader->token.text, &error))
        next_token(reader);
    if (error.code == TERTIUS_ERROR_MEMORY)
        game->fault = error;
    if (reader->token.kind == TOKEN_END && game_is_sound(game))
        movetext_take_comment(&game->moves, reader->preface, &game->fault);
}

static void read_game(tertius_reader *reader, GameReader *game)
{
    *game = (GameReader){.rules = reader->rules, .opening_comment = reader->preface};
    reader->offset = reader->preface ? reader->preface_offset : reader->token.offset;
    reader->preface = NULL;
    for (; !game_ends_before(game, &reader->token); next_token(reader))
        game_take_token(game, &reader->token);
    if (game->closed)
        read_closing_comments(reader, game);
    reader->line = game->line ? game->line : reader->token.line;
}

static bool is_other_text(const tertius_reader *reader, const GameReader *game)
{
    bool is_all_comment = game->opening_comment && !reader->met_game;
    return (game->begun || is_all_comment) && !game_is_record(game) &&
           game->fault.code != TERTIUS_ERROR_MEMORY;
}

static void refuse_other_text(tertius_reader *reader, GameReader *game)
{
    tertius_error cause = game->fault;
    if (reader->binary_format && !reader->met_game) {
        fail(&game->fault, TERTIUS_ERROR_SYNTAX, "this is not a game record but %s",
             reader->binary_format);
        reader->token.kind = TOKEN_END;
    } else {
        fail(&game->fault, cause.code == TERTIUS_ERROR_LIMIT ? cause.code : TERTIUS_ERROR_SYNTAX,
             "this is not a game record: %s",
             cause.code == TERTIUS_OK ? "it has no tag, move or FEN3" : cause.message);
    }
}

static tertius_read_status judge(tertius_reader *reader, GameReader *game)
{
    if (reader->source.read_errno) {
        fail(&game->fault, TERTIUS_ERROR_IO, "cannot read: %s",
             strerror(reader->source.read_errno));
        return TERTIUS_READ_FAILED;
    }
    reader->in_other_text = is_other_text(reader, game);
    if (reader->in_other_text) {
        refuse_other_text(reader, game);
        return TERTIUS_READ_BAD;
    }
    if (!game->begun) {
        reader->offset = reader->token.offset;
        return TERTIUS_READ_END;
    }
    reader->met_game = true;
    tertius_read_status status = game_judge(game, reader->token.kind == TOKEN_END);
    if (status == TERTIUS_READ_BAD && game->fault_line > 0)
        reader->line = game->fault_line;
    return status;
}

tertius_read_status tertius_reader_next(tertius_reader *reader, tertius_record **record,
                                        tertius_error *error)
{
    if (!reader->begun) {
        reader->binary_format = binary_format(&reader->source);
        reader->begun = true;
        next_token(reader);
    }
    GameReader game;
    read_game(reader, &game);
    while (reader->in_other_text && is_other_text(reader, &game)) {
        game_clear(&game);
        read_game(reader, &game);
    }
    tertius_read_status status = judge(reader, &game);
    *record = status == TERTIUS_READ_GAME ? game.moves.record : NULL;
    if (*record)
        game.moves.record = NULL;
    if (error && !game_is_sound(&game))
        *error = game.fault;
    game_clear(&game);
    return status;
}
