#include "record/movetext.h"

#include "record/marks.h"
#include "record/text.h"
#include "support/ascii.h"
#include "support/error.h"
#include "support/integer.h"

#include <stdlib.h>
#include <string.h>

static Node *node_at(const Movetext *text, tertius_node node)
{
    return &text->record->tree.nodes[node];
}

static bool at_start_of_variation(const Movetext *text)
{
    return text->nesting > 0 && !text->line_has_move;
}

/* Whether variations will be written between the last move and the next. */
static bool after_variations(const Movetext *text)
{
    const Node *last = node_at(text, text->node);
    return last->alternative && node_at(text, last->parent)->next == text->node;
}

static Nags *nags_in_turn(Movetext *text)
{
    return at_start_of_variation(text) ? &text->nags : &node_at(text, text->node)->nags;
}

void movetext_clear(Movetext *text)
{
    free(text->starting_comment);
    text->starting_comment = NULL;
    text->nags.count = 0;
}

static bool is_pass(const char *word)
{
    static const char *const PASSES[] = {"--", "-", "Z0", "0000", "@@@@", "null", "pass"};
    for (size_t i = 0; i < sizeof PASSES / sizeof *PASSES; i++)
        if (ascii_same(word, PASSES[i]))
            return true;
    return false;
}

static char *skip_move_number(char *word)
{
    size_t digits = strspn(word, "0123456789");
    bool is_number = word[digits] == '.' || (word[digits] == '\0' && !is_pass(word));
    return is_number ? word + digits + strspn(word + digits, ".") : word;
}

static bool looks_like_move(const char *word)
{
    enum { LONGEST_SAN = 8 };
    size_t length = strlen(word);
    return length <= LONGEST_SAN && !ascii_is_digit(word[0]) && ascii_is_digit(word[length - 1]);
}

static tertius_move parse_move(Movetext *text, const char *word, tertius_error *error)
{
    const tertius_position *position = record_position_at(text->record, text->node, error);
    tertius_move move =
        position ? tertius_move_parse(position, word, TERTIUS_SAN, error) : TERTIUS_NO_MOVE;
    text->met_move |=
        move != TERTIUS_NO_MOVE || error->code != TERTIUS_ERROR_SYNTAX || looks_like_move(word);
    if (move == TERTIUS_NO_MOVE && is_pass(word))
        fail(error, TERTIUS_ERROR_INVALID, "'%s' is not a move: a player cannot pass", word);
    return move;
}

static bool take_move(Movetext *text, const char *word, tertius_error *error)
{
    tertius_move move = parse_move(text, word, error);
    tertius_node added = move ? record_add(text->record, text->node, move, error) : TERTIUS_NO_NODE;
    if (!added)
        return false;
    node_at(text, added)->starting_comment = text->starting_comment;
    node_at(text, added)->nags = text->nags;
    text->starting_comment = NULL;
    text->nags.count = 0;
    text->node = added;
    text->line_has_move = true;
    return true;
}

bool movetext_take_word(Movetext *text, char *word, tertius_error *error)
{
    word = skip_move_number(word);
    size_t length = (size_t)(marks_find(word) - word);
    char first_mark = word[length];
    word[length] = '\0';
    if (length > 0 && strcmp(word, "e.p.") != 0 && !take_move(text, word, error))
        return false;
    word[length] = first_mark;
    return marks_add_nags(word + length, nags_in_turn(text), error);
}

bool movetext_take_nag(Movetext *text, const char *digits, tertius_error *error)
{
    int64_t nag = -1; /* which nags_add refuses */
    parse_integer(digits, 0, INT64_MAX, &nag);
    return nags_add(nags_in_turn(text), nag, error);
}

bool movetext_take_comment(Movetext *text, const char *comment, tertius_error *error)
{
    bool waits = at_start_of_variation(text) || after_variations(text);
    return record_text_append(waits ? &text->starting_comment : &node_at(text, text->node)->comment,
                              comment, error);
}

bool movetext_open_variation(Movetext *text, tertius_error *error)
{
    if (!text->line_has_move)
        return fail(error, TERTIUS_ERROR_SYNTAX,
                    "a variation must follow the move that it replaces");
    if (text->nesting == TERTIUS_MAX_NESTING)
        return tree_refuse_nesting(error);
    text->replaced[text->nesting++] = text->node;
    text->node = node_at(text, text->node)->parent;
    text->line_has_move = false;
    return true;
}

bool movetext_end_line(Movetext *text, tertius_error *error)
{
    Node *last =
        node_at(text, at_start_of_variation(text) ? text->replaced[text->nesting - 1] : text->node);
    bool kept = record_text_append(&last->comment, text->starting_comment, error);
    for (size_t i = 0; kept && i < text->nags.count; i++)
        kept = nags_add(&last->nags, text->nags.list[i], error);
    movetext_clear(text);
    return kept;
}

bool movetext_close_variation(Movetext *text, tertius_error *error)
{
    if (text->nesting == 0)
        return fail(error, TERTIUS_ERROR_SYNTAX, "a ')' closes no variation");
    if (!movetext_end_line(text, error))
        return false;
    text->node = text->replaced[--text->nesting];
    text->line_has_move = true;
    return true;
}
