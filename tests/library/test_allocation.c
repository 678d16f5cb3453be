/* Runs each story once for every request that it makes of the system, and refuses that request. A
 * call that fails must say why, change nothing and leak nothing, and then work when tried again. */
#include "scarcity.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tertius/tertius.h>

enum { LONG_GAME = 300, TEXT_SIZE = 1 << 14 };

/* What the story came to, which no refusal may change. */
typedef struct Ending {
    char text[TEXT_SIZE];
} Ending;

static void check_refusal(tertius_error *error, const char *call)
{
    REQUIRE(scarcity_end(), "%s failed with nothing refused: %s", call, error->message);
    REQUIRE(error->code == TERTIUS_ERROR_MEMORY && error->message[0], "%s gave error %d: %s", call,
            error->code, error->message);
}

#define PERSIST(call)                                                                              \
    for (tertius_error fault = {0}, *error = &fault; !(call); fault = (tertius_error){0})          \
    check_refusal(error, #call)

static tertius_move shuffling_move(const tertius_position *position)
{
    static const char *const MOVES[] = {"g1f3", "b8c6", "k12j10", "f3g1", "c6b8", "j10k12"};
    return tertius_move_parse(position, MOVES[tertius_position_ply(position) % COUNT_OF(MOVES)],
                              TERTIUS_COORDINATES, NULL);
}

static tertius_position *start_position(void)
{
    tertius_position *position;
    PERSIST(position = tertius_position_new(NULL, false, TERTIUS_STANDARD_ARRANGEMENT, error));
    return position;
}

static void position_story(Ending *ending)
{
    tertius_position *position = start_position(), *copy, *read;
    for (int i = 0; i < LONG_GAME; i++)
        PERSIST(tertius_position_play(position, shuffling_move(position), error));
    PERSIST(copy = tertius_position_copy(position, error));
    tertius_position_undo(copy);
    tertius_position_fen(copy, ending->text);
    PERSIST(read = tertius_position_from_fen("reale", true, ending->text, error));
    tertius_position_fen(read, ending->text);
    tertius_position_free(position);
    tertius_position_free(copy);
    tertius_position_free(read);
}

static void engine_story(Ending *ending)
{
    tertius_position *position = start_position();
    tertius_engine *engine;
    PERSIST(engine = tertius_engine_new(error));
    PERSIST(tertius_engine_set_option(engine, "Hash", "1", error));
    PERSIST(tertius_engine_set_option(engine, "Threads", "3", error));
    uint64_t leaves;
    PERSIST(tertius_engine_perft(engine, position, 3, NULL, &leaves, error));
    PERSIST(tertius_engine_set_option(engine, "Threads", "1", error));
    tertius_limits limits = tertius_limits_none();
    limits.depth = 3;
    tertius_result result;
    PERSIST(tertius_engine_search(engine, position, &limits, NULL, &result, error));
    snprintf(ending->text, TEXT_SIZE, "%lu %lu %u", (unsigned long)leaves,
             (unsigned long)result.nodes, result.best);
    tertius_engine_free(engine);
    tertius_position_free(position);
}

static void end_with_record(Ending *ending, tertius_record *record)
{
    FILE *file = fmemopen(ending->text, TEXT_SIZE, "w");
    PERSIST(tertius_record_write(record, file, error));
    fclose(file);
    tertius_record_free(record);
}

static void writing_story(Ending *ending)
{
    tertius_position *start;
    tertius_record *record;
    PERSIST(start = tertius_position_new("survival", true, TERTIUS_STANDARD_ARRANGEMENT, error));
    PERSIST(record = tertius_record_new(start, error));
    tertius_position_free(start);
    PERSIST(tertius_record_set_tag(record, "White", "Jos\xE9", error));
    PERSIST(tertius_record_set_tag(record, "Opening", "none", error));
    for (int i = 0; i < 9; i++)
        PERSIST(tertius_record_play(record, shuffling_move(tertius_record_position(record)),
                                    i % 2 ? "a comment" : NULL, error));
    for (int i = 0; i < 2; i++) /* the second ends the game, and so sets tags */
        PERSIST(tertius_record_play(record, TERTIUS_RESIGN, "enough", error));
    end_with_record(ending, record);
}

/* A reader cannot go on after a failure, so each try has a new one. */
static tertius_record *read_game(const char *text, tertius_error *error)
{
    tertius_record *record = NULL;
    tertius_reader *reader = tertius_reader_from_memory(text, strlen(text), error);
    if (reader) {
        tertius_read_status status = tertius_reader_next(reader, &record, error);
        REQUIRE(status == (record ? TERTIUS_READ_GAME : TERTIUS_READ_FAILED), "status %d: %s",
                status, error->message);
    }
    tertius_reader_free(reader);
    return record;
}

static void read_text(Ending *ending, const char *text)
{
    tertius_record *record;
    PERSIST(record = read_game(text, error));
    end_with_record(ending, record);
}

static void reading_story(Ending *ending)
{
    read_text(ending, "[White \"A\"] [Opening \"none\"] [Variant \"circe\"] [Result \"1-1-1\"]\n"
                      "1. e4 {one} {two} d5 (c5) i9 ; three\n2. Nf3 1-1-1\n");
}

static void reading_fen_story(Ending *ending)
{
    read_text(ending, "wKwQ6/8/8/8/rK7/8/8/8/bK7/8/8/8 w\n");
}

static void (*const STORIES[])(Ending *) = {position_story, engine_story, writing_story,
                                            reading_story, reading_fen_story};

START_TEST(survives_each_refusal)
{
    void (*story)(Ending *) = STORIES[_i / 2];
    Ending expected = {0};
    story(&expected);
    ck_assert_str_ne(expected.text, "");
    int granted = 0;
    for (bool refused = true; refused; granted++) {
        Ending ending = {0};
        long held = resources_held();
        scarcity_begin(granted, _i % 2);
        story(&ending);
        refused = scarcity_end();
        REQUIRE(resources_held() == held, "a leak when request %d is refused", granted);
        REQUIRE(strcmp(ending.text, expected.text) == 0, "request %d:\n%s", granted, ending.text);
    }
    ck_assert_int_gt(granted, 5);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("allocation");
    tcase_add_loop_test(add_case(suite, "refusals"), survives_each_refusal, 0,
                        2 * COUNT_OF(STORIES));
    return suite;
}
