/* Cuts a record's text into tags, comments and words. Variations and annotations are dropped. */
#ifndef TERTIUS_RECORD_TOKENS_H
#define TERTIUS_RECORD_TOKENS_H

#include "record/source.h"

#include <tertius/record.h>

typedef enum TokenKind {
    TOKEN_END,
    TOKEN_TAG,
    TOKEN_COMMENT,
    TOKEN_WORD,
    TOKEN_FEN_LINE,
    TOKEN_NOTHING /* something that was skipped */
} TokenKind;

typedef struct Token {
    TokenKind kind;
    const char *fault; /* why it is malformed, or NULL */
    bool too_long, after_blank_line;
    uint64_t line, offset;
    char name[257]; /* of a tag; one longer than a name may be */
    size_t length;
    char text[TERTIUS_MAX_RECORD_TEXT + 1];
} Token;

void token_read(Source *source, Token *token);

#endif
