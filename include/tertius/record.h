/* Game records: PGN with a third player. Errors, ownership and threads are as base.h says. */
#ifndef TERTIUS_RECORD_H
#define TERTIUS_RECORD_H

#include "position.h"

#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    TERTIUS_MAX_TAGS = 256,         /* in one game */
    TERTIUS_MAX_RECORD_TEXT = 65535 /* bytes in one tag or in one move's comment */
};

/* One game: its tags, its first position, and legal moves with their comments. All text is UTF-8;
 * bytes that are not are taken as Latin-1. Pointers that a record gives out belong to it, and hold
 * until it is changed or freed. */
typedef struct tertius_record tertius_record;

/* A game with no moves yet, from the FEN3 and the rule set of `start`. It has the tags Event, Site,
 * Date, Round, White, Red, Black ("?"), Result ("*") and Variant, and FEN and Chess960 if needed.
 */
TERTIUS_API tertius_record *tertius_record_new(const tertius_position *start, tertius_error *error);
TERTIUS_API void tertius_record_free(tertius_record *record);

/* The value of a tag, named in any letter case, or NULL. */
TERTIUS_API const char *tertius_record_tag(const tertius_record *record, const char *name);

/* Lists the names of the tags from index 0, and then gives NULL. */
TERTIUS_API const char *tertius_record_tag_name(const tertius_record *record, size_t index);

/* A name is letters, digits and '_'; a value is one line. Variant, Chess960 and FEN follow from the
 * first position and cannot be set. Result must be points or "*". */
TERTIUS_API bool tertius_record_set_tag(tertius_record *record, const char *name, const char *value,
                                        tertius_error *error);

/* The tag Result as half points. False, with all 0, for an unfinished game. */
TERTIUS_API bool tertius_record_result(const tertius_record *record,
                                       int half_points[TERTIUS_PLAYERS]);

/* The position before the first move, and the one after the last. */
TERTIUS_API const tertius_position *tertius_record_start(const tertius_record *record);
TERTIUS_API const tertius_position *tertius_record_position(const tertius_record *record);

/* The number of moves; a move, or TERTIUS_NO_MOVE; and the comment after it, or NULL. */
TERTIUS_API size_t tertius_record_length(const tertius_record *record);
TERTIUS_API tertius_move tertius_record_move(const tertius_record *record, size_t index);
TERTIUS_API const char *tertius_record_comment(const tertius_record *record, size_t index);

/* Adds a legal move or TERTIUS_RESIGN. `comment` may be NULL; it is kept as one line, with round
 * brackets for braces. If the move ends the game, this sets the tags Result and Termination. */
TERTIUS_API bool tertius_record_play(tertius_record *record, tertius_move move, const char *comment,
                                     tertius_error *error);

/* The record as text that ends in a blank line, so that records can be joined. Like snprintf, it
 * returns the whole length and writes at most `size` bytes, the NUL included. It returns 0 if
 * memory is short. */
TERTIUS_API size_t tertius_record_text(const tertius_record *record, char *text, size_t size);

/* Writes that text and flushes the file. */
TERTIUS_API bool tertius_record_write(const tertius_record *record, FILE *file,
                                      tertius_error *error);

/* Reads games one at a time, in the memory of one. It takes a BOM, any line ending, Latin-1,
 * UTF-16, every spelling that tertius_move_parse takes, and comments. Variations and annotation
 * marks are skipped. A line that holds only a FEN3 is a game with no moves. */
typedef struct tertius_reader tertius_reader;

/* `file` must stay open until the reader is freed, and is not closed by it. `text` is copied. */
TERTIUS_API tertius_reader *tertius_reader_from_file(FILE *file, tertius_error *error);
TERTIUS_API tertius_reader *tertius_reader_from_memory(const char *text, size_t size,
                                                       tertius_error *error);
TERTIUS_API void tertius_reader_free(tertius_reader *reader);

/* Sets the rules of the games that have no tag Variant. At first they are "classic". */
TERTIUS_API bool tertius_reader_set_rules(tertius_reader *reader, const char *variant,
                                          bool chess960, tertius_error *error);

typedef enum tertius_read_status {
    TERTIUS_READ_GAME,    /* `*record` is the next game, and the caller's */
    TERTIUS_READ_END,     /* there are no more games */
    TERTIUS_READ_BAD,     /* this game is bad, and the next call goes on after it */
    TERTIUS_READ_CUT_OFF, /* the input ends inside a game */
    TERTIUS_READ_FAILED   /* the file or memory failed; do not go on */
} tertius_read_status;

/* `*record` is NULL unless a game was read. The last three outcomes fill `error`. Moves with no
 * result after them are an unfinished game, unless the tag Result promised points: that game is cut
 * off if the input ends there, and otherwise bad. */
TERTIUS_API tertius_read_status tertius_reader_next(tertius_reader *reader, tertius_record **record,
                                                    tertius_error *error);

/* The line, from 1, where the last game began, or where its fault was found. */
TERTIUS_API uint64_t tertius_reader_line(const tertius_reader *reader);

/* How many bytes came before the last game, good or not, or before the end. UTF-16 is counted as
 * the same text in UTF-8. */
TERTIUS_API uint64_t tertius_reader_offset(const tertius_reader *reader);

#ifdef __cplusplus
}
#endif

#endif
