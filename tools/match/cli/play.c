/* The main command: gathers a tournament's settings, and runs it. */
#include "match/cli/commands.h"
#include "match/cli/config_file.h"
#include "match/cli/flags.h"
#include "match/cli/run.h"
#include "match/cli/stored_settings.h"
#include "match/support/output.h"

#include <stdlib.h>
#include <string.h>

static int play(const CommandLine *line)
{
    Config config;
    tertius_error error;
    int status = !flags_read(&config, line, &error) ? wrong_call(error.message)
                 : run_tournament(&config)          ? EXIT_SUCCESS
                                                    : EXIT_FAILURE;
    config_free(&config);
    return status;
}

static int play_with_stored_settings(const CommandLine *given, const char *record_path)
{
    CommandLine line = {0};
    command_line_add(&line, given->words[0], NULL);
    bool recalled = stored_settings_read(&line, record_path);
    for (size_t i = 1; i < given->count; i++)
        command_line_add(&line, given->words[i], given->origins[i]);
    int status = recalled ? play(&line) : EXIT_FAILURE;
    command_line_free(&line);
    return status;
}

/* What is typed comes after the files of -config, and so overrides them. */
static bool gather_arguments(CommandLine *line, const char *const *argv, tertius_error *error)
{
    command_line_add(line, argv[0], NULL);
    for (const char *const *at = argv + 1; *at; at = next_flag(at))
        if (strcmp(*at, "-config") == 0 &&
            !config_file_read(line, &(Arguments){at + 1, *at, error}))
            return false;
    for (const char *const *at = argv + 1; *at; at = next_flag(at))
        for (const char *const *word = at, *const *end = next_flag(at); word < end; word++)
            if (strcmp(*at, "-config") != 0)
                command_line_add(line, *word, NULL);
    return true;
}

int command_play(const char *const *argv)
{
    CommandLine line = {0};
    tertius_error error;
    bool gathered = gather_arguments(&line, argv, &error);
    const char *record_path = gathered ? flags_record_to_recall(&line) : NULL;
    int status = !gathered     ? wrong_call(error.message)
                 : record_path ? play_with_stored_settings(&line, record_path)
                               : play(&line);
    command_line_free(&line);
    return status;
}
