/* The public calls that walk and annotate a record's tree. */
#include "record/record.h"
#include "record/text.h"
#include "support/error.h"

#include <inttypes.h>
#include <stdlib.h>

/* The blank node stands in for any that the record lacks. */
static const Node *node_of(const tertius_record *record, tertius_node node)
{
    return &record->tree.nodes[node < record->tree.count ? node : TERTIUS_NO_NODE];
}

static bool check_node(const tertius_record *record, tertius_node node, tertius_error *error)
{
    return (node != TERTIUS_NO_NODE && node < record->tree.count) ||
           fail(error, TERTIUS_ERROR_INVALID, "the record has no node %" PRIu32, node);
}

tertius_node tertius_node_parent(const tertius_record *record, tertius_node node)
{
    return node_of(record, node)->parent;
}

tertius_node tertius_node_next(const tertius_record *record, tertius_node node)
{
    return node_of(record, node)->next;
}

tertius_node tertius_node_alternative(const tertius_record *record, tertius_node node)
{
    return node_of(record, node)->alternative;
}

tertius_move tertius_node_move(const tertius_record *record, tertius_node node)
{
    return node_of(record, node)->move;
}

const char *tertius_node_comment(const tertius_record *record, tertius_node node)
{
    return node_of(record, node)->comment;
}

const char *tertius_node_starting_comment(const tertius_record *record, tertius_node node)
{
    return node_of(record, node)->starting_comment;
}

int tertius_node_nag(const tertius_record *record, tertius_node node, size_t index)
{
    const Nags *nags = &node_of(record, node)->nags;
    return index < nags->count ? nags->list[index] : -1;
}

tertius_position *tertius_position_from_node(const tertius_record *record, tertius_node node,
                                             tertius_error *error)
{
    Line line = {0};
    tertius_position *position = NULL;
    if (check_node(record, node, error) &&
        line_seek(&line, &record->tree, record->start, node, error)) {
        position = line.position;
        line.position = NULL;
    }
    line_clear(&line);
    return position;
}

tertius_node tertius_node_add(tertius_record *record, tertius_node parent, tertius_move move,
                              tertius_error *error)
{
    if (!check_node(record, parent, error))
        return TERTIUS_NO_NODE;
    if (parent != line_end(&record->main))
        return record_add(record, parent, move, error);
    bool played = tertius_record_play(record, move, NULL, error);
    return played ? line_end(&record->main) : TERTIUS_NO_NODE;
}

static bool replace_comment(char **comment, const char *text, tertius_error *error)
{
    char *replacement = NULL;
    if (!record_text_append(&replacement, text, error))
        return false;
    free(*comment);
    *comment = replacement;
    return true;
}

bool tertius_node_set_comment(tertius_record *record, tertius_node node, const char *comment,
                              tertius_error *error)
{
    return check_node(record, node, error) &&
           replace_comment(&record->tree.nodes[node].comment, comment, error);
}

bool tertius_node_set_starting_comment(tertius_record *record, tertius_node node,
                                       const char *comment, tertius_error *error)
{
    if (node == TERTIUS_ROOT)
        return fail(error, TERTIUS_ERROR_INVALID, "only a move has a starting comment");
    return check_node(record, node, error) &&
           replace_comment(&record->tree.nodes[node].starting_comment, comment, error);
}

bool tertius_node_set_nags(tertius_record *record, tertius_node node, const int *nags, size_t count,
                           tertius_error *error)
{
    Nags replacement = {0};
    if (!check_node(record, node, error))
        return false;
    for (size_t i = 0; i < count; i++)
        if (!nags_add(&replacement, nags[i], error))
            return false;
    record->tree.nodes[node].nags = replacement;
    return true;
}
