#include "record/tokens.h"

#include "record/tags.h"
#include "support/ascii.h"

#include <string.h>

static void append(Token *token, int c)
{
    if (token->length < TERTIUS_MAX_RECORD_TEXT)
        token->text[token->length++] = (char)(c ? c : ' ');
    else
        token->too_long = true;
}

static bool is_line_end(int c)
{
    return c == '\n' || c == SOURCE_END;
}

static void read_rest_of_line(Source *source, Token *token)
{
    while (!is_line_end(source_peek(source, 0)))
        append(token, source_take(source));
}

static void skip_rest_of_line(Source *source)
{
    while (!is_line_end(source_peek(source, 0)))
        source_take(source);
}

static bool take_if(Source *source, int c)
{
    return source_peek(source, 0) == c && source_take(source) == c;
}

/* People leave quotes inside a value unescaped, so only the one before the bracket closes it. */
static bool read_tag_value(Source *source, Token *token)
{
    while (!is_line_end(source_peek(source, 0))) {
        int c = source_take(source), next = source_peek(source, 0);
        if (c == '\\' && (next == '"' || next == '\\')) {
            append(token, source_take(source));
            continue;
        }
        size_t length = token->length;
        bool too_long = token->too_long;
        append(token, c);
        if (c != '"')
            continue;
        while (source_peek(source, 0) == ' ' || source_peek(source, 0) == '\t')
            append(token, source_take(source));
        bool ends_line = is_line_end(source_peek(source, 0));
        if (ends_line)
            source_skip_space(source);
        if (take_if(source, ']')) {
            token->too_long = too_long;
            token->length = length;
            return true;
        }
        if (ends_line)
            break;
    }
    return false;
}

/* Only the value has to be on one line. */
static TokenKind read_tag(Source *source, Token *token)
{
    size_t length = 0;
    source_skip_space(source);
    while (tags_is_name_character(source_peek(source, 0)) && length + 1 < sizeof token->name)
        token->name[length++] = (char)source_take(source);
    token->name[length] = '\0';
    source_skip_space(source);
    bool is_tag = take_if(source, '"') || source_peek(source, 0) == SOURCE_END;
    token->unclosed = !is_tag || !read_tag_value(source, token);
    if (token->unclosed && source->inside_line)
        skip_rest_of_line(source);
    return is_tag ? TOKEN_TAG : TOKEN_NOT_A_TAG;
}

/* What was left open must not swallow the games after it. */
static bool game_is_over(Source *source)
{
    return source_peek(source, 0) == SOURCE_END ||
           (!source->inside_line && source_starts_with(source, "[Event \""));
}

static void read_comment(Source *source, Token *token)
{
    while (!game_is_over(source)) {
        int c = source_take(source);
        if (c == '}')
            return;
        append(token, c);
    }
    token->unclosed = true;
}

static void read_digits(Source *source, Token *token)
{
    while (ascii_is_digit((char)source_peek(source, 0)))
        append(token, source_take(source));
}

static bool ends_word(int c)
{
    return c <= ' ' || c == '{' || c == '}' || c == '(' || c == ')' || c == '[' || c == ';' ||
           c == '$' || c == '*';
}

static void read_word(Source *source, Token *token)
{
    append(token, source_take(source));
    while (token->text[0] != '*' && !ends_word(source_peek(source, 0)) &&
           source_space_length(source) == 0)
        append(token, source_take(source));
}

/* A FEN3 starts with pieces and digits up to a '/'. So does the two-player draw, 1/2-1/2. */
static bool starts_fen(Source *source)
{
    enum { LONGEST_ROW = 32 };
    for (size_t i = 0; i <= LONGEST_ROW; i++) {
        int c = source_peek(source, i);
        if (c == '/')
            return i > 0 && !source_starts_with(source, "1/2");
        if (!tags_is_name_character(c) && c != '~')
            break;
    }
    return false;
}

static TokenKind read_by_first_character(Source *source, Token *token)
{
    if (source_peek(source, 0) == SOURCE_END)
        return TOKEN_END;
    if (!source->inside_line && starts_fen(source)) {
        read_rest_of_line(source, token);
        return TOKEN_FEN_LINE;
    }
    if (take_if(source, '['))
        return read_tag(source, token);
    if (take_if(source, '{')) {
        read_comment(source, token);
        return TOKEN_COMMENT;
    }
    if (take_if(source, ';')) {
        read_rest_of_line(source, token);
        return TOKEN_COMMENT;
    }
    if (take_if(source, '('))
        return TOKEN_OPEN_VARIATION;
    if (take_if(source, ')'))
        return TOKEN_CLOSE_VARIATION;
    if (take_if(source, '$')) {
        read_digits(source, token);
        return TOKEN_NAG;
    }
    read_word(source, token);
    return TOKEN_WORD;
}

/* Passes the lines that PGN's '%', or a '#', hides from readers. Says if it passed a blank line. */
static bool skip_to_token(Source *source)
{
    for (bool blank_line = false;; skip_rest_of_line(source)) {
        blank_line |= source_skip_space(source) > 1;
        int c = source_peek(source, 0);
        if (source->inside_line || (c != '%' && c != '#'))
            return blank_line;
    }
}

void token_read(Source *source, Token *token)
{
    token->after_blank_line = skip_to_token(source);
    token->line = source_line(source);
    token->offset = source_offset(source);
    token->unclosed = token->too_long = false;
    token->length = 0;
    token->kind = read_by_first_character(source, token);
    token->text[token->length] = '\0';
}
