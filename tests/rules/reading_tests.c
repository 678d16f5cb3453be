/* The small readers that the engine and the tools share. */
#include "cases.h"

#include "support/bom.h"
#include "support/integer.h"

START_TEST(parses_whole_numbers_up_to_the_ends_of_their_type)
{
    static const struct {
        const char *text;
        int64_t value;
    } numbers[] = {{"0", 0},
                   {"+007", 7},
                   {"-12", -12},
                   {"9223372036854775807", INT64_MAX},
                   {"-9223372036854775808", INT64_MIN}};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        int64_t value = 1;
        ck_assert(parse_integer(numbers[i].text, INT64_MIN, INT64_MAX, &value));
        ck_assert_int_eq(value, numbers[i].value);
    }
}
END_TEST

START_TEST(refuses_what_is_no_number_in_range)
{
    static const char *const texts[] = {
        "", "-", "+-1", " 1", "1 ", "1.0", "0x1", "9223372036854775808", "-9223372036854775809"};
    int64_t value = 5;
    for (int i = 0; i < COUNT_OF(texts); i++)
        ck_assert_msg(!parse_integer(texts[i], INT64_MIN, INT64_MAX, &value), "%s", texts[i]);
    ck_assert(!parse_integer("0", 1, 12, &value) && !parse_integer("13", 1, 12, &value));
    ck_assert_int_eq(value, 5);
    ck_assert(parse_integer_span("123", 2, 1, 12, &value));
    ck_assert_int_eq(value, 12);
}
END_TEST

START_TEST(finds_only_whole_byte_order_marks)
{
    ck_assert_int_eq(bom_at("\xFF\xFE", 2), BOM_UTF16_LITTLE);
    ck_assert_int_eq(bom_at("\xFE\xFF", 2), BOM_UTF16_BIG);
    ck_assert_int_eq(bom_at("\xEF\xBB\xBF", 2), BOM_NONE);
    ck_assert_str_eq(skip_bom("\xEF\xBB\xBFuci"), "uci");
    ck_assert_str_eq(skip_bom("\xFF\xFEu"), "\xFF\xFEu");
}
END_TEST

void add_reading_tests(TCase *test_case)
{
    tcase_add_test(test_case, parses_whole_numbers_up_to_the_ends_of_their_type);
    tcase_add_test(test_case, refuses_what_is_no_number_in_range);
    tcase_add_test(test_case, finds_only_whole_byte_order_marks);
}
