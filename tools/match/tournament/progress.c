#include "match/tournament/progress.h"

#include "match/game/clock.h"
#include "match/stats/table.h"
#include "match/support/allocate.h"
#include "match/support/output.h"
#include "match/support/tags.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define WRAP_OFF "\033[?7l"
#define WRAP_ON "\033[?7h"

enum { PLAIN_STANDINGS_INTERVAL = 30 * SECOND, LINE_SIZE = 2048 };

bool progress_open(Progress *progress, const OutputConfig *config)
{
    const char *log_path = config->log_path;
    const char *terminal = getenv("TERM");
    *progress = (Progress){.config = config,
                           .terminal = !config->quiet && isatty(STDOUT_FILENO) &&
                                       !(terminal && strcmp(terminal, "dumb") == 0),
                           .started = deadline_now()};
    if (!log_path)
        return true;
    progress->log = fopen(log_path, "ae");
    if (progress->log)
        setvbuf(progress->log, NULL, _IOLBF, BUFSIZ);
    else
        complain("cannot write %s: %s", log_path, strerror(errno));
    return progress->log != NULL;
}

void progress_close(Progress *progress)
{
    if (!progress->log)
        return;
    if (ferror(progress->log))
        complain("some of the log could not be written");
    fclose(progress->log);
}

void progress_start(Progress *progress)
{
    progress->started = progress->shown = deadline_now();
    progress->done_at_start = progress->done_when_shown = progress->done;
}

static void erase(Progress *progress)
{
    if (progress->lines_drawn > 0)
        printf("\r\033[%dA\033[J", progress->lines_drawn);
    progress->lines_drawn = 0;
}

static void print_line(FILE *out, const char *line)
{
    if (!out)
        return;
    flockfile(out);
    print_padded(out, line, 0);
    fputc('\n', out);
    fflush(out);
    funlockfile(out);
}

void progress_note(Progress *progress, const char *format, ...)
{
    char line[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    erase(progress);
    print_line(stdout, line);
    print_line(progress->log, line);
}

static bool is_forfeit(const tertius_record *record, size_t ply)
{
    const char *comment = tertius_record_comment(record, ply);
    return tertius_record_move(record, ply) == TERTIUS_RESIGN && comment &&
           strcmp(comment, ADJUDICATION) != 0;
}

void progress_game(Progress *progress, const tertius_record *record)
{
    const char *ending = tertius_record_tag(record, "Termination");
    char line[LINE_SIZE];
    snprintf(line, sizeof line, "Game %" PRId64 "/%" PRId64 ", round %s: %s, %s, %s: %s %s",
             progress->done, progress->total, tertius_record_tag(record, "Round"),
             tertius_record_tag(record, "White"), tertius_record_tag(record, "Red"),
             tertius_record_tag(record, "Black"), tertius_record_tag(record, "Result"),
             ending ? ending : "");
    print_line(progress->terminal || progress->config->quiet ? NULL : stdout, line);
    print_line(progress->config->log_games ? progress->log : NULL, line);
    for (size_t i = 0; i < tertius_record_length(record); i++)
        if (is_forfeit(record, i))
            progress_note(progress, "Round %s: %s", tertius_record_tag(record, "Round"),
                          tertius_record_comment(record, i));
}

static void print_duration(FILE *out, double microseconds)
{
    int64_t seconds = (int64_t)(microseconds / SECOND);
    fprintf(out, "%" PRId64 ":%02d:%02d", seconds / 3600, (int)(seconds / 60 % 60),
            (int)(seconds % 60));
}

static int print_status(FILE *out, const Progress *progress, const Standings *standings,
                        size_t most)
{
    double elapsed = (double)(deadline_now() - progress->started);
    int64_t played = progress->done - progress->done_at_start;
    flockfile(out);
    fprintf(out, "%" PRId64 " of %" PRId64 " games done in ", progress->done, progress->total);
    print_duration(out, elapsed);
    if (played > 0) {
        fputs(standings->sprt ? ", time left at most " : ", time left ", out);
        print_duration(out, elapsed / (double)played * (double)(progress->total - progress->done));
    }
    fputc('\n', out);
    int lines = 1 + (standings->games > 0 ? table_print_ranking(out, standings, most) : 0);
    funlockfile(out);
    return lines;
}

/* The lines must neither wrap nor scroll away, or they could not be erased. */
static void redraw(Progress *progress, const Standings *standings)
{
    enum { OTHER_LINES = 5, USUAL_ROWS = 24 };
    struct winsize size = {0};
    int rows =
        ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row ? size.ws_row : USUAL_ROWS;
    erase(progress);
    fputs(WRAP_OFF, stdout);
    progress->lines_drawn = print_status(stdout, progress, standings,
                                         rows > OTHER_LINES ? (size_t)(rows - OTHER_LINES) : 1);
    fputs(WRAP_ON, stdout);
}

bool progress_standings_are_due(const Progress *progress)
{
    int64_t interval = progress->config->rating_interval,
            games = progress->done - progress->done_when_shown;
    if (interval >= 0)
        return interval > 0 && games >= interval;
    return !progress->config->quiet && games > 0 &&
           deadline_now() - progress->shown >= PLAIN_STANDINGS_INTERVAL;
}

void progress_update(Progress *progress, const Standings *standings)
{
    bool plain_due = progress_standings_are_due(progress);
    if (progress->terminal)
        redraw(progress, standings);
    else
        print_status(stdout, progress, standings, SIZE_MAX);
    if (plain_due && progress->log)
        print_status(progress->log, progress, standings, SIZE_MAX);
    if (plain_due) {
        progress->shown = deadline_now();
        progress->done_when_shown = progress->done;
    }
    fflush(stdout);
}

void progress_finish(Progress *progress, const Standings *standings)
{
    erase(progress);
    putchar('\n');
    table_print_all(stdout, standings);
    fflush(stdout);
    if (progress->log)
        table_print_all(progress->log, standings);
}

void progress_trace(Progress *progress, const char *engine, ProcessStream stream, const char *line)
{
    static const char arrows[] = {
        [PROCESS_SENT] = '<', [PROCESS_RECEIVED] = '>', [PROCESS_STDERR] = '!'};
    char *text = format_text("%s %c %s", engine, arrows[stream], line);
    print_line(progress->log, text);
    free(text);
}
