#include "chess_routes.h"

#include "fields.h"
#include "records.h"
#include "threat.h"
#include "view.h"

static json_t *cells_json(void)
{
    json_t *cells = json_array();
    for (int cell = 0; cell < TERTIUS_CELLS; cell++)
        json_array_append_new(cells, json_string(tertius_cell_name(cell)));
    return cells;
}

static json_t *variants_json(void)
{
    json_t *variants = json_array();
    const char *name;
    for (size_t i = 0; (name = tertius_variant_name(i)); i++) {
        tertius_position *shuffled = tertius_position_new(name, true, 0, NULL);
        json_array_append_new(variants,
                              json_pack("{ss sb}", "name", name, "chess960", shuffled != NULL));
        tertius_position_free(shuffled);
    }
    return variants;
}

static json_t *rules(const Call *call)
{
    (void)call;
    return json_pack("{so so si}", "cells", cells_json(), "variants", variants_json(), "textLimit",
                     TEXT_LIMIT);
}

static json_t *start(const Call *call)
{
    int64_t arrangement, first;
    bool chess960 = field_flag(call->fields, "chess960");
    const char *variant = field_text(call->fields, "variant", call->error);
    if (!variant ||
        !field_integer(call->fields, "arrangement", 0, 959, &arrangement, call->error) ||
        !field_integer(call->fields, "first", 0, TERTIUS_PLAYERS - 1, &first, call->error))
        return NULL;
    tertius_position *position =
        tertius_position_new(variant, chess960, (int)arrangement, call->error);
    if (!position)
        return NULL;
    char fen[TERTIUS_FEN_SIZE];
    fen_with_turn(position, (tertius_colour)first, fen);
    json_t *answer = start_json(position);
    json_object_set_new(answer, "fen", json_string(fen));
    tertius_position_free(position);
    return answer;
}

static json_t *describe_line(const Call *call, json_t *(*describe)(tertius_position *))
{
    tertius_position *reached = line_from_json(call->fields, call->error);
    json_t *description = reached ? describe(reached) : NULL;
    tertius_position_free(reached);
    return description;
}

static json_t *position(const Call *call)
{
    return describe_line(call, view_json);
}

static json_t *threat(const Call *call)
{
    return json_pack("{so}", "threat", describe_line(call, threat_json));
}

static json_t *open_text(const Call *call)
{
    RecordText text = {call->rest, call->rest_size,
                       field_text(call->fields, "variant", call->error),
                       field_flag(call->fields, "chess960")};
    json_t *records = text.variant ? shelf_open(call->shelf, &text, call->error) : NULL;
    return records ? json_pack("{so}", "records", records) : NULL;
}

static json_t *read_game(const Call *call)
{
    int64_t index;
    if (!field_integer(call->fields, "index", 0, SHELF_LIMIT - 1, &index, call->error))
        return NULL;
    return shelf_game(call->shelf, (size_t)index, call->error);
}

static json_t *write_game(const Call *call)
{
    return written_json(call->fields, call->error);
}

const Route chess_routes[] = {
    {.name = "rules", .answer = rules},
    {.name = "start", .answer = start},
    {.name = "position", .answer = position},
    {.name = "threat", .answer = threat},
    {.name = "open", .answer = open_text, .newest_window_only = true},
    {.name = "read", .answer = read_game, .newest_window_only = true},
    {.name = "write", .answer = write_game},
    {0},
};
