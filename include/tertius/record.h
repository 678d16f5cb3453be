/* Game records: PGN with a third player. Errors, ownership and threads are as base.h says. */
#ifndef TERTIUS_RECORD_H
#define TERTIUS_RECORD_H

#include "position.h"

#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    TERTIUS_MAX_TAGS = 256,            /* in one game */
    TERTIUS_MAX_RECORD_TEXT = 65535,   /* bytes in one tag or in one move's comment */
    TERTIUS_MAX_RECORD_MOVES = 250000, /* in one game with all its variations */
    TERTIUS_MAX_NESTING = 128,         /* variations inside one another */
    TERTIUS_MAX_NAGS = 8               /* on one move */
};

/* One game: its tags, its first position, and a tree of legal moves with their comments. The
 * tertius_record_ calls see the main line, and the tertius_node_ calls the whole tree. All text is
 * UTF-8; bytes that are not are taken as Latin-1. Pointers that a record gives out belong to it,
 * and hold until it is changed or freed. */
typedef struct tertius_record tertius_record;

/* A game with no moves yet, from the FEN3 and the rule set of `start`. It has the tags Event, Site,
 * Round, White, Red, Black ("?"), Date ("????.??.??"), Result ("*") and Variant, and FEN, SetUp and
 * Chess960 if needed. */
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

/* A move of the tree, or its root, which stands for the first position. A node keeps its number for
 * as long as the record lives. Given a number that is no node of the record, the calls below give
 * TERTIUS_NO_NODE, TERTIUS_NO_MOVE, NULL, -1 or false. */
typedef uint32_t tertius_node;
#define TERTIUS_NO_NODE ((tertius_node)0)
#define TERTIUS_ROOT ((tertius_node)1)

/* The node that `plies` moves of the main line lead to: the root for 0. */
TERTIUS_API tertius_node tertius_record_node(const tertius_record *record, size_t plies);

/* The move before this one, the move after it in its line, and the first move of the next variation
 * that replaces it. So the moves from a node are its `next` and that one's chain of alternatives.
 * In "1. e4 (1. d4 d5) (1. c4) 1... i5", e4 leads to i5, and has the alternative d4, which has c4.
 */
TERTIUS_API tertius_node tertius_node_parent(const tertius_record *record, tertius_node node);
TERTIUS_API tertius_node tertius_node_next(const tertius_record *record, tertius_node node);
TERTIUS_API tertius_node tertius_node_alternative(const tertius_record *record, tertius_node node);

TERTIUS_API tertius_move tertius_node_move(const tertius_record *record, tertius_node node);

/* The position after the node's move, which is the caller's. To walk the tree, it is quicker to
 * play and undo moves on one position. */
TERTIUS_API tertius_position *tertius_position_from_node(const tertius_record *record,
                                                         tertius_node node, tertius_error *error);

/* Adds a legal move or TERTIUS_RESIGN after `parent`, and returns its node. If a move follows there
 * already, even the same one, this starts a variation. At the end of the main line it does what
 * tertius_record_play does. */
TERTIUS_API tertius_node tertius_node_add(tertius_record *record, tertius_node parent,
                                          tertius_move move, tertius_error *error);

/* The comment after the move, or NULL. The root's stands before the first move. */
TERTIUS_API const char *tertius_node_comment(const tertius_record *record, tertius_node node);

/* The comment before a move that begins a variation or follows one, or NULL. Before any other move
 * it is read back as part of the parent's comment. The root has none. */
TERTIUS_API const char *tertius_node_starting_comment(const tertius_record *record,
                                                      tertius_node node);

/* These replace the comment, which is kept as tertius_record_play keeps it. NULL removes it. */
TERTIUS_API bool tertius_node_set_comment(tertius_record *record, tertius_node node,
                                          const char *comment, tertius_error *error);
TERTIUS_API bool tertius_node_set_starting_comment(tertius_record *record, tertius_node node,
                                                   const char *comment, tertius_error *error);

/* Lists the move's numeric annotation glyphs from index 0, and then gives -1. Marks are read as
 * NAGs: 1 to 6 are ! ? !! ?? !? ?!. */
TERTIUS_API int tertius_node_nag(const tertius_record *record, tertius_node node, size_t index);

/* Replaces the move's NAGs with these `count`, each from 0 to 255. One given twice counts once. */
TERTIUS_API bool tertius_node_set_nags(tertius_record *record, tertius_node node, const int *nags,
                                       size_t count, tertius_error *error);

/* The record in PGN's export format, ending in a blank line, so that records can be joined. Like
 * snprintf, it returns the whole length and writes at most `size` bytes, the NUL included. It
 * returns 0 if memory is short. */
TERTIUS_API size_t tertius_record_text(const tertius_record *record, char *text, size_t size);

/* Writes that text and flushes the file. */
TERTIUS_API bool tertius_record_write(const tertius_record *record, FILE *file,
                                      tertius_error *error);

/* Reads games one at a time, in the memory of one. It takes a BOM, any line ending, Latin-1,
 * UTF-16, every spelling that tertius_move_parse takes, comments, variations, NAGs and marks. A
 * line that holds a FEN3, with or without EPD opcodes, is a game with no moves. */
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
 * off if the input ends there, and otherwise bad. A stretch of text that is no record counts as one
 * bad game, and so does all of a compressed or binary file. */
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
