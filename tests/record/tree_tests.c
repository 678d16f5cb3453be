/* Variations, NAGs and comments: in text, and through the tertius_node_ calls. */
#include "texts.h"

#include "support/random.h"

#include <stdlib.h>
#include <string.h>

static tertius_record *read_text(const char *text)
{
    return read_one(text, strlen(text));
}

/* NULL stands for the text that was read. */
static const char *const REWRITTEN[][2] = {
    {"{a} 1. e4 $1 $14 {b} ({c} 1. d4 d5 (1... c5 {d}) 1... i9) (1. c4) {e} 1... d5 i9 *", NULL},
    {"1. e4 d5 i9 (1... h9 2. d4 (2. resign)) 2. Nf3 (2. Nf3 c6) *", NULL},
    {"[Event \"e\"] = {Only a position.} *", "$10 {Only a position.} *"},
    {"e4! d5? i9!! Nf3?? c6!? h9?! *", "1. e4 $1 d5 $2 i9 $3 2. Nf3 $4 c6 $5 h9 $6 *"},
    {"e4 +/- d5= i9 +- Nf3+!+= c6 \xC2\xB1 h9\xE2\x88\x9E ! $1 *",
     "1. e4 $16 d5 $10 i9 $18 2. Nf3 $1 $14 c6 $16 h9 $13 $1 *"},
    {"e4(d4(c4)d5)d5", "1. e4 (1. d4 d5) (1. c4) 1... d5 *"},
    {"e4 ($142 d4 ; a )\n) {b} (c4) {c} *", "1. e4 {c} (1. d4 $142 {a )}) ({b} 1. c4) *"},
    {"e4 ({a}) (=) d5 (c5 *) (b5 1-1-1) 2-0.5-0.5",
     "1. e4 $10 {a} 1... d5 (1... c5) (1... b5 {1-1-1}) 2-0.5-0.5"},
    {"; a\n{b}\n[Event \"e\"] {c}\n1. {d} e4 * {e}\n{f}\n\n{g}", "{a b c d} 1. e4 {e f g} *"},
};

START_TEST(all_that_was_written_is_written_back)
{
    const char *const *pair = REWRITTEN[_i];
    tertius_record *record = read_text(pair[0]);
    require_movetext(record, pair[1] ? pair[1] : pair[0]);
    tertius_record_free(record);
}
END_TEST

START_TEST(a_comment_after_a_blank_line_opens_the_next_game)
{
    static const char text[] = "e4 *\n{a}\n\n{b}\n[Event \"e\"]\nd4 *";
    tertius_reader *reader = tertius_reader_from_memory(text, strlen(text), NULL);
    for (int i = 0; i < 2; i++) {
        tertius_record *record;
        ck_assert_int_eq(tertius_reader_next(reader, &record, NULL), TERTIUS_READ_GAME);
        ck_assert_uint_eq(tertius_reader_offset(reader), i ? strlen("e4 *\n{a}\n\n") : 0);
        require_movetext(record, i ? "{b} 1. d4 *" : "1. e4 {a} *");
        tertius_record_free(record);
    }
    tertius_reader_free(reader);
}
END_TEST

static tertius_node add(tertius_record *record, tertius_node parent, const char *san,
                        tertius_error *error)
{
    tertius_position *position = tertius_position_from_node(record, parent, NULL);
    tertius_move move = tertius_move_parse(position, san, TERTIUS_SAN, NULL);
    tertius_position_free(position);
    return tertius_node_add(record, parent, move, error);
}

START_TEST(the_tree_is_walked_and_grown)
{
    tertius_record *record = read_text("1. e4 ({a} 1. d4! d5) (1. c4) 1... i5 *");
    tertius_node e4 = tertius_node_next(record, TERTIUS_ROOT);
    tertius_node d4 = tertius_node_alternative(record, e4), d5 = tertius_node_next(record, d4);
    tertius_node c4 = tertius_node_alternative(record, d4);
    ck_assert_uint_eq(tertius_record_length(record), 2);
    ck_assert_uint_eq(tertius_record_node(record, 1), e4);
    ck_assert_uint_eq(tertius_node_move(record, e4), tertius_record_move(record, 0));
    ck_assert_uint_eq(tertius_node_parent(record, d5), d4);
    ck_assert_uint_eq(tertius_node_alternative(record, c4), TERTIUS_NO_NODE);
    ck_assert_str_eq(tertius_node_starting_comment(record, d4), "a");
    ck_assert(tertius_node_nag(record, d4, 0) == 1 && tertius_node_nag(record, d4, 1) == -1);

    ck_assert(add(record, d5, "resign", NULL) && add(record, d4, "c5", NULL));
    ck_assert(tertius_node_set_starting_comment(record, d4, NULL, NULL));
    ck_assert(tertius_node_set_comment(record, TERTIUS_ROOT, "b}\nc", NULL));
    ck_assert(tertius_node_set_nags(record, d4, (const int[]){6, 15, 6}, 3, NULL));
    ck_assert(add(record, tertius_record_node(record, 2), "resign", NULL));
    require_movetext(record, "{b) c} 1. e4 (1. d4 $6 $15 d5 (1... c5) 1... resign) (1. c4) "
                             "1... i5 resign 1.5-1.5-0");
    tertius_record_free(record);
}
END_TEST

START_TEST(refused_changes_leave_the_tree_alone)
{
    static const int nags[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 256};
    tertius_record *record = read_text("1. e4 $1 {a} d5 *");
    tertius_node e4 = tertius_record_node(record, 1), past = tertius_record_node(record, 2) + 1;
    ck_assert(!tertius_node_add(record, e4, tertius_node_move(record, e4), NULL));
    ck_assert(!tertius_node_set_nags(record, e4, nags, TERTIUS_MAX_NAGS + 1, NULL));
    ck_assert(!tertius_node_set_nags(record, e4, nags + 8, 2, NULL));
    ck_assert(!tertius_node_set_starting_comment(record, TERTIUS_ROOT, "b", NULL));
    ck_assert_uint_eq(tertius_record_node(record, 3), TERTIUS_NO_NODE);
    const tertius_node wild[] = {TERTIUS_NO_NODE, past, UINT32_MAX};
    for (int i = 0; i < COUNT_OF(wild); i++) {
        ck_assert(!tertius_node_add(record, wild[i], TERTIUS_RESIGN, NULL));
        ck_assert(!tertius_node_set_comment(record, wild[i], "b", NULL));
        ck_assert(!tertius_node_set_starting_comment(record, wild[i], "b", NULL));
        ck_assert(!tertius_node_set_nags(record, wild[i], nags, 1, NULL));
        ck_assert(!tertius_position_from_node(record, wild[i], NULL));
        ck_assert(!tertius_node_next(record, wild[i]) && !tertius_node_comment(record, wild[i]));
    }
    require_movetext(record, "1. e4 $1 {a} 1... d5 *");
    tertius_record_free(record);
}
END_TEST

static void require_narrow_lines(const char *text)
{
    for (size_t length; *text; text += length + 1) {
        length = strcspn(text, "\n");
        REQUIRE(length < 80 && text[0] != '%' && text[0] != ' ' &&
                    (length == 0 || text[length - 1] != ' '),
                "the line '%.*s'", (int)length, text);
    }
}

static void require_limit(const char *text, const char *limit)
{
    tertius_reader *reader = tertius_reader_from_memory(text, strlen(text), NULL);
    tertius_record *record;
    tertius_error error;
    ck_assert_int_eq(tertius_reader_next(reader, &record, &error), TERTIUS_READ_BAD);
    ck_assert_msg(error.code == TERTIUS_ERROR_LIMIT && strstr(error.message, limit), "%s",
                  error.message);
    tertius_reader_free(reader);
}

static char *repeated(const char *head, const char *first, const char *second, int times)
{
    char *text = malloc(strlen(head) + (strlen(first) + strlen(second)) * (size_t)times + 1);
    char *end = stpcpy(text, head);
    for (int i = 0; i < 2 * times; i++)
        end = stpcpy(end, i < times ? first : second);
    return text;
}

START_TEST(nesting_has_a_limit)
{
    static const char *const shuffle[] = {"Nk12", "Nf3", "Nc6", "Nj10", "Ng1", "Nb8"};
    tertius_record *record = read_text("[Event \"e\"] *");
    tertius_node node = TERTIUS_ROOT;
    tertius_error error = {0};
    for (int nesting = 1; node; nesting++) {
        const char *move = shuffle[nesting % COUNT_OF(shuffle)];
        REQUIRE(add(record, node, move, NULL), "refused at %d", nesting);
        node = add(record, node, move, &error);
        REQUIRE(!node == (nesting > TERTIUS_MAX_NESTING), "%s at %d", error.message, nesting);
    }
    char *written = text_of(record),
         *too_deep = repeated("e4", "(e4", ")", TERTIUS_MAX_NESTING + 1);
    require_narrow_lines(written);
    require_reads_as(written, strlen(written), written);
    require_limit(too_deep, "128");
    free(too_deep);
    free(written);
    tertius_record_free(record);
}
END_TEST

START_TEST(moves_and_nags_have_limits)
{
    char *text = repeated("e4", "(d4)", "", TERTIUS_MAX_RECORD_MOVES);
    require_limit(text, "250000");
    tertius_record_free(read_one(text, strlen(text) - strlen("(d4)")));
    require_limit("e4 $1$2$3$4$5$6$7$8 =", "8 NAGs");
    free(text);
}
END_TEST

static void annotate_at_random(tertius_record *record, tertius_node node, uint64_t *seed)
{
    static const char *const words[] = {"%a", "[Event \"b\"]", "[%clk 0:01]", "(c", "d)",
                                        "1.", "2-1-0",         ";e",          "#f", "a/8"};
    char comment[512] = "", *end = comment;
    for (size_t count = random_below(seed, 3) * random_below(seed, 12); count > 0; count--)
        end += sprintf(end, "%s g ", words[random_below(seed, (size_t)COUNT_OF(words))]);
    const int nags[] = {(int)random_below(seed, 128), 255};
    tertius_node first = tertius_node_next(record, tertius_node_parent(record, node));
    REQUIRE(tertius_node_set_comment(record, node, comment, NULL) &&
                tertius_node_set_nags(record, node, nags, random_below(seed, 3), NULL) &&
                (first == node || tertius_node_set_starting_comment(record, node, comment, NULL)),
            "'%s' is refused", comment);
}

static tertius_record *random_tree(const char *variant, uint64_t seed)
{
    enum { MOVES = 200 };
    tertius_position *position = position_of(variant, NULL);
    tertius_record *record = tertius_record_new(position, NULL);
    tertius_node nodes[MOVES + 1] = {TERTIUS_ROOT};
    for (size_t count = 1; count <= MOVES;) {
        tertius_node parent =
            nodes[random_below(&seed, 4) ? count - 1 : random_below(&seed, count)];
        tertius_move moves[TERTIUS_MAX_MOVES];
        tertius_position_free(position);
        position = tertius_position_from_node(record, parent, NULL);
        size_t choices = tertius_position_moves(position, moves);
        if (choices == 0)
            continue;
        nodes[count] = tertius_node_add(record, parent, moves[random_below(&seed, choices)], NULL);
        annotate_at_random(record, nodes[count++], &seed);
    }
    tertius_position_free(position);
    return record;
}

static bool same_text(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static bool same_tree(const tertius_record *a, tertius_node x, const tertius_record *b,
                      tertius_node y)
{
    if (!x || !y)
        return x == y;
    return tertius_node_move(a, x) == tertius_node_move(b, y) &&
           tertius_node_nag(a, x, 0) == tertius_node_nag(b, y, 0) &&
           tertius_node_nag(a, x, 1) == tertius_node_nag(b, y, 1) &&
           same_text(tertius_node_comment(a, x), tertius_node_comment(b, y)) &&
           same_text(tertius_node_starting_comment(a, x), tertius_node_starting_comment(b, y)) &&
           same_tree(a, tertius_node_next(a, x), b, tertius_node_next(b, y)) &&
           same_tree(a, tertius_node_alternative(a, x), b, tertius_node_alternative(b, y));
}

START_TEST(any_tree_comes_back_from_narrow_lines)
{
    for (size_t i = 0; tertius_variant_name(i); i++)
        for (uint64_t seed = 0; seed < 4; seed++) {
            tertius_record *record = random_tree(tertius_variant_name(i), seed);
            char *written = text_of(record);
            tertius_record *again = read_text(written);
            require_narrow_lines(written);
            REQUIRE(same_tree(record, TERTIUS_ROOT, again, TERTIUS_ROOT), "%.2000s", written);
            tertius_record_free(again);
            tertius_record_free(record);
            free(written);
        }
}
END_TEST

void add_tree_tests(TCase *test_case)
{
    tcase_add_loop_test(test_case, all_that_was_written_is_written_back, 0, COUNT_OF(REWRITTEN));
    tcase_add_test(test_case, a_comment_after_a_blank_line_opens_the_next_game);
    tcase_add_test(test_case, the_tree_is_walked_and_grown);
    tcase_add_test(test_case, refused_changes_leave_the_tree_alone);
    tcase_add_test(test_case, nesting_has_a_limit);
    tcase_add_test(test_case, moves_and_nags_have_limits);
    tcase_add_test(test_case, any_tree_comes_back_from_narrow_lines);
}
