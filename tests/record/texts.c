#include "texts.h"

#include <stdlib.h>
#include <string.h>

char *text_of(const tertius_record *record)
{
    size_t length = tertius_record_text(record, NULL, 0);
    char *text = malloc(length + 1);
    REQUIRE(tertius_record_text(record, text, length + 1) == length, "the length changed");
    return text;
}

tertius_record *read_one(const char *text, size_t size)
{
    tertius_reader *reader = tertius_reader_from_memory(text, size, NULL);
    tertius_record *record = NULL, *second = NULL;
    tertius_error error = {0};
    REQUIRE(tertius_reader_next(reader, &record, &error) == TERTIUS_READ_GAME, "%s in: %.300s",
            error.message, text);
    REQUIRE(tertius_reader_next(reader, &second, NULL) == TERTIUS_READ_END, "more in: %.300s",
            text);
    tertius_reader_free(reader);
    return record;
}

void require_reads_as(const char *text, size_t size, const char *expected)
{
    tertius_record *record = read_one(text, size);
    char *written = text_of(record);
    REQUIRE(strcmp(written, expected) == 0, "%.1500s\nis not\n%.1500s", written, expected);
    free(written);
    tertius_record_free(record);
}

void require_movetext(const tertius_record *record, const char *expected)
{
    char *written = text_of(record), *moves = strstr(written, "\n\n") + 2;
    require_reads_as(written, strlen(written), written);
    moves[strlen(moves) - 2] = '\0';
    for (char *c = moves; (c = strchr(c, '\n'));)
        *c = ' ';
    ck_assert_str_eq(moves, expected);
    free(written);
}
