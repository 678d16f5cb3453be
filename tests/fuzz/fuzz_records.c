/* The input is a file of game records. Each game that is read must be written so that it reads back
 * the same, and must be fit for tertius-match's standings. */
#include "fuzz.h"

#include "match/stats/results.h"

#include <stdlib.h>
#include <string.h>

static char *written(const tertius_record *record)
{
    size_t size = tertius_record_text(record, NULL, 0) + 1;
    char *text = malloc(size);
    MUST(text && tertius_record_text(record, text, size) == size - 1);
    return text;
}

static void check_round_trip(const tertius_record *record)
{
    char *text = written(record);
    tertius_reader *reader = tertius_reader_from_memory(text, strlen(text), NULL);
    tertius_record *read, *more;
    MUST(tertius_reader_next(reader, &read, NULL) == TERTIUS_READ_GAME);
    MUST(tertius_reader_next(reader, &more, NULL) == TERTIUS_READ_END);
    char *again = written(read);
    MUST(strcmp(text, again) == 0);
    free(again);
    free(text);
    tertius_record_free(read);
    tertius_reader_free(reader);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    tertius_reader *reader = tertius_reader_from_memory((const char *)data, size, NULL);
    Results results = {0};
    for (size_t calls = 0, games = 0;; calls++) {
        MUST(calls <= size); /* or the reader is stuck */
        tertius_record *record;
        tertius_error error = {0};
        tertius_read_status status = tertius_reader_next(reader, &record, &error);
        MUST(status != TERTIUS_READ_FAILED && (status == TERTIUS_READ_GAME) == (record != NULL));
        if (status == TERTIUS_READ_END)
            break;
        if (!record) {
            check_refusal(&error);
            continue;
        }
        check_round_trip(record);
        results_add(&results, record, NULL);
        if (games++ == 0)
            exercise(tertius_record_position(record));
        tertius_record_free(record);
    }
    results_free(&results);
    tertius_reader_free(reader);
    return 0;
}
