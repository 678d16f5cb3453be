/* Builds one game from its tokens. After a fault it still follows the game to its end, so that the
 * next one is not lost. */
#ifndef TERTIUS_RECORD_GAME_READER_H
#define TERTIUS_RECORD_GAME_READER_H

#include "record/movetext.h"
#include "record/setup.h"
#include "record/tokens.h"

/* Start with all 0 but for `rules` and `opening_comment`, which becomes the game's. */
typedef struct GameReader {
    RecordRules rules;
    Tags tags;
    char *opening_comment;
    Movetext moves; /* it has no record until the tags are over */
    uint64_t line;  /* of the first token that is no comment */
    bool begun, has_tags, has_fen, in_moves, closed;
    uint64_t open_variations, variation_line; /* counted past a fault too; the outermost's line */
    bool after_result;      /* the last token, comments aside, was a result in a variation */
    uint64_t unclosed_line; /* of a comment that the end of the game was found in */
    bool result_in_comment; /* that comment ends as a game does */
    uint64_t nested_line;   /* of a comment with a '{' in it */
    tertius_error fault;    /* the first one */
    uint64_t fault_line;
    bool fault_is_last; /* no token followed, so a cut could explain it */
    bool fault_in_move, fault_in_variation;
} GameReader;

static inline bool game_is_sound(const GameReader *game)
{
    return game->fault.code == TERTIUS_OK;
}

/* Whether the token comes after this game, although its result may be missing. */
bool game_ends_before(const GameReader *game, const Token *token);

/* It may change the token's text. */
void game_take_token(GameReader *game, Token *token);

/* False for text in which nothing suggests a game. */
bool game_is_record(const GameReader *game);

/* Call it once, after the last token. The record is left in `moves`. */
tertius_read_status game_judge(GameReader *game, bool input_ended);

void game_clear(GameReader *game);

#endif
