#include "match/support/arguments.h"

#include "common/failure.h"
#include "support/integer.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

bool take_setting(Arguments *arguments, Setting *setting)
{
    const char *text = *arguments->next;
    if (!text || text[0] == '-')
        return false;
    const char *equals = strchr(text, '=');
    *setting = (Setting){text, equals ? equals + 1 : NULL};
    arguments->next++;
    return true;
}

bool setting_is(Setting setting, const char *key)
{
    size_t length = strlen(key);
    return strncmp(setting.text, key, length) == 0 && setting.text[length] == '=';
}

bool refuse(Arguments *arguments, const char *format, ...)
{
    char cause[sizeof arguments->error->message];
    va_list values;
    va_start(values, format);
    vsnprintf(cause, sizeof cause, format, values);
    va_end(values);
    return fail_with(arguments->error, TERTIUS_ERROR_SYNTAX, "%s: %s", arguments->flag, cause);
}

bool refuse_setting(Arguments *arguments, Setting setting, const char *known_keys)
{
    return refuse(arguments, "'%.60s' is not one of %s", setting.text, known_keys);
}

bool take_value(Arguments *arguments, const char **value)
{
    if (!*arguments->next)
        return refuse(arguments, "a value is missing");
    *value = *arguments->next++;
    return true;
}

bool take_integer(Arguments *arguments, int64_t min, int64_t max, int64_t *number)
{
    const char *text = "";
    return take_value(arguments, &text) &&
           read_integer(arguments, (Setting){text, text}, min, max, number);
}

bool read_integer(Arguments *arguments, Setting setting, int64_t min, int64_t max, int64_t *number)
{
    if (parse_integer(setting.value, min, max, number))
        return true;
    return refuse(arguments, "'%.60s' needs a whole number from %" PRId64 " to %" PRId64,
                  setting.text, min, max);
}

bool read_decimal(Arguments *arguments, Setting setting, double min, double max, double *number)
{
    char *end = NULL;
    *number = strtod(setting.value, &end);
    if (end != setting.value && *end == '\0' && *number >= min && *number <= max)
        return true;
    return refuse(arguments, "'%.60s' needs a number from %g to %g", setting.text, min, max);
}

bool read_either(Arguments *arguments, Setting setting, const char *first, const char *second,
                 bool *is_second)
{
    *is_second = strcasecmp(setting.value, second) == 0;
    return *is_second || strcasecmp(setting.value, first) == 0 ||
           refuse(arguments, "'%.60s' is neither %s nor %s", setting.text, first, second);
}

bool read_switch(Arguments *arguments, Setting setting, bool *on)
{
    *on = strcasecmp(setting.value, "on") == 0;
    return *on || strcasecmp(setting.value, "off") == 0 ||
           read_either(arguments, setting, "false", "true", on);
}

bool read_choice(Arguments *arguments, Setting setting, const char *const *names, int *choice)
{
    char list[sizeof arguments->error->message] = "";
    for (*choice = 0; names[*choice]; ++*choice) {
        if (strcasecmp(setting.value, names[*choice]) == 0)
            return true;
        snprintf(list + strlen(list), sizeof list - strlen(list), " %s", names[*choice]);
    }
    return refuse(arguments, "'%.60s' is not one of%s", setting.text, list);
}
