/* Walks a command line of flags, each followed by a value or by KEY=VALUE settings. */
#ifndef TERTIUS_MATCH_ARGUMENTS_H
#define TERTIUS_MATCH_ARGUMENTS_H

#include <tertius/base.h>

typedef struct Arguments {
    const char *const *next; /* ends in NULL */
    const char *flag;        /* the one being read, for messages */
    tertius_error *error;
} Arguments;

typedef struct Setting {
    const char *text;  /* all of it */
    const char *value; /* after the first '=', or NULL */
} Setting;

/* Takes the next argument unless it is a flag. */
bool take_setting(Arguments *arguments, Setting *setting);
bool setting_is(Setting setting, const char *key);

/* These return false with the error set. */
bool refuse(Arguments *arguments, const char *format, ...) __attribute__((format(printf, 2, 3)));
bool refuse_setting(Arguments *arguments, Setting setting, const char *known_keys);
bool take_value(Arguments *arguments, const char **value);
bool take_integer(Arguments *arguments, int64_t min, int64_t max, int64_t *number);
bool read_integer(Arguments *arguments, Setting setting, int64_t min, int64_t max, int64_t *number);
bool read_decimal(Arguments *arguments, Setting setting, double min, double max, double *number);

/* Sets `is_second` for the second word, and refuses any third. */
bool read_either(Arguments *arguments, Setting setting, const char *first, const char *second,
                 bool *is_second);

/* Takes true, false, on and off. */
bool read_switch(Arguments *arguments, Setting setting, bool *on);

/* `names` ends in NULL. */
bool read_choice(Arguments *arguments, Setting setting, const char *const *names, int *choice);

#endif
