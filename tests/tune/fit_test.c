#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "fit.h"
#include "training.h"
#undef COUNT_OF
#include "harness.h"

enum { GAMES = 2000, KINDS = 4 };

/* White's points by whether white and red have a queen. No sum of two weights gives these. */
static const float TRUE_POINTS[KINDS] = {1.3F, 0.7F, 0.7F, 1.3F};

static Lesson *invented_game(int kind, float points)
{
    static const uint16_t FEATURES[KINDS][2] = {{PLACE + CELLS * KING, PLACE + CELLS * KING},
                                                {PLACE + CELLS * QUEEN, PLACE + CELLS * KING},
                                                {PLACE + CELLS * KING, PLACE + CELLS * QUEEN},
                                                {PLACE + CELLS * QUEEN, PLACE + CELLS * QUEEN}};
    Lesson *lesson = malloc(sizeof *lesson + sizeof(Sample));
    ck_assert(lesson);
    *lesson = (Lesson){.points = {points}, .learner = WHITE, .count = 1};
    lesson->samples[0] = (Sample){FEATURES[kind], {1, 1}, WHITE, NOBODY, NOBODY, false};
    return lesson;
}

START_TEST(finds_the_chances_behind_the_results)
{
    Course course = course_new(rule_set_at(0), GAMES);
    for (int game = 0; game < GAMES; game++) {
        bool wins = 2 * (float)game < GAMES * TRUE_POINTS[game % KINDS];
        ck_assert(course_add(&course, invented_game(game % KINDS, wins ? 2 : 0)));
    }
    enum { STEPS = 400 };
    Fit *fit = fit_new(NULL, 1);
    for (int step = 0; step < STEPS; step++)
        fit_step(fit, &course, 15 * (float)(STEPS - step) / STEPS);
    for (int kind = 0; kind < KINDS; kind++) {
        const Lesson *lesson = course.lessons[kind];
        Forecast made;
        forecast(fitted_model(fit), lesson->samples, WHITE, &made);
        ck_assert_float_eq_tol(forecast_points(lesson->samples, made.output, odds_in(lesson)),
                               TRUE_POINTS[kind], 0.08F);
    }
    fit_free(fit);
    course_free(&course);
}
END_TEST

START_TEST(a_network_comes_back_from_its_model)
{
    static Model model;
    static Network network;
    model_from_network(&model, &NETWORKS[_i]);
    model_to_network(&model, &network);
    ck_assert(memcmp(&network, &NETWORKS[_i], sizeof network) == 0);
}
END_TEST

static Course course_of(const char *text, bool readable)
{
    char path[] = "fit_test_XXXXXX";
    FILE *file = fdopen(mkstemp(path), "w");
    ck_assert(file && fputs(text, file) >= 0 && fclose(file) == 0);
    Course course = course_new(rule_set_at(0), 2);
    bool read = course_read(&course, path, NULL);
    unlink(path);
    ck_assert(read == readable);
    return course;
}

#define MOVES "1. a3 l6 h10 2. b3 k6 g10 3. h3 {random} a6 l10 4. g3 b6 k10 1-1-1\n\n"
#define ADJUDICATED "[Termination \"adjudication\"]\n"

START_TEST(reads_only_games_that_were_played_out)
{
    Course course = course_of(ADJUDICATED "[Learner \"Red\"]\n" MOVES
                                          "[Termination \"time-forfeit\"]\n" MOVES ADJUDICATED
                                          "[Variant \"uwa\"]\n" MOVES,
                              true);
    ck_assert_uint_eq(course.count, 1);
    const Lesson *lesson = course.lessons[0];
    ck_assert(lesson->count == 8 && lesson->learner == RED && lesson->points[RED] == 1);
    for (size_t i = 0; i < lesson->count; i++)
        ck_assert(lesson->samples[i].is_cut_off == (i == 2 || i == 7));
    course_free(&course);
    course = course_of("1. e5 1-1-1\n", false);
    course_free(&course);
}
END_TEST

START_TEST(a_full_course_drops_its_oldest_game)
{
    Course course =
        course_of(ADJUDICATED "[Learner \"white\"]\n" MOVES ADJUDICATED MOVES ADJUDICATED
                              "[Learner \"black\"]\n" MOVES,
                  true);
    ck_assert_uint_eq(course.count, 2);
    ck_assert(course.lessons[0]->learner == BLACK && course.lessons[1]->learner == NOBODY);
    course_free(&course);
}
END_TEST

START_TEST(training_is_the_same_on_any_number_of_threads)
{
    static Network networks[2];
    for (int i = 0; i < 2; i++) {
        Course course = course_new(rule_set_at(0), GAMES);
        networks[i] = NETWORKS[FIT_CLASSIC];
        ck_assert(train(&networks[i], &course, &(Plan){.games = 4, .threads = 1 + i, .pace = 5e4F},
                        NULL));
        ck_assert_uint_eq(course.count, 4);
        course_free(&course);
    }
    ck_assert(memcmp(&networks[0], &networks[1], sizeof(Network)) == 0);
    ck_assert(memcmp(&networks[0], &NETWORKS[FIT_CLASSIC], sizeof(Network)) != 0);
}
END_TEST

/* Otherwise a fit to one of them would spoil the other's play. */
START_TEST(only_rule_sets_that_are_won_alike_share_a_network)
{
    for (size_t i = 0; rule_set_at(i); i++)
        for (size_t j = 0; j < i; j++) {
            const RuleSet *a = rule_set_at(i), *b = rule_set_at(j);
            bool are_alike = a->check == b->check && a->captured == b->captured &&
                             a->end == b->end && a->fallen_army == b->fallen_army;
            ck_assert_msg(are_alike || a->weights != b->weights, "%s and %s", a->name, b->name);
        }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("tuner");
    TCase *tuner = add_case(suite, "fit");
    tcase_add_test(tuner, finds_the_chances_behind_the_results);
    tcase_add_loop_test(tuner, a_network_comes_back_from_its_model, 0, WEIGHT_SETS);
    tcase_add_test(tuner, reads_only_games_that_were_played_out);
    tcase_add_test(tuner, a_full_course_drops_its_oldest_game);
    tcase_add_test(tuner, training_is_the_same_on_any_number_of_threads);
    tcase_add_test(tuner, only_rule_sets_that_are_won_alike_share_a_network);
    return suite;
}
