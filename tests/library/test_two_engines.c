/* Engines in one process share nothing, not even the library's first use. */
#include "support/suite.h"

#include <pthread.h>
#include <tertius/tertius.h>

typedef struct Job {
    const char *variant, *algorithm, *threads;
    pthread_barrier_t *meeting; /* NULL for a job that runs alone */
    bool met, searched;
    tertius_result result;
} Job;

static void meet(Job *job)
{
    if (job->meeting)
        pthread_barrier_wait(job->meeting);
}

/* Neither search gets past its first line until the other has one, so they do overlap. */
static void on_info(void *user, const tertius_info *info)
{
    (void)info;
    Job *job = user;
    if (!job->met)
        meet(job);
    job->met = true;
}

static void *run(void *argument)
{
    Job *job = argument;
    meet(job);
    tertius_position *position =
        tertius_position_new(job->variant, false, TERTIUS_STANDARD_ARRANGEMENT, NULL);
    tertius_engine *engine = tertius_engine_new(NULL);
    tertius_limits limits = tertius_limits_none();
    limits.nodes = 30000;
    tertius_callbacks callbacks = {.user = job, .on_info = on_info};
    job->searched =
        position && engine &&
        tertius_engine_set_option(engine, "Algorithm", job->algorithm, NULL) &&
        tertius_engine_set_option(engine, "Threads", job->threads, NULL) &&
        tertius_engine_search(engine, position, &limits, &callbacks, &job->result, NULL);
    tertius_engine_free(engine);
    tertius_position_free(position);
    return NULL;
}

static void run_together(Job jobs[2])
{
    pthread_barrier_t meeting;
    pthread_barrier_init(&meeting, NULL, 2);
    jobs[0].meeting = jobs[1].meeting = &meeting;
    pthread_t other;
    ck_assert_int_eq(pthread_create(&other, NULL, run, &jobs[1]), 0);
    run(&jobs[0]);
    pthread_join(other, NULL);
    pthread_barrier_destroy(&meeting);
    for (int i = 0; i < 2; i++) {
        jobs[i].meeting = NULL;
        ck_assert(jobs[i].searched && jobs[i].result.best != TERTIUS_NO_MOVE);
    }
}

START_TEST(each_finds_what_it_finds_alone)
{
    Job jobs[] = {{.variant = "classic", .algorithm = "paranoid", .threads = "1"},
                  {.variant = "reale", .algorithm = "maxn", .threads = "1"}};
    run_together(jobs);
    for (int i = 0; i < COUNT_OF(jobs); i++) {
        Job alone = jobs[i];
        run(&alone);
        ck_assert_uint_eq(alone.result.best, jobs[i].result.best);
        ck_assert_uint_eq(alone.result.nodes, jobs[i].result.nodes);
        ck_assert_int_eq(alone.result.depth, jobs[i].result.depth);
        ck_assert_int_eq(alone.result.score, jobs[i].result.score);
    }
}
END_TEST

START_TEST(each_has_its_own_helpers)
{
    run_together((Job[]){{.variant = "classic", .algorithm = "paranoid", .threads = "2"},
                         {.variant = "classic", .algorithm = "maxn", .threads = "3"}});
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("two engines");
    TCase *at_once = add_case(suite, "at once");
    tcase_add_test(at_once, each_finds_what_it_finds_alone);
    tcase_add_test(at_once, each_has_its_own_helpers);
    return suite;
}
