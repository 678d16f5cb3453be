/* Cuts a record's text into tags, comments, brackets and words. */
#ifndef TERTIUS_RECORD_TOKENS_H
#define TERTIUS_RECORD_TOKENS_H

#include "record/source.h"

#include <tertius/record.h>

typedef enum TokenKind {
    TOKEN_END,
    TOKEN_TAG,
    TOKEN_COMMENT,
    TOKEN_WORD,
    TOKEN_NAG,
    TOKEN_OPEN_VARIATION,
    TOKEN_CLOSE_VARIATION,
    TOKEN_FEN_LINE,
    TOKEN_NOT_A_TAG /* a '[' that no name and quote follow */
} TokenKind;

typedef struct Token {
    TokenKind kind;
    bool unclosed; /* a tag or a comment */
    bool too_long, after_blank_line;
    uint64_t line, offset;
    char name[257]; /* of a tag; one longer than a name may be */
    size_t length;
    char text[TERTIUS_MAX_RECORD_TEXT + 1];
} Token;

void token_read(Source *source, Token *token);

#endif
