
#include "match/cli/flags.h"

#include "common/failure.h"
#include "match/cli/entrant_flags.h"
#include "match/cli/output_flags.h"
#include "match/cli/sprt_flag.h"
#include "match/cli/stored_settings.h"
#include "match/support/allocate.h"
#include "match/support/output.h"
#include "match/support/tags.h"
#include "support/integer.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define WHAT_A_ROUND_IS                                                                            \
    "a round here is one opening in every seating, which is 6 games for two or three engines"

enum {
    DEFAULT_RANDOM_PLIES = 6,
    SPRT_DEFAULT_ROUNDS = 100000,
    MAX_RANDOM_PLIES = 300,
    MAX_ROUNDS = 100000000,
    MAX_SCORE = 1000000,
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
    if (setting_is(setting, "start")) {
        bool read = read_integer(arguments, setting, 1, MAX_ROUNDS, &openings->skipped);
        openings->skipped -= read;
        return read;
    }
    if (setting_is(setting, "order"))
        return read_either(arguments, setting, "sequential", "random", &openings->shuffle);
    return setting_is(setting, "format") || /* the contents tell */
           refuse_setting(arguments, setting, "file= random= plies= order= start= format=");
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

static bool read_rule_setting(ScoreRule *rule, bool is_draw, Arguments *arguments, Setting setting)
{
    if (setting_is(setting, "movecount"))
        return read_integer(arguments, setting, 1, TERTIUS_MAX_PLIES, &rule->move_count);
    if (setting_is(setting, "score"))
        return read_integer(arguments, setting, 0, MAX_SCORE, &rule->score);
    if (is_draw && setting_is(setting, "movenumber"))
        return read_integer(arguments, setting, 0, INT32_MAX, &rule->move_number);
    if (!is_draw && setting_is(setting, "twosided"))
        return strcmp(setting.value, "true") == 0 ||
               refuse(arguments, "all three seats must agree, so twosided= can only be true");
    return refuse_setting(arguments, setting,
                          is_draw ? "movenumber= movecount= score=" : "movecount= score=");
}

static bool read_score_rule(Config *config, Arguments *arguments)
{
    bool is_draw = strcmp(arguments->flag, "-draw") == 0;
    ScoreRule *rule = is_draw ? &config->adjudication.draw : &config->adjudication.resign;
    *rule = (ScoreRule){.move_count = 1, .score = -1};
    for (Setting setting; take_setting(arguments, &setting);)
        if (!read_rule_setting(rule, is_draw, arguments, setting))
            return false;
    return rule->score >= 0 || refuse(arguments, "score= is missing");
}

static bool read_variant(Config *config, Arguments *arguments)
{
    if (!take_value(arguments, &config->variant))
        return false;
    bool shuffled = strcasecmp(config->variant, "fischerandom") == 0;
    config->chess960 |= shuffled;
    if (shuffled || strcasecmp(config->variant, "standard") == 0)
        config->variant = "classic";
    return true;
}

static bool read_repeat(Config *config, Arguments *arguments)
{
    complain("-repeat changes nothing: " WHAT_A_ROUND_IS);
    return skip_settings(config, arguments);
}

static bool read_games(Config *config, Arguments *arguments)
{
    (void)config;
    return refuse(arguments, WHAT_A_ROUND_IS ". Give only -rounds");
}

static bool read_shard(Config *config, Arguments *arguments)
{
    const char *text = "";
    if (!take_value(arguments, &text))
        return false;
    const char *slash = strchr(text, '/');
    return (slash && parse_integer(slash + 1, 1, MAX_SHARDS, &config->shard_count) &&
            parse_integer_span(text, (size_t)(slash - text), 0, config->shard_count - 1,
                               &config->shard)) ||
           refuse(arguments, "'%.60s' is not I/N with 0 <= I < N <= %d", text, MAX_SHARDS);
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
                   {"-maxmoves", &config->adjudication.max_moves, 0, INT32_MAX},
                   {"-concurrency", &config->concurrency, 1, MAX_CONCURRENCY},
                   {"-ratinginterval", &config->output.rating_interval, 0, INT32_MAX},
                   {"-srand", &config->openings.seed, 0, INT64_MAX},
                   {"-slurm", &config->slurm_shards, 0, MAX_SHARDS},
                   {"-slurm-task", &config->slurm_task, 0, MAX_SHARDS}};
    const char *flag = arguments->flag;
    for (size_t i = 0; i < LENGTH_OF(numbers); i++)
        if (strcmp(flag, numbers[i].flag) == 0)
            return take_integer(arguments, numbers[i].min, numbers[i].max, numbers[i].number);
    if (strcmp(flag, "-event") == 0)
        return take_tag_value(arguments, &config->event);
    if (strcmp(flag, "-site") == 0)
        return take_tag_value(arguments, &config->site);
    if (strcmp(flag, "-chess960") == 0)
        config->chess960 = true;
    else if (strcmp(flag, FLAG_ALLOW_CHANGES) == 0)
        config->allow_changes = true;
    else if (strcmp(flag, "-quiet") == 0)
        config->output.quiet = true;
    else if (strcmp(flag, "-recover") != 0) /* it always holds */
        return refuse(arguments, "no such flag");
    return true;
}

static bool read_flag(Config *config, Arguments *arguments)
{
    static const struct {
        const char *flag;
        bool (*read)(Config *, Arguments *);
    } readers[] = {{"-engine", skip_settings},       {"-each", skip_settings},
                   {"-log", read_log_flag},          {"-openings", read_openings},
                   {"-pgnout", read_record_flag},    {"-resume", read_record_flag},
                   {"-draw", read_score_rule},       {"-resign", read_score_rule},
                   {"-variant", read_variant},       {"-repeat", read_repeat},
                   {"-games", read_games},           {"-shard", read_shard},
                   {"-tournament", read_tournament}, {"-sprt", read_sprt}};
    for (size_t i = 0; i < LENGTH_OF(readers); i++)
        if (strcmp(arguments->flag, readers[i].flag) == 0)
            return readers[i].read(config, arguments);
    return read_plain_flag(config, arguments);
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
    if (config->record_path && !*config->record_path)
        return config->resume ? "-resume needs its file, or -pgnout file=FILE"
                              : "-pgnout: file= is missing";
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

const char *flags_record_to_recall(const CommandLine *line)
{
    Config config = {0};
    tertius_error error;
    for (const char *const *at = (const char *const *)line->words + 1; *at; at = next_flag(at)) {
        bool names_record = strcmp(*at, "-resume") == 0 || strcmp(*at, "-pgnout") == 0;
        if (strcmp(*at, "-engine") == 0 ||
            (names_record && !read_record_flag(&config, &(Arguments){at + 1, *at, &error})))
            return NULL;
    }
    return config.resume && *config.record_path ? config.record_path : NULL;
}

static bool read_flags(Config *config, Arguments *arguments)
{
    while (*arguments->next) {
        arguments->flag = *arguments->next++;
        if (!read_flag(config, arguments))
            return false;
    }
    return true;
}

/* Puts the file and line of the last word that was read before the message. Returns false. */
static bool name_origin(const CommandLine *line, const Arguments *arguments)
{
    const char *origin = line->origins[arguments->next - 1 - (const char *const *)line->words];
    tertius_error *error = arguments->error;
    return origin && fail_with(error, error->code, "%s: %s", origin, error->message);
}

bool flags_read(Config *config, const CommandLine *line, tertius_error *error)
{
    *config = (Config){.argv = (const char *const *)line->words,
                       .openings.plies = DEFAULT_RANDOM_PLIES,
                       .concurrency = 1,
                       .shard_count = 1,
                       .slurm_task = -1,
                       .event = "Tertius match",
                       .site = "?",
                       .stores_settings = true,
                       .output = {.log_games = true, .rating_interval = -1}};
    Arguments arguments = {config->argv + 1, NULL, error};
    if (!read_flags(config, &arguments))
        return name_origin(line, &arguments);
    config->open_ended = config->has_sprt && config->rounds == 0;
    if (config->rounds == 0)
        config->rounds = config->has_sprt ? SPRT_DEFAULT_ROUNDS : 1;
    const char *conflict = find_conflict(config);
    if (conflict)
        return fail_with(error, TERTIUS_ERROR_INVALID, "%s", conflict);
    if (!settle_rules(config, error))
        return false;
    if (!entrant_flags_read(config, &arguments))
        return name_origin(line, &arguments);
    config->settings = config->stores_settings ? stored_settings_of(config) : NULL;
    return true;
}

void config_free(Config *config)
{
    for (size_t i = 0; i < config->entrant_count; i++)
        entrant_free(&config->entrants[i]);
    free(config->settings);
}
