#include "tree.h"

#include "fields.h"

#include <stdlib.h>

enum { NO_PARENT = -1 };

static void put_notes(json_t *fields, const tertius_record *record, tertius_node node)
{
    const char *comment = tertius_node_comment(record, node);
    const char *starting_comment = tertius_node_starting_comment(record, node);
    if (comment)
        json_object_set_new(fields, "comment", text_json(comment));
    if (starting_comment)
        json_object_set_new(fields, "startingComment", text_json(starting_comment));
    if (tertius_node_nag(record, node, 0) < 0)
        return;
    json_t *nags = json_array();
    for (size_t i = 0; tertius_node_nag(record, node, i) >= 0; i++)
        json_array_append_new(nags, json_integer(tertius_node_nag(record, node, i)));
    json_object_set_new(fields, "nags", nags);
}

typedef struct Listing {
    const tertius_record *record;
    tertius_position *position;
    json_t *moves;
} Listing;

static bool list_move(const Listing *listing, tertius_node node, json_int_t parent)
{
    char text[TERTIUS_MOVE_TEXT_SIZE], san[TERTIUS_MOVE_TEXT_SIZE];
    tertius_move move = tertius_node_move(listing->record, node);
    tertius_move_text(listing->position, move, TERTIUS_COORDINATES, text);
    tertius_move_text(listing->position, move, TERTIUS_SAN, san);
    json_t *entry = json_pack("{sI ss ss si}", "parent", parent, "move", text, "san", san, "by",
                              tertius_position_turn(listing->position));
    put_notes(entry, listing->record, node);
    return json_array_append_new(listing->moves, entry) == 0;
}

/* If it succeeds, it leaves the position as it found it. */
static bool list_line(const Listing *listing, tertius_node first, json_int_t parent)
{
    const tertius_record *record = listing->record;
    size_t played = 0;
    for (tertius_node node = first; node; node = tertius_node_next(record, node), played++) {
        json_int_t index = (json_int_t)json_array_size(listing->moves);
        bool listed = list_move(listing, node, parent);
        if (tertius_node_next(record, tertius_node_parent(record, node)) == node)
            for (tertius_node other = node;
                 listed && (other = tertius_node_alternative(record, other));)
                listed = list_line(listing, other, parent);
        if (!listed ||
            !tertius_position_play(listing->position, tertius_node_move(record, node), NULL))
            return false;
        parent = index;
    }
    while (played-- > 0)
        tertius_position_undo(listing->position);
    return true;
}

bool tree_to_json(json_t *game, const tertius_record *record, tertius_error *error)
{
    Listing listing = {record, tertius_position_copy(tertius_record_start(record), NULL),
                       json_array()};
    put_notes(game, record, TERTIUS_ROOT);
    bool listed = json_object_set_new(game, "moves", listing.moves) == 0 && listing.position &&
                  list_line(&listing, tertius_node_next(record, TERTIUS_ROOT), NO_PARENT);
    tertius_position_free(listing.position);
    return listed || out_of_memory(error);
}

static bool take_nags(tertius_record *record, tertius_node node, const json_t *list,
                      tertius_error *error)
{
    int nags[TERTIUS_MAX_NAGS];
    size_t count = json_array_size(list);
    if (count > TERTIUS_MAX_NAGS)
        return refuse(error, "a move has more than %d NAGs", TERTIUS_MAX_NAGS);
    for (size_t i = 0; i < count; i++) {
        const json_t *nag = json_array_get(list, i);
        json_int_t value = json_integer_value(nag);
        nags[i] = json_is_integer(nag) && value == (int)value ? (int)value : -1;
    }
    return tertius_node_set_nags(record, node, nags, count, error);
}

static bool take_notes(tertius_record *record, tertius_node node, const json_t *fields,
                       tertius_error *error)
{
    const char *comment = json_string_value(json_object_get(fields, "comment"));
    const char *starting_comment = json_string_value(json_object_get(fields, "startingComment"));
    return tertius_node_set_comment(record, node, comment, error) &&
           (!starting_comment ||
            tertius_node_set_starting_comment(record, node, starting_comment, error)) &&
           take_nags(record, node, json_object_get(fields, "nags"), error);
}

typedef struct Builder {
    tertius_record *record;
    tertius_position *position;
    tertius_node at;     /* where the position is */
    tertius_node *nodes; /* the root, then one for each entry so far */
    size_t count;
} Builder;

/* In the order of the text, a move's parent is on the way back to the root, or one move off it. */
static bool go_to(Builder *builder, tertius_node target, tertius_error *error)
{
    const tertius_record *record = builder->record;
    while (builder->at != target && builder->at != tertius_node_parent(record, target)) {
        if (builder->at == TERTIUS_ROOT)
            return refuse(error, "\"moves\" must be in the order of a record's text");
        tertius_position_undo(builder->position);
        builder->at = tertius_node_parent(record, builder->at);
    }
    bool is_there = builder->at == target;
    builder->at = target;
    return is_there ||
           tertius_position_play(builder->position, tertius_node_move(record, target), error);
}

static bool take_move(Builder *builder, const json_t *entry, tertius_error *error)
{
    int64_t previous = (int64_t)builder->count - 2, parent = previous;
    const char *text = field_text(entry, "move", error);
    if (!text ||
        (json_object_get(entry, "parent") &&
         !field_integer(entry, "parent", NO_PARENT, previous, &parent, error)) ||
        !go_to(builder, builder->nodes[parent + 1], error))
        return false;
    tertius_move move = tertius_move_parse(builder->position, text, TERTIUS_COORDINATES, error);
    tertius_node node =
        move ? tertius_node_add(builder->record, builder->at, move, error) : TERTIUS_NO_NODE;
    builder->nodes[builder->count++] = node;
    return node && take_notes(builder->record, node, entry, error);
}

bool tree_from_json(tertius_record *record, const json_t *game, tertius_error *error)
{
    const json_t *moves = json_object_get(game, "moves");
    Builder builder = {record, tertius_position_copy(tertius_record_start(record), NULL),
                       TERTIUS_ROOT, malloc((json_array_size(moves) + 1) * sizeof(tertius_node)),
                       0};
    bool built = builder.position && builder.nodes;
    if (built)
        builder.nodes[builder.count++] = TERTIUS_ROOT;
    else
        out_of_memory(error);
    for (size_t i = 0; built && i < json_array_size(moves); i++)
        built = take_move(&builder, json_array_get(moves, i), error);
    free(builder.nodes);
    tertius_position_free(builder.position);
    return built && take_notes(record, TERTIUS_ROOT, game, error);
}
