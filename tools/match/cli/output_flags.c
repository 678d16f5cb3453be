#include "match/cli/output_flags.h"

#include <string.h>

static bool read_record_setting(Config *config, Arguments *arguments, Setting setting, bool *named)
{
    int notation = 0;
    if (setting_is(setting, "notation")) {
        bool read = read_choice(arguments, setting, NOTATION_NAMES, &notation);
        config->notation = read ? (Notation)notation : NOTATION_SAN;
        return read;
    }
    if (setting_is(setting, "settings"))
        return read_switch(arguments, setting, &config->stores_settings);
    if (setting.value && !setting_is(setting, "file"))
        return refuse_setting(arguments, setting, "file= notation= settings=");
    if (!setting.value && *named)
        return refuse(arguments, "'%.60s' would be a second file", setting.text);
    *named = true;
    config->record_path = setting.value ? setting.value : setting.text;
    return true;
}

bool read_record_flag(Config *config, Arguments *arguments)
{
    bool named = false;
    config->resume |= strcmp(arguments->flag, "-resume") == 0;
    if (!config->record_path)
        config->record_path = "";
    for (Setting setting; take_setting(arguments, &setting);)
        if (!read_record_setting(config, arguments, setting, &named))
            return false;
    return true;
}

static bool read_log_level(OutputConfig *output, Arguments *arguments, Setting setting)
{
    enum { TRACE, INFO };
    static const char *const levels[] = {
        [TRACE] = "trace", [INFO] = "info", "warn", "err", "fatal", NULL};
    int level = 0;
    if (!read_choice(arguments, setting, levels, &level))
        return false;
    output->log_engines |= level == TRACE;
    output->log_games = level <= INFO;
    return true;
}

static bool read_log_setting(OutputConfig *output, Arguments *arguments, Setting setting)
{
    bool realtime = true; /* it always is */
    if (setting_is(setting, "engine"))
        return read_switch(arguments, setting, &output->log_engines);
    if (setting_is(setting, "level"))
        return read_log_level(output, arguments, setting);
    if (setting_is(setting, "realtime"))
        return read_switch(arguments, setting, &realtime);
    if (!setting_is(setting, "file"))
        return refuse_setting(arguments, setting, "file= engine= level=");
    output->log_path = setting.value;
    return true;
}

bool read_log_flag(Config *config, Arguments *arguments)
{
    for (Setting setting; take_setting(arguments, &setting);)
        if (!read_log_setting(&config->output, arguments, setting))
            return false;
    return config->output.log_path || refuse(arguments, "file= is missing");
}
