#include "api/options.h"

#include <stdio.h>

#include "search/persona.h"
#include "search/pool.h"
#include "support/ascii.h"
#include "support/error.h"
#include "support/integer.h"

typedef struct Option {
    tertius_option description;
    size_t setting; /* an offset into Settings; a button or a string has none */
    Effect effect;
} Option;

static const char *const TRUTHS[] = {"false", "true", NULL};
static const char *const ALGORITHMS[] = {[AUTO] = "auto", [MCTS] = "mcts", [PARANOID] = "paranoid",
                                         [MAXN] = "maxn", [BRS] = "brs",   NULL};
static const char *const STYLES[] = {
    [BALANCED] = "balanced", [AGGRESSIVE] = "aggressive", [CAUTIOUS] = "cautious", NULL};

#define SPIN(name, value, low, high)                                                               \
    {                                                                                              \
        name, TERTIUS_OPTION_SPIN, #value, low, high, NULL                                         \
    }
#define CHECK(name, value)                                                                         \
    {                                                                                              \
        name, TERTIUS_OPTION_CHECK, #value, 0, 0, NULL                                             \
    }
#define COMBO(name, value, choices)                                                                \
    {                                                                                              \
        name, TERTIUS_OPTION_COMBO, value, 0, 0, choices                                           \
    }
#define BUTTON(name)                                                                               \
    {                                                                                              \
        name, TERTIUS_OPTION_BUTTON, NULL, 0, 0, NULL                                              \
    }
#define SETTING(member) offsetof(Settings, member)
#define TUNING_OPTION(name, value, least, most)                                                    \
    {SPIN("Tune " #name, value, least, most), SETTING(parameters.name), NO_EFFECT},

static const Option OPTIONS[] = {
    {SPIN("Threads", 1, 1, MAX_THREADS), SETTING(threads), RESIZES_POOL},
    {SPIN("Hash", 16, 1, 1048576), SETTING(hash_mib), RESIZES_HASH},
    {BUTTON("Clear Hash"), 0, CLEARS_HASH},
    {SPIN("MultiPV", 1, 1, 256), SETTING(multi_pv), NO_EFFECT},
    {SPIN("Move Overhead", 10, 0, 5000), SETTING(move_overhead_ms), NO_EFFECT},
    {COMBO("Algorithm", "auto", ALGORITHMS), SETTING(algorithm), NO_EFFECT},
    {CHECK("Selective", true), SETTING(selective), NO_EFFECT},
    {{"EvalFile", TERTIUS_OPTION_STRING, "", 0, 0, NULL}, 0, LOADS_NETWORK},
    {SPIN("OPPS Free", 1, 0, 2), SETTING(opps.free_opponents), NO_EFFECT},
    {SPIN("OPPS Wide", 1536, 1, MAX_MOVES), SETTING(opps.wide), NO_EFFECT},
    {SPIN("OPPS Narrow", 1, 1, MAX_MOVES), SETTING(opps.narrow), NO_EFFECT},
    {SPIN("Skill Level", 20, 0, FULL_SKILL), SETTING(skill_level), NO_EFFECT},
    {COMBO("Style", "balanced", STYLES), SETTING(style), NO_EFFECT},
    {CHECK("Ambition", true), SETTING(ambition), NO_EFFECT},
    {SPIN("Seed", 0, 0, INT32_MAX), SETTING(seed), NO_EFFECT},
    {CHECK("Perft Hash", false), SETTING(perft_hash), NO_EFFECT},
#ifdef TERTIUS_TUNING
    PARAMETER_LIST(TUNING_OPTION)
#endif
};

static bool read_number(const tertius_option *option, const char *text, int *value,
                        tertius_error *error)
{
    int64_t number;
    if (!parse_integer(text, option->min, option->max, &number))
        return fail(error, TERTIUS_ERROR_INVALID,
                    "%s takes a whole number from %d to %d, not '%.40s'", option->name,
                    (int)option->min, (int)option->max, text);
    *value = (int)number;
    return true;
}

static bool read_choice(const tertius_option *option, const char *text, int *value,
                        tertius_error *error)
{
    const char *const *choices = option->choices ? option->choices : TRUTHS;
    char listed[80] = "";
    for (int i = 0, length = 0; choices[i]; i++) {
        if (ascii_same(text, choices[i])) {
            *value = i;
            return true;
        }
        const char *separator = choices[i + 1] ? ", " : " or ";
        length += snprintf(listed + length, sizeof listed - (size_t)length, "%s%s",
                           i ? separator : "", choices[i]);
    }
    return fail(error, TERTIUS_ERROR_INVALID, "%s takes %s, not '%.40s'", option->name, listed,
                text);
}

static bool has_setting(const tertius_option *option)
{
    return option->type != TERTIUS_OPTION_BUTTON && option->type != TERTIUS_OPTION_STRING;
}

static bool read_value(const tertius_option *option, const char *text, int *value,
                       tertius_error *error)
{
    if (!has_setting(option))
        return true;
    if (!text || !*text)
        return fail(error, TERTIUS_ERROR_INVALID, "%s needs a value", option->name);
    return (option->type == TERTIUS_OPTION_SPIN ? read_number : read_choice)(option, text, value,
                                                                             error);
}

static void store(Settings *settings, const Option *option, int value)
{
    if (has_setting(&option->description))
        *(int *)((char *)settings + option->setting) = value;
}

Settings default_settings(void)
{
    Settings settings = {.parameters = DEFAULT_PARAMETERS};
    for (const Option *option = OPTIONS; option < OPTIONS + COUNT_OF(OPTIONS); option++) {
        int value = 0;
        read_value(&option->description, option->description.default_value, &value, NULL);
        store(&settings, option, value);
    }
    return settings;
}

const tertius_option *tertius_option_at(size_t index)
{
    return index < COUNT_OF(OPTIONS) ? &OPTIONS[index].description : NULL;
}

bool read_option(Settings *settings, const char *name, const char *value, Effect *effect,
                 tertius_error *error)
{
    for (const Option *option = OPTIONS; name && option < OPTIONS + COUNT_OF(OPTIONS); option++) {
        if (!ascii_same(name, option->description.name))
            continue;
        int number = 0;
        if (!read_value(&option->description, value, &number, error))
            return false;
        store(settings, option, number);
        *effect = option->effect;
        return true;
    }
    return fail(error, TERTIUS_ERROR_INVALID, "there is no option '%.40s'", name ? name : "");
}
