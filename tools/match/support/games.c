#include "match/support/games.h"

#include "match/support/allocate.h"
#include "match/support/output.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

Reading games_read(FILE *file, const char *path, const Visitor *visitor)
{
    Reading reading = {0};
    tertius_reader *reader = must_have(tertius_reader_from_file(file, NULL));
    tertius_reader_set_rules(reader, visitor->variant, visitor->chess960, NULL);
    while (!reading.stopped) {
        tertius_record *record = NULL;
        tertius_error error = {0};
        tertius_read_status status = tertius_reader_next(reader, &record, &error);
        reading.whole_bytes = tertius_reader_offset(reader);
        if (status == TERTIUS_READ_CUT_OFF)
            reading.cut_line = tertius_reader_line(reader);
        if (status == TERTIUS_READ_END || status == TERTIUS_READ_CUT_OFF)
            break;
        if (!record || !visitor->visit(visitor->user, record, &error)) {
            complain("%s:%" PRIu64 ": %s", path, tertius_reader_line(reader), error.message);
            reading.failed = true;
            reading.stopped = status != TERTIUS_READ_BAD || !visitor->past_bad_games;
        }
        tertius_record_free(record);
    }
    tertius_reader_free(reader);
    return reading;
}

typedef struct Filter {
    Visitor inner;
    uint64_t unfinished;
} Filter;

static bool visit_if_finished(void *user, const tertius_record *record, tertius_error *error)
{
    Filter *filter = user;
    int half_points[TERTIUS_PLAYERS];
    if (tertius_record_result(record, half_points))
        return filter->inner.visit(filter->inner.user, record, error);
    filter->unfinished++;
    return true;
}

static Reading read_path(const char *path, Visitor visitor)
{
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (!file) {
        complain("cannot read %s: %s", path, strerror(errno));
        return (Reading){.failed = true, .stopped = true};
    }
    Filter filter = {visitor, 0};
    Reading reading =
        games_read(file, path,
                   &(Visitor){.visit = visit_if_finished, .user = &filter, .past_bad_games = true});
    if (reading.cut_line)
        complain("%s:%" PRIu64 ": the last game is cut off, and is left out", path,
                 reading.cut_line);
    if (filter.unfinished)
        complain("%s: games with no result, left out: %" PRIu64, path, filter.unfinished);
    if (file != stdin)
        fclose(file);
    return reading;
}

Reading games_read_finished(const char *const *paths, size_t count, Visitor visitor)
{
    Reading all = {0};
    for (size_t i = 0; i < count && !all.stopped; i++) {
        Reading reading = read_path(paths[i], visitor);
        all.failed |= reading.failed;
        all.stopped = reading.stopped;
    }
    return all;
}
