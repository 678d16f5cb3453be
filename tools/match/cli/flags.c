#include "match/tournament/config.h"

#include "common/failure.h"
#include "match/cli/sprt_flag.h"
#include "match/support/allocate.h"
#include "match/support/tags.h"

#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_RANDOM_PLIES = 6,
    SPRT_DEFAULT_ROUNDS = 100000,
    MAX_RANDOM_PLIES = 300,
    MAX_ROUNDS = 100000000,
    MAX_SHARDS = 100000,
    MAX_CONCURRENCY = 1000000
};

static bool skip_settings(Config *config, Arguments *arguments)
{
    (void)config;
    for (Setting setting; take_setting(arguments, &setting);)
        continue;
    return true;
}

static bool read_tournament(Config *config, Arguments *arguments)
{
    const char *kind = "";
    if (!take_value(arguments, &kind))
        return false;
    return strcmp(kind, "round-robin") == 0 ||
           read_either(arguments, (Setting){kind, kind}, "roundrobin", "gauntlet",
                       &config->gauntlet);
}

static bool read_openings_setting(OpeningsConfig *openings, Arguments *arguments, Setting setting)
{
    if (setting_is(setting, "file")) {
        openings->path = setting.value;
        return true;
    }
    if (setting_is(setting, "random"))
        return read_integer(arguments, setting, 0, MAX_RANDOM_PLIES, &openings->plies);
    if (setting_is(setting, "plies"))
        return read_integer(arguments, setting, 0, TERTIUS_MAX_PLIES, &openings->plies);
    if (setting_is(setting, "order"))
        return read_either(arguments, setting, "sequential", "random", &openings->shuffle);
    return setting_is(setting, "format") || /* the contents tell */
           refuse_setting(arguments, setting, "file= random= plies= order=");
}

static bool read_openings(Config *config, Arguments *arguments)
{
    bool random = false;
    config->openings = (OpeningsConfig){.plies = TERTIUS_MAX_PLIES, .seed = config->openings.seed};
    for (Setting setting; take_setting(arguments, &setting);) {
        if (!read_openings_setting(&config->openings, arguments, setting))
            return false;
        random |= setting_is(setting, "random");
    }
    if (random == (config->openings.path != NULL))
        return refuse(arguments, "give either file=FILE or random=PLIES");
    return !random || config->openings.plies <= MAX_RANDOM_PLIES ||
           refuse(arguments, "at most %d random plies", MAX_RANDOM_PLIES);
}

static bool read_pgnout(Config *config, Arguments *arguments)
{
    for (Setting setting; take_setting(arguments, &setting);) {
        if (setting.value && !setting_is(setting, "file"))
            return refuse_setting(arguments, setting, "file=");
        if (!setting.value && config->record_path)
            return refuse(arguments, "'%.60s' would be a second file", setting.text);
        config->record_path = setting.value ? setting.value : setting.text;
    }
    return (config->record_path && *config->record_path) || refuse(arguments, "file= is missing");
}

static bool read_log(Config *config, Arguments *arguments)
{
    for (Setting setting; take_setting(arguments, &setting);) {
        if (setting_is(setting, "file"))
            config->log_path = setting.value;
        else if (!setting_is(setting, "engine"))
            return refuse_setting(arguments, setting, "file= engine=");
        else if (!read_either(arguments, setting, "false", "true", &config->log_engines))
            return false;
    }
    return config->log_path || refuse(arguments, "file= is missing");
}

static bool read_shard(Config *config, Arguments *arguments)
{
    const char *text = "";
    if (!take_value(arguments, &text))
        return false;
    char *slash = NULL, *end = NULL;
    config->shard = strtoll(text, &slash, 10);
    config->shard_count = slash != text && *slash == '/' ? strtoll(slash + 1, &end, 10) : 0;
    if (end && !*end && config->shard >= 0 && config->shard < config->shard_count &&
        config->shard_count <= MAX_SHARDS)
        return true;
    return refuse(arguments, "'%.60s' is not I/N with 0 <= I < N <= %d", text, MAX_SHARDS);
}

static bool read_sprt(Config *config, Arguments *arguments)
{
    config->has_sprt = true;
    return sprt_flag_read(arguments, &config->sprt, NULL);
}

static bool take_tag_value(Arguments *arguments, const char **value)
{
    return take_value(arguments, value) &&
           (tags_keep_as_given(*value) || refuse(arguments, "needs one line of UTF-8"));
}

static bool read_plain_flag(Config *config, Arguments *arguments)
{
    const struct {
        const char *flag;
        int64_t *number, min, max;
    } numbers[] = {{"-rounds", &config->rounds, 1, MAX_ROUNDS},
                   {"-maxmoves", &config->max_moves, 0, INT32_MAX},
                   {"-concurrency", &config->concurrency, 1, MAX_CONCURRENCY},
                   {"-srand", &config->openings.seed, 0, INT64_MAX},
                   {"-slurm", &config->slurm_shards, 1, MAX_SHARDS},
                   {"-slurm-task", &config->slurm_task, 0, MAX_SHARDS}};
    const char *flag = arguments->flag;
    for (size_t i = 0; i < LENGTH_OF(numbers); i++)
        if (strcmp(flag, numbers[i].flag) == 0)
            return take_integer(arguments, numbers[i].min, numbers[i].max, numbers[i].number);
    if (strcmp(flag, "-variant") == 0)
        return take_value(arguments, &config->variant);
    if (strcmp(flag, "-event") == 0)
        return take_tag_value(arguments, &config->event);
    if (strcmp(flag, "-site") == 0)
        return take_tag_value(arguments, &config->site);
    if (strcmp(flag, "-chess960") == 0)
        config->chess960 = true;
    else if (strcmp(flag, FLAG_ALLOW_CHANGES) == 0)
        config->allow_changes = true;
    else if (strcmp(flag, "-resume") == 0)
        config->resume = true;
    else if (strcmp(flag, "-recover") != 0 && strcmp(flag, "-repeat") != 0) /* both always hold */
        return refuse(arguments, "no such flag");
    return true;
}

static bool read_flag(Config *config, Arguments *arguments)
{
    static const struct {
        const char *flag;
        bool (*read)(Config *, Arguments *);
    } readers[] = {
        {"-engine", skip_settings},       {"-each", skip_settings}, {"-log", read_log},
        {"-openings", read_openings},     {"-pgnout", read_pgnout}, {"-shard", read_shard},
        {"-tournament", read_tournament}, {"-sprt", read_sprt}};
    for (size_t i = 0; i < LENGTH_OF(readers); i++)
        if (strcmp(arguments->flag, readers[i].flag) == 0)
            return readers[i].read(config, arguments);
    return read_plain_flag(config, arguments);
}

static bool name_is_taken(const Config *config, const Entrant *entrant)
{
    for (const Entrant *other = config->entrants; other < config->entrants + config->entrant_count;
         other++)
        if (other != entrant && (other < entrant || other->named) &&
            strcmp(other->name, entrant->name) == 0)
            return true;
    return false;
}

static bool make_names_distinct(Config *config, Arguments *arguments)
{
    for (size_t i = 0; i < config->entrant_count; i++) {
        Entrant *entrant = &config->entrants[i];
        while (name_is_taken(config, entrant)) {
            if (entrant->named)
                return refuse(arguments, "two engines are named %s", entrant->name);
            char *name = format_text("%s-%zu", entrant->name, i + 1);
            free(entrant->name);
            entrant->name = name;
        }
    }
    return true;
}

/* -each gives the defaults wherever it stands, and the engine's own settings override them. */
static bool read_entrant(Config *config, Arguments own)
{
    if (config->entrant_count == MAX_ENTRANTS)
        return refuse(&own, "at most %d engines", MAX_ENTRANTS);
    Entrant *entrant = &config->entrants[config->entrant_count++];
    entrant->limits.margin = -1;
    for (const char *const *at = config->argv + 1; *at; at++)
        if (strcmp(*at, "-each") == 0 &&
            !entrant_read(entrant, &(Arguments){at + 1, *at, own.error}))
            return false;
    return entrant_read(entrant, &own) && entrant_finish(entrant, &own);
}

static bool read_entrants(Config *config, tertius_error *error)
{
    for (const char *const *at = config->argv + 1; *at; at++)
        if (strcmp(*at, "-engine") == 0 && !read_entrant(config, (Arguments){at + 1, *at, error}))
            return false;
    Arguments arguments = {NULL, "-engine", error};
    if (config->entrant_count < 2)
        return refuse(&arguments, "at least two engines are needed");
    return make_names_distinct(config, &arguments);
}

static bool settle_rules(Config *config, tertius_error *error)
{
    tertius_position *start = tertius_position_new(config->variant, config->chess960,
                                                   TERTIUS_STANDARD_ARRANGEMENT, error);
    if (!start)
        return false;
    config->variant = tertius_position_variant(start);
    tertius_position_free(start);
    return true;
}

static const char *find_conflict(const Config *config)
{
    if (config->resume && !config->record_path)
        return "-resume needs -pgnout file=FILE";
    if (config->slurm_shards && !config->record_path)
        return "-slurm needs -pgnout file=FILE";
    if (config->slurm_shards && config->shard_count > 1)
        return "-slurm makes its own shards; leave out -shard";
    if (config->slurm_task >= config->slurm_shards)
        return "-slurm-task is only for the jobs that -slurm submits";
    if (config->has_sprt && config->shard_count > 1)
        return "one shard cannot decide an SPRT; use `report -sprt` on all their files";
    return NULL;
}

bool config_read(Config *config, const char *const *argv, tertius_error *error)
{
    *config = (Config){.argv = argv,
                       .openings.plies = DEFAULT_RANDOM_PLIES,
                       .concurrency = 1,
                       .shard_count = 1,
                       .slurm_task = -1,
                       .event = "Tertius match",
                       .site = "?"};
    for (Arguments arguments = {argv + 1, NULL, error}; *arguments.next;) {
        arguments.flag = *arguments.next++;
        if (!read_flag(config, &arguments))
            return false;
    }
    if (config->rounds == 0)
        config->rounds = config->has_sprt ? SPRT_DEFAULT_ROUNDS : 1;
    const char *conflict = find_conflict(config);
    if (conflict)
        return fail_with(error, TERTIUS_ERROR_INVALID, "%s", conflict);
    return settle_rules(config, error) && read_entrants(config, error);
}

void config_free(Config *config)
{
    for (size_t i = 0; i < config->entrant_count; i++)
        entrant_free(&config->entrants[i]);
}
