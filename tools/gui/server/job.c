#include "job.h"

#include "fields.h"
#include "view.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bool read_style(const json_t *fields, const json_t *engine, Settings *settings,
                       tertius_error *error)
{
    const json_t *style = json_object_get(fields, "style");
    const json_t *offered = json_object_get(engine, "styles");
    if (!style || json_array_size(offered) == 0)
        return true;
    for (size_t i = 0; i < json_array_size(offered); i++) {
        if (json_equal(style, json_array_get(offered, i))) {
            snprintf(settings->style, sizeof settings->style, "%s", json_string_value(style));
            return true;
        }
    }
    return refuse(error, "the engine has no such style");
}

static bool read_settings(const json_t *fields, const json_t *engine, Job *job,
                          tertius_error *error)
{
    Settings *settings = &job->settings;
    *settings = (Settings){.variant = tertius_position_variant(job->position),
                           .chess960 = tertius_position_is_chess960(job->position),
                           .is_analysis = json_object_get(fields, "lines"),
                           .level = NO_LEVEL,
                           .lines = 1};
    if (json_object_get(fields, "level") &&
        !field_integer(fields, "level", -INT32_MAX, INT32_MAX, &settings->level, error))
        return false;
    if (json_object_get(fields, "lines") &&
        !field_integer(fields, "lines", 1, MAX_LINES, &settings->lines, error))
        return false;
    return read_style(fields, engine, settings, error);
}

/* Goes back to the start, and writes each move as it plays it again. */
static bool write_position(Job *job, size_t count, tertius_error *error)
{
    tertius_move *moves = calloc(count + 1, sizeof *moves);
    char *end = job->position_command =
        malloc(sizeof "position fen  moves" + TERTIUS_FEN_SIZE + count * TERTIUS_MOVE_TEXT_SIZE);
    if (!moves || !end) {
        free(moves);
        return out_of_memory(error);
    }
    for (size_t i = count; i-- > 0;)
        moves[i] = tertius_position_undo(job->position);
    tertius_position_fen(job->position, job->settings.start);
    end += sprintf(end, "position fen %s%s", job->settings.start, count > 0 ? " moves" : "");
    for (size_t i = 0; i < count; i++) {
        *end++ = ' ';
        tertius_move_text(job->position, moves[i], TERTIUS_COORDINATES, end);
        end += strlen(end);
        tertius_position_play(job->position, moves[i], NULL);
    }
    free(moves);
    return true;
}

static bool write_limits(Job *job, const json_t *limits, tertius_error *error)
{
    /* The clocks come first, in the order of the players. */
    static const char *const words[] = {"wtime", "rtime",    "btime", "winc", "rinc",
                                        "binc",  "movetime", "depth", "nodes"};
    size_t known = 0, length = (size_t)sprintf(job->go_command, "go");
    const char *own_clock = words[tertius_position_turn(job->position)];
    job->allowed_ms = -1;
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        int64_t value;
        if (!json_object_get(limits, words[i]))
            continue;
        if (!field_integer(limits, words[i], 0, INT32_MAX, &value, error))
            return false;
        length += (size_t)sprintf(job->go_command + length, " %s %" PRId64, words[i], value);
        if (words[i] == own_clock || strcmp(words[i], "movetime") == 0)
            job->allowed_ms = value;
        known++;
    }
    if (!json_is_object(limits) || known != json_object_size(limits))
        return refuse(error, "\"limits\" must hold limits of go, and nothing else");
    if (known == 0)
        sprintf(job->go_command + length, " infinite");
    return true;
}

static bool read_job(Job *job, const json_t *fields, const Roster *roster, tertius_error *error)
{
    int64_t engine;
    if (roster->count == 0)
        return refuse(error, "there is no engine");
    if (!field_integer(fields, "engine", 0, (int64_t)roster->count - 1, &engine, error))
        return false;
    job->engine = (size_t)engine;
    job->position = line_from_json(fields, error);
    if (!job->position)
        return false;
    tertius_move moves[TERTIUS_MAX_MOVES];
    if (tertius_position_moves(job->position, moves) == 0)
        return refuse(error, "the game is over");
    return read_settings(fields, roster->descriptions[engine], job, error) &&
           write_position(job, json_array_size(json_object_get(fields, "moves")), error) &&
           write_limits(job, json_object_get(fields, "limits"), error);
}

Job *job_new(const json_t *fields, const Roster *roster, tertius_error *error)
{
    Job *job = calloc(1, sizeof *job);
    if (job ? read_job(job, fields, roster, error) : out_of_memory(error))
        return job;
    job_free(job);
    return NULL;
}

void job_free(Job *job)
{
    if (!job)
        return;
    tertius_position_free(job->position);
    free(job->position_command);
    free(job);
}

bool settings_equal(const Settings *a, const Settings *b)
{
    return a->variant == b->variant && a->chess960 == b->chess960 && a->level == b->level &&
           a->lines == b->lines && a->is_analysis == b->is_analysis &&
           strcmp(a->style, b->style) == 0 && strcmp(a->start, b->start) == 0;
}

static bool set_number(Client *client, const char *name, int64_t value, Deadline deadline,
                       tertius_error *error)
{
    const UciOption *option = client_find_option(client, name);
    if (!option || option->type != UCI_SPIN)
        return true;
    char text[24];
    value = value > option->max ? option->max : value;
    snprintf(text, sizeof text, "%" PRId64, value < option->min ? option->min : value);
    return client_set_option(client, name, text, deadline, error);
}

static bool set_check(Client *client, const char *name, bool value, Deadline deadline,
                      tertius_error *error)
{
    const UciOption *option = client_find_option(client, name);
    return !option || option->type != UCI_CHECK ||
           client_set_option(client, name, value ? "true" : "false", deadline, error);
}

bool settings_apply(const Settings *settings, Client *client, tertius_error *error)
{
    Deadline deadline = deadline_in_ms(HANDSHAKE_MS);
    return client_set_rules(client, settings->variant, settings->chess960, deadline, error) &&
           set_number(client, "MultiPV", settings->lines, deadline, error) &&
           (settings->level == NO_LEVEL ||
            set_number(client, "Skill Level", settings->level, deadline, error)) &&
           (!*settings->style ||
            client_set_option(client, "Style", settings->style, deadline, error)) &&
           set_check(client, "Ambition", !settings->is_analysis, deadline, error) &&
           set_check(client, "UCI_ShowPoints", true, deadline, error) &&
           client_send(client, "ucinewgame", deadline, error) &&
           client_synchronise(client, deadline, error);
}
