#include "common/client.h"

#include "common/failure.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_OPTIONS = 1024, MAX_OPTION_LINE = 65536, NAME_SIZE = 256 };

struct Client {
    Process *process;
    char name[NAME_SIZE];
    size_t option_count;
    UciOption options[MAX_OPTIONS];
    char *option_lines[MAX_OPTIONS]; /* what the options point into */
};

bool client_explain(Client *client, ProcessStatus status, const char *awaited, tertius_error *error)
{
    char end[sizeof error->message];
    switch (status) {
    case PROCESS_TIMEOUT:
        return fail_with(error, TERTIUS_ERROR_IO, "no %s in time", awaited);
    case PROCESS_FLOOD:
        return fail_with(error, TERTIUS_ERROR_LIMIT, "no %s: it flooded its output", awaited);
    case PROCESS_CLOSED:
        process_describe_end(client->process, end, sizeof end);
        return fail_with(error, TERTIUS_ERROR_IO, "no %s: it %s", awaited, end);
    default:
        return fail_with(error, TERTIUS_ERROR_IO, "the wait for %s was cancelled", awaited);
    }
}

bool client_send(Client *client, const char *line, Deadline deadline, tertius_error *error)
{
    ProcessStatus status = process_write_line(client->process, line, deadline);
    return status == PROCESS_OK || client_explain(client, status, "answer", error);
}

static bool remember_option(Client *client, const char *line, tertius_error *error)
{
    if (client->option_count == MAX_OPTIONS || strlen(line) > MAX_OPTION_LINE)
        return fail_with(error, TERTIUS_ERROR_LIMIT,
                         "it has more than %d options, or one longer than %d bytes", MAX_OPTIONS,
                         MAX_OPTION_LINE);
    char *copy = strdup(line);
    if (!copy)
        return fail_with(error, TERTIUS_ERROR_MEMORY, "out of memory");
    client->option_lines[client->option_count] = copy;
    return uci_parse_option(copy, &client->options[client->option_count++]);
}

static bool shake_hands(Client *client, Deadline deadline, tertius_error *error)
{
    char *line = NULL;
    ProcessStatus status = process_write_line(client->process, "uci", deadline);
    while (status == PROCESS_OK &&
           (status = process_read_line(client->process, &line, deadline)) == PROCESS_OK) {
        UciText name;
        UciOption option;
        if (uci_line_is(line, "uciok"))
            return true;
        if (uci_parse_id(line, "name", &name))
            uci_text_copy(name, client->name, sizeof client->name);
        else if (uci_parse_option(line, &option) && !remember_option(client, line, error))
            return false;
    }
    return client_explain(client, status, "uciok", error);
}

Client *client_start(const ProcessSpec *spec, Deadline deadline, tertius_error *error)
{
    Client *client = calloc(1, sizeof *client);
    if (!client) {
        fail_with(error, TERTIUS_ERROR_MEMORY, "out of memory");
        return NULL;
    }
    client->process = process_start(spec, error);
    if (client->process && shake_hands(client, deadline, error))
        return client;
    client_free(client, deadline_now());
    return NULL;
}

void client_free(Client *client, Deadline deadline)
{
    if (!client)
        return;
    if (client->process && deadline > deadline_now())
        process_write_line(client->process, "quit", deadline);
    process_free(client->process, deadline);
    for (size_t i = 0; i < client->option_count; i++)
        free(client->option_lines[i]);
    free(client);
}

Process *client_process(const Client *client)
{
    return client->process;
}

const char *client_name(const Client *client)
{
    return client->name;
}

const UciOption *client_option_at(const Client *client, size_t index)
{
    return index < client->option_count ? &client->options[index] : NULL;
}

const UciOption *client_find_option(const Client *client, const char *name)
{
    for (size_t i = 0; i < client->option_count; i++)
        if (uci_text_is_any_case(client->options[i].name, name))
            return &client->options[i];
    return NULL;
}

bool client_set_option(Client *client, const char *name, const char *value, Deadline deadline,
                       tertius_error *error)
{
    const UciOption *option = client_find_option(client, name);
    if (!option)
        return fail_with(error, TERTIUS_ERROR_INVALID, "it has no option '%s'", name);
    if (!uci_option_accepts(option, value))
        return fail_with(error, TERTIUS_ERROR_INVALID, "its option '%s' does not take '%s'", name,
                         value ? value : "");
    if (option->type == UCI_BUTTON && value && strcasecmp(value, "false") == 0)
        return true;
    bool has_value = value && option->type != UCI_BUTTON;
    char *line = NULL;
    if (asprintf(&line, "setoption name %.*s%s%s", (int)option->name.length, option->name.start,
                 has_value ? " value " : "", has_value ? value : "") < 0)
        return fail_with(error, TERTIUS_ERROR_MEMORY, "out of memory");
    bool sent = client_send(client, line, deadline, error);
    free(line);
    return sent;
}

static bool set_rule(Client *client, const char *name, const char *value, const char *plain,
                     Deadline deadline, tertius_error *error)
{
    if (!client_find_option(client, name) && strcasecmp(value, plain) == 0)
        return true;
    return client_set_option(client, name, value, deadline, error);
}

bool client_set_rules(Client *client, const char *variant, bool chess960, Deadline deadline,
                      tertius_error *error)
{
    /* Chess960 is off while the rule set changes, since some rule sets refuse it. */
    return set_rule(client, "UCI_Chess960", "false", "false", deadline, error) &&
           set_rule(client, "UCI_Variant", variant, "classic", deadline, error) &&
           (!chess960 || client_set_option(client, "UCI_Chess960", "true", deadline, error));
}

bool client_synchronise(Client *client, Deadline deadline, tertius_error *error)
{
    bool refused = false;
    char *line = NULL;
    ProcessStatus status = process_write_line(client->process, "isready", deadline);
    while (status == PROCESS_OK &&
           (status = process_read_line(client->process, &line, deadline)) == PROCESS_OK) {
        UciInfo info;
        if (uci_line_is(line, "readyok"))
            return !refused;
        if (!refused && uci_parse_info(line, &info) &&
            uci_text_is(uci_next_word(&info.string), "error:")) {
            refused = true;
            fail_with(error, TERTIUS_ERROR_INVALID, "it reports:%.*s", (int)info.string.length,
                      info.string.start);
        }
    }
    return client_explain(client, status, "readyok", error);
}
