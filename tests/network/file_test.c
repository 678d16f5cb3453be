/* Network files, and the option EvalFile. */
#include "network/file.h"
#undef COUNT_OF
#include "harness.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char path[64];

static void make_path(void)
{
    strcpy(path, "/tmp/Tertius  Net XXXXXX");
    int descriptor = mkstemp(path);
    ck_assert_int_ge(descriptor, 0);
    close(descriptor);
}

static void remove_path(void)
{
    remove(path);
}

static void save(const Network *network)
{
    FILE *file = fopen(path, "wb");
    ck_assert(file && network_write(network, file) && fclose(file) == 0);
}

static int white_value(const tertius_engine *engine, const char *rules)
{
    int values[TERTIUS_PLAYERS];
    tertius_position *position = position_of(rules, "wKwQ6/wPwP6/8/8/rK7/rP7/8/8/bK7/bN7/8/8 w");
    if (engine)
        tertius_engine_evaluate(engine, position, values);
    else
        tertius_evaluate(position, values);
    tertius_position_free(position);
    return values[TERTIUS_WHITE];
}

START_TEST(a_network_comes_back_as_it_was_written)
{
    save(BUILT_IN_NETWORKS[_i]);
    Network *network = network_load(path, NULL);
    ck_assert(network && memcmp(network, BUILT_IN_NETWORKS[_i], sizeof *network) == 0);
    network_free(network);
}
END_TEST

START_TEST(an_engine_plays_with_the_file_until_it_is_taken_away)
{
    static const char *const EMPTY[] = {"", "<empty>", NULL};
    tertius_position *start = position_of("classic", NULL);
    tertius_engine *engine = engine_with("");
    tertius_result own = search_to_depth(engine, start, 3);
    save(BUILT_IN_NETWORKS[NET_CIRCE]);
    ck_assert(tertius_engine_set_option(engine, "EvalFile", path, NULL));
    ck_assert_int_eq(white_value(engine, "classic"), white_value(NULL, "circe"));
    tertius_result other = search_to_depth(engine, start, 3);
    ck_assert(other.nodes != own.nodes || other.score != own.score);

    ck_assert(tertius_engine_set_option(engine, "EvalFile", EMPTY[_i], NULL));
    ck_assert_int_eq(white_value(engine, "classic"), white_value(NULL, "classic"));
    tertius_result again = search_to_depth(engine, start, 3);
    ck_assert(again.nodes == own.nodes && again.score == own.score);
    tertius_engine_free(engine);
    tertius_position_free(start);
}
END_TEST

enum { WHOLE = 24 + sizeof(Network), NOWHERE = -1 };

static const struct {
    long size, flipped_byte;
    const char *cause;
} FAULTS[] = {
    {0, NOWHERE, "empty"},
    {10, NOWHERE, "cut off"},
    {WHOLE - 1, NOWHERE, "cut off"},
    {WHOLE + 1, NOWHERE, "damaged"},
    {WHOLE, 0, "not a network"},
    {WHOLE, 8, "version"},
    {WHOLE, 12, "other inputs"},
    {WHOLE, 16, "other inputs"},
    {WHOLE, 20, "checksum"},
    {WHOLE, WHOLE - 1, "checksum"},
    {NOWHERE, NOWHERE, "No such file"},
};

static void damage(long size, long flipped_byte)
{
    if (flipped_byte != NOWHERE) {
        FILE *file = fopen(path, "r+b");
        ck_assert(file && fseek(file, flipped_byte, SEEK_SET) == 0);
        int byte = getc(file);
        ck_assert(fseek(file, flipped_byte, SEEK_SET) == 0 && putc(byte ^ 2, file) != EOF);
        fclose(file);
    }
    ck_assert_int_eq(size == NOWHERE ? remove(path) : truncate(path, size), 0);
}

START_TEST(a_bad_file_is_refused_and_the_old_network_stays)
{
    tertius_engine *engine = engine_with("");
    save(BUILT_IN_NETWORKS[NET_CIRCE]);
    ck_assert(tertius_engine_set_option(engine, "EvalFile", path, NULL));
    damage(FAULTS[_i].size, FAULTS[_i].flipped_byte);
    tertius_error error;
    ck_assert(!tertius_engine_set_option(engine, "EvalFile", path, &error));
    ck_assert_msg(strstr(error.message, FAULTS[_i].cause) && strstr(error.message, path), "%s",
                  error.message);
    ck_assert_int_eq(white_value(engine, "classic"), white_value(NULL, "circe"));
    tertius_engine_free(engine);
}
END_TEST

/* Anyone can write a file, and its sums may overflow. */
START_TEST(any_weights_give_legal_lines)
{
    static const char *const ALGORITHMS[] = {"Algorithm=mcts", "Algorithm=paranoid",
                                             "Algorithm=maxn"};
    uint64_t seed = (uint64_t)_i;
    Network *network = network_new(NULL);
    for (size_t i = 0; i < sizeof *network / sizeof(int16_t); i++)
        ((uint16_t *)network)[i] = _i ? (uint16_t)random_next(&seed) : 0x8000;
    save(network);
    tertius_position *position = position_of(_i ? "reale" : "classic", NULL);
    for (int i = 0; i < COUNT_OF(ALGORITHMS); i++) {
        tertius_engine *engine = engine_with(ALGORITHMS[i]);
        ck_assert(tertius_engine_set_option(engine, "EvalFile", path, NULL));
        wander(position, 20, &seed);
        ck_assert_uint_ne(search_to_depth(engine, position, 3).best, TERTIUS_NO_MOVE);
        tertius_engine_free(engine);
    }
    tertius_position_free(position);
    network_free(network);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("network files");
    TCase *files = add_case(suite, "files");
    tcase_add_checked_fixture(files, make_path, remove_path);
    tcase_add_loop_test(files, a_network_comes_back_as_it_was_written, 0, NET_COUNT);
    tcase_add_loop_test(files, an_engine_plays_with_the_file_until_it_is_taken_away, 0, 3);
    tcase_add_loop_test(files, a_bad_file_is_refused_and_the_old_network_stays, 0,
                        COUNT_OF(FAULTS));
    tcase_add_loop_test(files, any_weights_give_legal_lines, 0, 2);
    return suite;
}
