/* The server's answers, without a socket. */
#include "gui/server/app.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#define HOST "127.0.0.1:4000"
#define KINGS "wK7/8/8/8/6rK1/8/8/8/5bK2/1bP6/8/8 w - - 0 0"
#define KINGS_GAME "\"variant\":\"classic\",\"fen\":\"" KINGS "\",\"moves\":"
#define LINE KINGS_GAME "[]"
#define OPEN "{\"window\":0,\"variant\":\"circe\"}"
#define SEARCH "{\"window\":0,\"slot\":0,\"engine\":0," LINE

typedef struct Server {
    Roster roster;
    App *app;
    unsigned status; /* of the last answer */
    json_t *answer;
} Server;

static void start(Server *server, const char *engine)
{
    tertius_error error;
    *server = (Server){0};
    ck_assert_msg(!engine || roster_add(&server->roster, engine, &error), "%s", error.message);
    server->app = app_new(&(AppSpec){"secret", 4000, &server->roster, NULL, NULL}, &error);
    ck_assert_ptr_nonnull(server->app);
}

static void finish(Server *server)
{
    app_free(server->app);
    roster_clear(&server->roster);
    json_decref(server->answer);
}

static unsigned send_request(Server *server, Request request)
{
    Response response = app_handle(server->app, &request);
    json_decref(server->answer);
    server->answer = json_loadb(response.body, response.size, 0, NULL);
    free(response.allocation);
    return server->status = response.status;
}

static unsigned post(Server *server, const char *route, const char *body)
{
    char path[64];
    snprintf(path, sizeof path, "/secret/api/%s", route);
    return send_request(server, (Request){"POST", path, HOST, "http://" HOST, body, strlen(body)});
}

static json_t *field(const Server *server, const char *name)
{
    return json_object_get(server->answer, name);
}

static void expect_text(const json_t *value, const char *part)
{
    const char *text = json_is_string(value) ? json_string_value(value) : "no text";
    ck_assert_msg(strstr(text, part), "\"%s\" lacks \"%s\"", text, part);
}

static const struct {
    Request request;
    unsigned status;
} requests[] = {
    {{"GET", "/secret/", HOST, NULL, NULL, 0}, 200},
    {{"GET", "/secret/board/board.js", "LOCALHOST:4000", "http://localhost:4000", NULL, 0}, 200},
    {{"GET", "/", HOST, NULL, NULL, 0}, 403},
    {{"GET", "/secreT/", HOST, NULL, NULL, 0}, 403},
    {{"GET", "/secrets/", HOST, NULL, NULL, 0}, 403},
    {{"POST", "/api/hello", HOST, NULL, "{}", 2}, 403},
    {{"GET", "/secret/", NULL, NULL, NULL, 0}, 403},
    {{"GET", "/secret/", "example.test:4000", NULL, NULL, 0}, 403},
    {{"GET", "/secret/", "127.0.0.1:40001", NULL, NULL, 0}, 403},
    {{"GET", "/secret/", "127.0.0.1", NULL, NULL, 0}, 403},
    {{"POST", "/secret/api/hello", HOST, "http://example.test", "{}", 2}, 403},
    {{"POST", "/secret/api/hello", HOST, "http://127.0.0.1:4001", "{}", 2}, 403},
    {{"POST", "/secret/api/hello", HOST, "null", "{}", 2}, 403},
    {{"POST", "/secret/api/open", HOST, NULL, NULL, BODY_LIMIT + 1}, 413},
    {{"GET", "/secret/../meson.build", HOST, NULL, NULL, 0}, 404},
    {{"POST", "/secret/api/run", HOST, NULL, "{}", 2}, 404},
    {{"GET", "/secret/api/hello", HOST, NULL, NULL, 0}, 405},
    {{"PUT", "/secret/main.js", HOST, NULL, NULL, 0}, 405},
    {{"POST", "/secret/api/hello", HOST, NULL, NULL, 0}, 400},
    {{"POST", "/secret/api/hello", HOST, NULL, "[]", 2}, 400},
};

START_TEST(only_our_own_page_is_served)
{
    Server server;
    start(&server, NULL);
    ck_assert_uint_eq(send_request(&server, requests[_i].request), requests[_i].status);
    finish(&server);
}
END_TEST

static const struct {
    const char *route, *body, *cause;
} bad_calls[] = {
    {"position", "{\"variant\":\"classic\"}", "\"fen\""},
    {"position", "{\"variant\":\"classic\",\"fen\":\"" KINGS "\",\"moves\":[\"a1a3\"]}", "a1a3"},
    {"start", "{\"variant\":\"classic\",\"arrangement\":518,\"first\":3}", "\"first\""},
    {"search", "{\"window\":0,\"slot\":5}", "\"slot\""},
    {"search", "{\"window\":0,\"slot\":0,\"engine\":\"/bin/sh\"}", "\"engine\""},
    {"search", SEARCH ",\"limits\":{\"depth 1\\nquit\":1}}", "\"limits\""},
    {"search", SEARCH ",\"limits\":{},\"style\":\"balanced\\nquit\"}", "style"},
    {"open", OPEN " \r\n", "no game"},
    {"open", OPEN "1. e4 e4 *", "line 1"},
    {"open", OPEN "\x1F\x8B\x08", "gzip"},
    {"write", "{" KINGS_GAME "[{\"parent\":0,\"move\":\"a1a2\"}]}", "\"parent\""},
    {"write", "{" KINGS_GAME "[],\"nags\":[\"!\"]}", "NAG"},
    {"read", "{\"window\":0,\"index\":0}", "no such game"},
    {"save", "{\"window\":0,\"state\":1}", "\"state\""},
    {"load", "{\"name\":\"../game.pgn\"}", "without a folder"},
    {"delete", "{\"window\":0,\"name\":\"notes.txt\"}", ".pgn"},
    {"keep", "{\"window\":0,\"name\":\"a/b.pgn\",\"record\":{" LINE "}}", "without a folder"},
    {"keep", "{\"window\":0,\"name\":\"a.pgn\",\"record\":{" LINE "}}", "HOME"},
};

START_TEST(a_bad_call_is_told_its_cause)
{
    Server server;
    start(&server, "'" ENGINE "'");
    ck_assert_uint_eq(post(&server, bad_calls[_i].route, bad_calls[_i].body), 400);
    expect_text(field(&server, "error"), bad_calls[_i].cause);
    finish(&server);
}
END_TEST

START_TEST(the_newest_window_has_the_state)
{
    Server server;
    start(&server, NULL);
    post(&server, "hello", "{}");
    ck_assert_uint_eq(post(&server, "save", "{\"window\":1,\"state\":{\"by\":\"first\"}}"), 200);
    post(&server, "hello", "{}");
    ck_assert_uint_eq(post(&server, "save", "{\"window\":1,\"state\":{\"by\":\"stale\"}}"), 409);
    post(&server, "hello", "{}");
    expect_text(json_object_get(field(&server, "saved"), "by"), "first");
    finish(&server);
}
END_TEST

static void read_and_write(Server *server, const char *which)
{
    post(server, "read", which);
    char *game = json_dumps(server->answer, 0);
    post(server, "write", game);
    free(game);
}

START_TEST(a_game_is_picked_from_among_good_and_bad_ones)
{
    Server server;
    start(&server, NULL);
    post(&server, "open",
         OPEN
         "\xEF\xBB\xBF[White \"One\"]\r\n\r\n1. e4 *\r\n\r\n[White \"Two\"]\r\n\r\n1. Ke4 *\r\n\r\n"
         "[White \"Zo\xEB\"]\r\n\r\n1. d4 {fine} resign 1.5-0-1.5\r\n");
    ck_assert_uint_eq(json_array_size(field(&server, "records")), 3);
    ck_assert_uint_eq(post(&server, "read", "{\"window\":0,\"index\":1}"), 400);
    expect_text(field(&server, "error"), "line 7");
    read_and_write(&server, "{\"window\":0,\"index\":2}");
    expect_text(field(&server, "text"), "[White \"Zo\xC3\xAB\"]");
    expect_text(field(&server, "text"), "[Termination \"resignation\"]");
    expect_text(field(&server, "text"), "1. d4 {fine} 1... resign 1.5-0-1.5");
    finish(&server);
}
END_TEST

#define TREE "$10 {a} 1. e4 $1 {b} ({c} 1. d4 d5 (1... c5 i9 (1... h9))) (1. c4) 1... d5 *"

START_TEST(a_tree_is_read_and_written_whole)
{
    Server server;
    start(&server, NULL);
    post(&server, "open", OPEN "1. a3 *\n\n" TREE);
    read_and_write(&server, "{\"window\":0,\"index\":1}");
    expect_text(field(&server, "text"), TREE);
    finish(&server);
}
END_TEST

START_TEST(a_later_game_is_found_in_utf16)
{
    static const char games[] = "1. a3 *\n1. Ke4 *\n1. b3 *\n";
    char body[128] = OPEN "\xFF\xFE";
    size_t size = strlen(body);
    for (const char *c = games; *c; c++, size += 2)
        body[size] = *c;
    Server server;
    start(&server, NULL);
    send_request(&server, (Request){"POST", "/secret/api/open", HOST, NULL, body, size});
    read_and_write(&server, "{\"window\":0,\"index\":2}");
    expect_text(field(&server, "text"), "1. b3 *");
    finish(&server);
}
END_TEST

START_TEST(fen_lines_get_the_chosen_rules)
{
    Server server;
    start(&server, NULL);
    post(&server, "open", OPEN "\xEF\xBB\xBF\r\n  " KINGS "\r\n\r\n  " KINGS);
    ck_assert_uint_eq(json_array_size(field(&server, "records")), 2);
    post(&server, "read", "{\"window\":0,\"index\":1}");
    expect_text(field(&server, "fen"), KINGS);
    expect_text(field(&server, "variant"), "circe");
    finish(&server);
}
END_TEST

#define START                                                                                      \
    "wRwNwBwQwKwBwNwR/wPwPwPwPwPwPwPwP/8/8/rRrNrBrQrKrBrNrR/rPrPrPrPrPrPrPrP/8/8/"                 \
    "bRbNbBbQbKbBbNbR/bPbPbPbPbPbPbPbP/8/8 w"
#define GAME(variant, fen, moves)                                                                  \
    "{\"variant\":\"" variant "\",\"fen\":\"" fen "\",\"moves\":[" moves "]}"

static const struct {
    const char *line;
    size_t replies; /* 0 for no threat */
    bool joint;
} threats[] = {
    {GAME("classic", START, ""), 0, false},
    {GAME("classic", START, "\"e4\""), 0, false},
    /* The next player takes the king. */
    {GAME("kingcapture", "wK7/8/8/8/6rKrR/8/8/8/5bK2/8/8/8 b", "\"Kj11\", \"Ka2\""), 1, false},
    /* Black takes it, whatever Red does. */
    {GAME("survival", "6wK1/8/8/8/6rK1/8/8/8/bR4bK2/8/8/8 w", "\"Kh1\""), 2, false},
    /* Black takes it if Red moves out of the way. */
    {GAME("survival", "6wK1/8/8/8/6rK1/8/8/8/bR4bK2/rN7/8/8 w", "\"Kh1\""), 2, true},
    /* Every move loses it. */
    {GAME("survival", "7wK/8/8/8/6rK1/8/8/8/bRbR3bK2/8/8/8 w", "\"Kg1\""), 0, false},
};

START_TEST(a_move_is_blamed_for_what_it_lets_the_others_do)
{
    Server server;
    start(&server, NULL);
    ck_assert_uint_eq(post(&server, "threat", threats[_i].line), 200);
    const json_t *threat = field(&server, "threat");
    ck_assert_uint_eq(json_array_size(json_object_get(threat, "line")), threats[_i].replies);
    ck_assert_int_eq(json_is_true(json_object_get(threat, "joint")), threats[_i].joint);
    finish(&server);
}
END_TEST

static void await_end(Server *server, int search)
{
    char body[64];
    snprintf(body, sizeof body, "{\"window\":0,\"slot\":0,\"id\":%d,\"seen\":0}", search);
    do
        ck_assert_uint_eq(post(server, "report", body), 200);
    while (!json_is_true(field(server, "done")));
}

START_TEST(a_search_replaces_an_endless_one)
{
    Server server;
    start(&server, "'" ENGINE "'");
    post(&server, "search", SEARCH ",\"limits\":{},\"lines\":3}");
    do
        post(&server, "report", "{\"window\":0,\"slot\":0,\"id\":1,\"seen\":0}");
    while (json_array_size(field(&server, "lines")) < 3);
    post(&server, "search", SEARCH ",\"limits\":{\"depth\":2}}");
    await_end(&server, 2);
    expect_text(field(&server, "best"), "a1");
    ck_assert_uint_eq(json_array_size(field(&server, "lines")), 1);
    const json_t *line = json_array_get(field(&server, "lines"), 0);
    ck_assert_uint_eq(json_array_size(json_object_get(line, "points")), 3);
    expect_text(json_object_get(json_array_get(json_object_get(line, "pv"), 0), "san"), "K");
    finish(&server);
}
END_TEST

static const struct {
    const char *command, *field, *text;
} mocks[] = {
    {"'" MOCK "' Mock 'info score cp 5 pv a1a2 z9z9\\nbestmove A1A2'", "best", "a1a2"},
    {"'" MOCK "' Mock die", "failure", "status 3"},
    {"'" MOCK "' Mock 'bestmove a1h8'", "failure", "Mock failed: gave the illegal move \"a1h8\""},
    {"'" MOCK "' Mock 'bestmove resign'", "failure", "gave the illegal move \"resign\""},
    {"'" MOCK "' Mock 'info string error: no\\nbestmove (none)'", "failure", "error: no"},
};

START_TEST(an_engine_gets_only_its_own_options_and_its_faults_are_named)
{
    Server server;
    start(&server, mocks[_i].command);
    for (int search = 1; search <= 2; search++) {
        post(&server, "search",
             SEARCH ",\"limits\":{\"movetime\":1},\"level\":3,\"style\":\"cautious\",\"lines\":2}");
        await_end(&server, search);
        expect_text(field(&server, mocks[_i].field), mocks[_i].text);
    }
    finish(&server);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("gui");
    TCase *tests = add_case(suite, "app");
    tcase_add_loop_test(tests, only_our_own_page_is_served, 0, COUNT_OF(requests));
    tcase_add_loop_test(tests, a_bad_call_is_told_its_cause, 0, COUNT_OF(bad_calls));
    tcase_add_test(tests, the_newest_window_has_the_state);
    tcase_add_test(tests, a_game_is_picked_from_among_good_and_bad_ones);
    tcase_add_test(tests, a_tree_is_read_and_written_whole);
    tcase_add_test(tests, a_later_game_is_found_in_utf16);
    tcase_add_test(tests, fen_lines_get_the_chosen_rules);
    tcase_add_loop_test(tests, a_move_is_blamed_for_what_it_lets_the_others_do, 0,
                        COUNT_OF(threats));
    tcase_add_test(tests, a_search_replaces_an_endless_one);
    tcase_add_loop_test(tests, an_engine_gets_only_its_own_options_and_its_faults_are_named, 0,
                        COUNT_OF(mocks));
    return suite;
}
