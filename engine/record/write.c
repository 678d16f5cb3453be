/* Turns a record into PGN's export format. */
#include "record/layout.h"
#include "record/record.h"
#include "support/error.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { ROSTER_TAGS = 8, SHORT_COMMENT = 48 };

typedef struct Writer {
    Layout out;
    const Node *nodes;
    tertius_position *position;
    bool after_bracket; /* nothing has been put since a '(' */
    bool needs_number;
} Writer;

/* A move number goes up each time that the turn has gone round the board. */
typedef struct Numbering {
    int number;
    int last_mover;
} Numbering;

static void put_tag(Layout *out, const Tag *tag)
{
    layout_put(out, "[");
    layout_put(out, tag->name);
    layout_put(out, " \"");
    for (const char *c = tag->value; *c; c++) {
        if (*c == '"' || *c == '\\')
            layout_put_char(out, '\\');
        layout_put_char(out, *c);
    }
    layout_put(out, "\"]\n");
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const Tag *)a)->name, ((const Tag *)b)->name);
}

/* A record is made with the roster in its order. The other tags follow in that of ASCII. */
static void put_tags(Layout *out, const Tags *tags)
{
    Tags sorted = *tags;
    qsort(sorted.list + ROSTER_TAGS, sorted.count - ROSTER_TAGS, sizeof(Tag), compare_names);
    for (size_t i = 0; i < sorted.count; i++)
        put_tag(out, &sorted.list[i]);
    layout_put(out, "\n");
}

static void start_item(Writer *writer)
{
    if (!writer->after_bracket)
        layout_put_gap(&writer->out);
    writer->after_bracket = false;
}

/* Readers take a line that starts with '%' for an escape, and one like "[Event" for a new game. */
static bool may_start_line(const char *word)
{
    return word[0] != '%' && !(word[0] == '[' && word[1] >= 'A' && word[1] <= 'Z');
}

/* A short comment stays on the line of its move, where a search through the file finds both. */
static void put_comment(Writer *writer, const char *comment, bool follows_move)
{
    if (!comment)
        return;
    Layout *out = &writer->out;
    bool is_short = strlen(comment) <= SHORT_COMMENT;
    if (is_short && follows_move)
        layout_put(out, " ");
    else
        start_item(writer);
    layout_put(out, "{");
    for (const char *c = comment; *c; c++)
        if (*c == ' ' && !is_short && may_start_line(c + 1))
            layout_put_gap(out);
        else
            layout_put_char(out, *c);
    layout_put_closer(out, '}');
    writer->needs_number = true;
}

static void put_annotations(Writer *writer, const Node *node)
{
    for (size_t i = 0; i < node->nags.count; i++) {
        char nag[sizeof "$255"];
        snprintf(nag, sizeof nag, "$%d", node->nags.list[i]);
        start_item(writer);
        layout_put(&writer->out, nag);
    }
    put_comment(writer, node->comment, node->move != TERTIUS_NO_MOVE);
}

static Numbering put_move(Writer *writer, const Node *node, Numbering last)
{
    int mover = tertius_position_turn(writer->position);
    bool new_round = mover <= last.last_mover;
    Numbering now = {last.number + new_round, mover};
    char number[24], san[TERTIUS_MOVE_TEXT_SIZE];
    put_comment(writer, node->starting_comment, false);
    start_item(writer);
    if (new_round || writer->needs_number) {
        snprintf(number, sizeof number, mover == TERTIUS_WHITE ? "%d. " : "%d... ", now.number);
        layout_put(&writer->out, number);
    }
    writer->needs_number = false;
    tertius_move_text(writer->position, node->move, TERTIUS_SAN, san);
    layout_put(&writer->out, san);
    put_annotations(writer, node);
    return now;
}

static void put_line(Writer *writer, tertius_node first, Numbering numbering);

static void put_variations(Writer *writer, const Node *replaced, Numbering numbering)
{
    for (tertius_node first = replaced->alternative; first;
         first = writer->nodes[first].alternative) {
        start_item(writer);
        layout_put(&writer->out, "(");
        writer->after_bracket = writer->needs_number = true;
        put_line(writer, first, numbering);
        layout_put_closer(&writer->out, ')');
        writer->needs_number = true;
    }
}

/* It leaves the position as it found it, and recurs no deeper than TERTIUS_MAX_NESTING. */
static void put_line(Writer *writer, tertius_node first, Numbering numbering)
{
    size_t played = 0;
    for (tertius_node at = first; at && !writer->out.out_of_memory; at = writer->nodes[at].next) {
        const Node *node = &writer->nodes[at];
        Numbering before = numbering;
        numbering = put_move(writer, node, before);
        if (writer->nodes[node->parent].next == at)
            put_variations(writer, node, before);
        if (tertius_position_play(writer->position, node->move, NULL))
            played++;
        else
            writer->out.out_of_memory = true;
    }
    while (played-- > 0)
        tertius_position_undo(writer->position);
}

static Layout lay_out(const tertius_record *record)
{
    Writer writer = {.nodes = record->tree.nodes,
                     .position = tertius_position_copy(record->start, NULL)};
    const Node *root = &writer.nodes[TERTIUS_ROOT];
    writer.out.out_of_memory = !writer.position;
    put_tags(&writer.out, &record->tags);
    put_annotations(&writer, root);
    put_line(&writer, root->next,
             (Numbering){tertius_position_ply(record->start) / TERTIUS_PLAYERS, TERTIUS_PLAYERS});
    start_item(&writer);
    layout_put(&writer.out, tertius_record_tag(record, "Result"));
    layout_put(&writer.out, "\n\n");
    tertius_position_free(writer.position);
    return writer.out;
}

size_t tertius_record_text(const tertius_record *record, char *text, size_t size)
{
    Layout out = lay_out(record);
    size_t length = out.out_of_memory ? 0 : out.length;
    if (size > 0) {
        size_t copied = length < size ? length : size - 1;
        if (copied > 0)
            memcpy(text, out.text, copied);
        text[copied] = '\0';
    }
    free(out.text);
    return length;
}

bool tertius_record_write(const tertius_record *record, FILE *file, tertius_error *error)
{
    Layout out = lay_out(record);
    bool written = !out.out_of_memory && fwrite(out.text, 1, out.length, file) == out.length &&
                   fflush(file) == 0;
    if (out.out_of_memory)
        fail(error, TERTIUS_ERROR_MEMORY, "out of memory");
    else if (!written)
        fail(error, TERTIUS_ERROR_IO, "cannot write the game: %s", strerror(errno));
    free(out.text);
    return written;
}
