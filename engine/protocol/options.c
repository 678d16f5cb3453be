#include "options.h"

#include "words.h"

#include <inttypes.h>
#include <string.h>

enum { MAX_OPTION_NAME = 127, MAX_OPTION_VALUE = 4096 };

static void list_engine_option(Output *out, const tertius_option *option)
{
    static const char *const TYPE_NAMES[] = {[TERTIUS_OPTION_CHECK] = "check",
                                             [TERTIUS_OPTION_SPIN] = "spin",
                                             [TERTIUS_OPTION_COMBO] = "combo",
                                             [TERTIUS_OPTION_BUTTON] = "button",
                                             [TERTIUS_OPTION_STRING] = "string"};
    output_add(out, "option name %s type %s", option->name, TYPE_NAMES[option->type]);
    if (option->default_value)
        output_add(out, " default %s", *option->default_value ? option->default_value : "<empty>");
    if (option->type == TERTIUS_OPTION_SPIN)
        output_add(out, " min %" PRId64 " max %" PRId64, option->min, option->max);
    if (option->type == TERTIUS_OPTION_COMBO)
        for (const char *const *choice = option->choices; *choice; choice++)
            output_add(out, " var %s", *choice);
    output_end_line(out);
}

void list_options(Output *out)
{
    for (size_t i = 0; tertius_option_at(i); i++)
        list_engine_option(out, tertius_option_at(i));
    output_line(out, "option name Ponder type check default false");
    output_add(out, "option name UCI_Variant type combo default %s", tertius_variant_name(0));
    for (size_t i = 0; tertius_variant_name(i); i++)
        output_add(out, " var %s", tertius_variant_name(i));
    output_end_line(out);
    output_line(out, "option name UCI_Chess960 type check default false");
    output_line(out, "option name UCI_ShowPoints type check default false");
}

static bool read_check(Output *out, Word name, Word value, bool *flag)
{
    if (!word_is(value, "true") && !word_is(value, "false"))
        return output_error(out, SESSION_FAILED, "%.*s is true or false, not '%.*s'", QUOTED(name),
                            QUOTED(value));
    *flag = word_is(value, "true");
    return true;
}

static void set_variant(Context *self, Word value)
{
    for (size_t i = 0; tertius_variant_name(i); i++) {
        if (word_is(value, tertius_variant_name(i))) {
            game_set_variant(&self->game, tertius_variant_name(i));
            return;
        }
    }
    output_error(&self->out, SESSION_FAILED, "UCI_Variant has no rule set '%.*s'; uci lists them",
                 QUOTED(value));
}

static void set_engine_option(Context *self, Word name, Word value)
{
    char name_text[MAX_OPTION_NAME + 1];
    char value_text[MAX_OPTION_VALUE + 1];
    tertius_error error;
    if (!word_copy(name, name_text, sizeof name_text))
        output_error(&self->out, SESSION_FAILED, "there is no option '%.*s'", QUOTED(name));
    else if (!word_copy(value, value_text, sizeof value_text))
        output_error(&self->out, SESSION_FAILED, "the value for %s is longer than %d bytes",
                     name_text, MAX_OPTION_VALUE);
    else if (!tertius_engine_set_option(self->engine, name_text, value_text, &error))
        output_error(&self->out, SESSION_FAILED, "%s", error.message);
}

void run_setoption(Context *self, const char *arguments)
{
    bool named = take_keyword(&arguments, "name");
    Word name = take_words_until(&arguments, "value");
    take_keyword(&arguments, "value");
    Word value = {arguments, strlen(arguments)};
    bool chess960 = false;

    if (!named || name.length == 0)
        output_error(&self->out, SESSION_WRONG_CALL, "setoption needs 'name N [value V]'");
    else if (word_is(name, "Ponder"))
        read_check(&self->out, name, value, &self->ponder);
    else if (word_is(name, "UCI_ShowPoints"))
        read_check(&self->out, name, value, &self->show_points);
    else if (word_is(name, "UCI_Variant"))
        set_variant(self, value);
    else if (!word_is(name, "UCI_Chess960"))
        set_engine_option(self, name, value);
    else if (read_check(&self->out, name, value, &chess960))
        game_set_chess960(&self->game, chess960);
}
