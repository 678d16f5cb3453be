/* The input is all that an engine says. It is heard as tertius-match and tertius-gui hear it. */
#include "fuzz.h"

#include "gui/server/report.h"
#include "match/game/turn.h"

#include <stdlib.h>

enum { ALLOWANCE = 60 * 1000 * 1000 };

static void try_options(Client *client)
{
    static const char *const VALUES[] = {"1", "-9223372036854775808", "true", "classic", "", NULL};
    const UciOption *option;
    for (size_t i = 0; (option = client_option_at(client, i)); i++) {
        char name[64];
        uci_text_copy(option->name, name, sizeof name);
        for (size_t j = 0; j < sizeof VALUES / sizeof *VALUES; j++)
            client_set_option(client, name, VALUES[j], DEADLINE_NEVER, NULL);
    }
    client_set_rules(client, "reale", true, DEADLINE_NEVER, NULL);
}

static void hear_as_referee(const char *script, const tertius_position *position)
{
    tertius_error error;
    ProcessSpec spec = {.argv = (const char *const[]){"engine", script, NULL}};
    Client *client = client_start(&spec, DEADLINE_NEVER, &error);
    if (!client)
        return;
    try_options(client);
    client_synchronise(client, DEADLINE_NEVER, &error);
    Turn turn = turn_take(client, "go", false, ALLOWANCE, position);
    char comment[TURN_COMMENT_SIZE];
    turn_comment(&turn, comment);
    tertius_record *record = tertius_record_new(position, NULL);
    MUST(turn.fault || tertius_record_play(record, turn.move, comment, NULL));
    MUST(turn.move != TERTIUS_RESIGN);
    tertius_record_free(record);
    client_free(client, DEADLINE_NEVER);
}

static void hear_as_gui(const uint8_t *data, size_t size, tertius_position *position)
{
    Report report = {0};
    while (size > 0) {
        char *line = take_part(&data, &size, '\n');
        UciInfo info;
        if (uci_parse_info(line, &info))
            report_add(&report, &info, position);
        free(line);
    }
    MUST(tertius_position_ply(position) == 0);
    json_t *shown = report_json(&report);
    MUST(shown);
    json_decref(shown);
    report_clear(&report);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    tertius_position *start = tertius_position_new(NULL, false, TERTIUS_STANDARD_ARRANGEMENT, NULL);
    char *script = text_of(data, size);
    hear_as_referee(script, start);
    hear_as_gui(data, size, start);
    free(script);
    tertius_position_free(start);
    return 0;
}
