#include "match/cli/sprt_flag.h"

#include <math.h>
#include <string.h>

enum { MAX_ELO = 1000 };

static bool read_bound(SprtBounds *bounds, Arguments *arguments, Setting setting)
{
    if (setting_is(setting, "elo0"))
        return read_decimal(arguments, setting, -MAX_ELO, MAX_ELO, &bounds->elo0);
    if (setting_is(setting, "elo1"))
        return read_decimal(arguments, setting, -MAX_ELO, MAX_ELO, &bounds->elo1);
    if (setting_is(setting, "alpha"))
        return read_decimal(arguments, setting, 1e-9, 0.49, &bounds->alpha);
    if (setting_is(setting, "beta"))
        return read_decimal(arguments, setting, 1e-9, 0.49, &bounds->beta);
    if (!setting_is(setting, "model"))
        return refuse_setting(arguments, setting, "elo0= elo1= alpha= beta= model=");
    bounds->normalized = strcmp(setting.value, "normalised") == 0;
    return bounds->normalized ||
           read_either(arguments, setting, "logistic", "normalized", &bounds->normalized);
}

/* A file's name may follow the settings, and may hold a '=' after a '/' or a '.'. */
static bool is_setting(const char *text)
{
    return text && text[strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789")] == '=';
}

bool sprt_flag_read(Arguments *arguments, SprtBounds *bounds, const char **engine)
{
    *bounds = (SprtBounds){.elo0 = NAN, .elo1 = NAN, .alpha = 0.05, .beta = 0.05};
    for (Setting setting; is_setting(*arguments->next) && take_setting(arguments, &setting);) {
        if (engine && setting_is(setting, "engine"))
            *engine = setting.value;
        else if (!read_bound(bounds, arguments, setting))
            return false;
    }
    return bounds->elo0 < bounds->elo1 || refuse(arguments, "needs elo0= and a greater elo1=");
}
