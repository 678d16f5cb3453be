#include "roster.h"

#include "common/words.h"
#include "fields.h"

#include <stdlib.h>
#include <string.h>
#include <tertius/position.h>

enum { NAME_BYTES = 120, LEVEL_LIMIT = 1000000, QUIT_MS = 500 };

static const UciOption *option_of_type(const Client *client, const char *name, UciOptionType type)
{
    const UciOption *option = client_find_option(client, name);
    return option && option->type == type ? option : NULL;
}

static json_t *styles_json(const Client *client)
{
    const UciOption *option = option_of_type(client, "Style", UCI_COMBO);
    json_t *styles = json_array();
    UciText rest = option ? option->choices : uci_text("");
    for (UciText style; (style = uci_next_choice(&rest)).length > 0;)
        json_array_append_new(styles, bytes_json(style.start, style.length));
    return styles;
}

static json_t *variants_json(const Client *client)
{
    const UciOption *option = client_find_option(client, "UCI_Variant");
    if (!option)
        return json_pack("[s]", tertius_variant_name(0));
    json_t *variants = json_array();
    for (size_t i = 0; tertius_variant_name(i); i++) {
        if (uci_option_accepts(option, tertius_variant_name(i)))
            json_array_append_new(variants, json_string(tertius_variant_name(i)));
    }
    return variants;
}

static json_t *levels_json(const Client *client)
{
    const UciOption *option = option_of_type(client, "Skill Level", UCI_SPIN);
    if (!option || option->min < -LEVEL_LIMIT || option->max > LEVEL_LIMIT ||
        option->min > option->max)
        return json_null();
    return json_pack("{si si}", "min", (int)option->min, "max", (int)option->max);
}

static bool is_taken(const Roster *roster, const json_t *name)
{
    for (size_t i = 0; i < roster->count; i++) {
        if (json_equal(json_object_get(roster->descriptions[i], "name"), name))
            return true;
    }
    return false;
}

static json_t *unique_name(const Roster *roster, const Client *client, const char *program)
{
    const char *file = strrchr(program, '/') ? strrchr(program, '/') + 1 : program;
    const char *given = *client_name(client) ? client_name(client) : file;
    json_t *plain = bytes_json(given, strnlen(given, NAME_BYTES));
    json_t *name = json_incref(plain);
    for (int copy = 2; name && is_taken(roster, name); copy++) {
        json_decref(name);
        name = json_sprintf("%s (%d)", json_string_value(plain), copy);
    }
    json_decref(plain);
    return name;
}

static json_t *describe(const Roster *roster, const Client *client, const char *program)
{
    const UciOption *lines = option_of_type(client, "MultiPV", UCI_SPIN);
    return json_pack("{so so sb so so sI sb}", "name", unique_name(roster, client, program),
                     "variants", variants_json(client), "chess960",
                     option_of_type(client, "UCI_Chess960", UCI_CHECK) != NULL, "levels",
                     levels_json(client), "styles", styles_json(client), "maxLines",
                     (json_int_t)(lines && lines->max > 1 ? lines->max : 1), "showsPoints",
                     option_of_type(client, "UCI_ShowPoints", UCI_CHECK) != NULL);
}

static json_t *probe(const Roster *roster, const char **argv, tertius_error *error)
{
    Client *client =
        client_start(&(ProcessSpec){.argv = argv}, deadline_in_ms(HANDSHAKE_MS), error);
    if (!client)
        return NULL;
    json_t *description = describe(roster, client, argv[0]);
    client_free(client, deadline_in_ms(QUIT_MS));
    if (!description)
        out_of_memory(error);
    return description;
}

bool roster_add(Roster *roster, const char *command, tertius_error *error)
{
    if (roster->count == ROSTER_LIMIT)
        return refuse(error, "there can be at most %d engines", ROSTER_LIMIT);
    const char **argv = words_of_command(command, error);
    json_t *description = argv ? probe(roster, argv, error) : NULL;
    if (!description) {
        free(argv);
        return false;
    }
    roster->commands[roster->count] = argv;
    roster->descriptions[roster->count++] = description;
    return true;
}

void roster_clear(Roster *roster)
{
    for (size_t i = 0; i < roster->count; i++) {
        free(roster->commands[i]);
        json_decref(roster->descriptions[i]);
    }
    roster->count = 0;
}

const char *roster_name(const Roster *roster, size_t engine)
{
    return json_string_value(json_object_get(roster->descriptions[engine], "name"));
}

json_t *roster_json(const Roster *roster)
{
    json_t *engines = json_array();
    for (size_t i = 0; i < roster->count; i++)
        json_array_append_new(engines, json_deep_copy(roster->descriptions[i]));
    return engines;
}
