#include "common/uci.h"

#include "support/integer.h"

#include <string.h>
#include <strings.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

static bool is_blank(char c)
{
    return (unsigned char)c <= ' ';
}

UciText uci_text(const char *string)
{
    return (UciText){string, strlen(string)};
}

UciText uci_next_word(UciText *rest)
{
    if (rest->length == 0)
        return *rest;
    const char *at = rest->start, *end = at + rest->length;
    while (at < end && is_blank(*at))
        at++;
    const char *start = at;
    while (at < end && !is_blank(*at))
        at++;
    *rest = (UciText){at, (size_t)(end - at)};
    return (UciText){start, (size_t)(at - start)};
}

bool uci_text_is(UciText text, const char *string)
{
    return text.length == strlen(string) &&
           (text.length == 0 || memcmp(text.start, string, text.length) == 0);
}

bool uci_text_is_any_case(UciText text, const char *string)
{
    return text.length == strlen(string) &&
           (text.length == 0 || strncasecmp(text.start, string, text.length) == 0);
}

bool uci_text_copy(UciText text, char *buffer, size_t size)
{
    if (size == 0)
        return false;
    size_t length = text.length < size ? text.length : size - 1;
    if (length > 0)
        memcpy(buffer, text.start, length);
    buffer[length] = '\0';
    return length == text.length;
}

static bool take_word(UciText *rest, const char *word)
{
    UciText after = *rest;
    if (!uci_text_is(uci_next_word(&after), word))
        return false;
    *rest = after;
    return true;
}

static bool is_one_of(UciText word, const char *const *words)
{
    while (words && *words)
        if (uci_text_is(word, *words++))
            return true;
    return false;
}

/* As UCI says, unknown words before a line's first command are skipped. */
static bool take_command(UciText *rest, const char *command)
{
    static const char *const commands[] = {"id",   "uciok",    "readyok",        "option",
                                           "info", "bestmove", "copyprotection", "registration",
                                           NULL};
    for (UciText word; (word = uci_next_word(rest)).length > 0;)
        if (uci_text_is(word, command) || is_one_of(word, commands))
            return uci_text_is(word, command);
    return false;
}

bool uci_line_is(const char *line, const char *word)
{
    UciText rest = uci_text(line);
    return take_command(&rest, word);
}

/* Takes the words before the first of `stops`, which may be NULL. */
static UciText take_until(UciText *rest, const char *const *stops)
{
    UciText taken = {rest->start, 0};
    for (;;) {
        UciText after = *rest, word = uci_next_word(&after);
        if (word.length == 0 || is_one_of(word, stops))
            return taken;
        if (taken.length == 0)
            taken.start = word.start;
        taken.length = (size_t)(word.start - taken.start) + word.length;
        *rest = after;
    }
}

static int64_t parse_number(UciText word)
{
    int64_t value = UCI_ABSENT;
    parse_integer_span(word.start, word.length, -INT64_MAX, INT64_MAX, &value);
    return value;
}

static int64_t take_number(UciText *rest)
{
    UciText after = *rest;
    int64_t value = parse_number(uci_next_word(&after));
    if (value != UCI_ABSENT)
        *rest = after;
    return value;
}

static int64_t *number_field(UciInfo *info, UciText word)
{
    static const char *const names[] = {"depth",    "seldepth", "multipv", "nodes", "nps",
                                        "hashfull", "time",     "cp",      "mate"};
    int64_t *fields[] = {&info->depth,    &info->seldepth, &info->multipv, &info->nodes, &info->nps,
                         &info->hashfull, &info->time_ms,  &info->cp,      &info->mate};
    for (size_t i = 0; i < COUNT(names); i++)
        if (uci_text_is(word, names[i]))
            return fields[i];
    return NULL;
}

bool uci_parse_info(const char *line, UciInfo *info)
{
    static const char *const after_pv[] = {
        "depth",  "seldepth", "multipv", "nodes",    "nps",     "hashfull",       "time", "score",
        "points", "string",   "tbhits",  "currmove", "cpuload", "currmovenumber", NULL};
    UciText rest = uci_text(line);
    if (!take_command(&rest, "info"))
        return false;
    *info = (UciInfo){.points = {UCI_ABSENT, UCI_ABSENT, UCI_ABSENT}};
    info->depth = info->seldepth = info->multipv = info->nodes = info->nps = UCI_ABSENT;
    info->hashfull = info->time_ms = info->cp = info->mate = UCI_ABSENT;
    for (UciText word; (word = uci_next_word(&rest)).length > 0;) {
        int64_t *field = number_field(info, word);
        if (field)
            *field = take_number(&rest);
        else if (uci_text_is(word, "pv"))
            info->pv = take_until(&rest, after_pv);
        else if (uci_text_is(word, "string"))
            info->string = take_until(&rest, NULL);
        else if (uci_text_is(word, "lowerbound") || uci_text_is(word, "upperbound"))
            info->bound = true;
        else if (uci_text_is(word, "points"))
            for (size_t i = 0; i < COUNT(info->points); i++)
                info->points[i] = take_number(&rest);
    }
    return true;
}

bool uci_parse_bestmove(const char *line, UciBestMove *best)
{
    UciText rest = uci_text(line);
    if (!take_command(&rest, "bestmove"))
        return false;
    *best = (UciBestMove){.move = uci_next_word(&rest)};
    if (take_word(&rest, "ponder"))
        best->ponder = take_until(&rest, NULL);
    return true;
}

static bool parse_option_type(UciText word, UciOptionType *type)
{
    static const char *const names[] = {[UCI_CHECK] = "check",
                                        [UCI_SPIN] = "spin",
                                        [UCI_COMBO] = "combo",
                                        [UCI_BUTTON] = "button",
                                        [UCI_STRING] = "string"};
    for (size_t i = 0; i < COUNT(names); i++) {
        if (uci_text_is(word, names[i])) {
            *type = (UciOptionType)i;
            return true;
        }
    }
    return false;
}

bool uci_parse_option(const char *line, UciOption *option)
{
    static const char *const after_name[] = {"type", NULL};
    static const char *const after_default[] = {"min", "max", "var", NULL};
    UciText rest = uci_text(line);
    if (!take_command(&rest, "option") || !take_word(&rest, "name"))
        return false;
    *option =
        (UciOption){.name = take_until(&rest, after_name), .min = UCI_ABSENT, .max = UCI_ABSENT};
    if (option->name.length == 0 || !take_word(&rest, "type") ||
        !parse_option_type(uci_next_word(&rest), &option->type))
        return false;
    do {
        if (take_word(&rest, "default"))
            option->default_value =
                take_until(&rest, option->type == UCI_STRING ? NULL : after_default);
        else if (take_word(&rest, "min"))
            option->min = take_number(&rest);
        else if (take_word(&rest, "max"))
            option->max = take_number(&rest);
        else if (take_word(&rest, "var"))
            option->choices = take_until(&rest, NULL);
        else
            uci_next_word(&rest);
    } while (rest.length > 0);
    return true;
}

bool uci_parse_id(const char *line, const char *field, UciText *value)
{
    UciText rest = uci_text(line);
    if (!take_command(&rest, "id") || !take_word(&rest, field))
        return false;
    *value = take_until(&rest, NULL);
    return true;
}

UciText uci_next_choice(UciText *choices)
{
    static const char *const separator[] = {"var", NULL};
    while (take_word(choices, "var"))
        continue;
    return take_until(choices, separator);
}

static bool offers_choice(UciText choices, const char *value)
{
    for (UciText choice; (choice = uci_next_choice(&choices)).length > 0;)
        if (uci_text_is_any_case(choice, value))
            return true;
    return false;
}

static bool is_in_range(const UciOption *option, int64_t number)
{
    return number != UCI_ABSENT && number >= option->min &&
           (option->max == UCI_ABSENT || number <= option->max);
}

static bool is_boolean(const char *value)
{
    return strcasecmp(value, "true") == 0 || strcasecmp(value, "false") == 0;
}

bool uci_option_accepts(const UciOption *option, const char *value)
{
    if (!value)
        return option->type == UCI_BUTTON;
    switch (option->type) {
    case UCI_CHECK:
        return is_boolean(value);
    case UCI_BUTTON:
        return !*value || is_boolean(value);
    case UCI_SPIN:
        return is_in_range(option, parse_number(uci_text(value)));
    case UCI_COMBO:
        return offers_choice(option->choices, value);
    default:
        return !strpbrk(value, "\r\n");
    }
}
