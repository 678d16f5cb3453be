/* The input is requests to tertius-gui, parted by form feeds: "METHOD PATH HOST ORIGIN BODY". They
 * go to the server's handler directly, with no socket. */
#include "fuzz.h"

#include "gui/server/app.h"

#include <stdlib.h>
#include <string.h>

static const char ENGINE[] =
    "engine 'id name Scripted\n"
    "option name MultiPV type spin default 1 min 1 max 4\n"
    "option name Skill Level type spin default 20 min 0 max 20\n"
    "option name Style type combo default balanced var balanced var cautious\n"
    "option name UCI_Variant type combo default classic var classic var reale\n"
    "uciok\nreadyok\ninfo depth 1 score cp 3 pv e2e4\nbestmove e2e4'";

static void check_response(Response response)
{
    MUST(response.status >= 200 && response.status < 500);
    if (strcmp(response.type, "application/json") == 0) {
        json_t *answer = json_loadb(response.body, response.size, JSON_ALLOW_NUL, NULL);
        MUST(json_is_object(answer));
        MUST(response.status == 200 || json_string_length(json_object_get(answer, "error")) > 0);
        json_decref(answer);
    }
    free(response.allocation);
}

static void send_request(App *app, const uint8_t *data, size_t size)
{
    char *words[4];
    for (int i = 0; i < 4; i++)
        words[i] = take_part(&data, &size, ' ');
    Request request = {.method = words[0],
                       .path = words[1],
                       .host = *words[2] ? words[2] : NULL,
                       .origin = *words[3] ? words[3] : NULL,
                       .body = (const char *)data,
                       .size = size};
    check_response(app_handle(app, &request));
    for (int i = 0; i < 4; i++)
        free(words[i]);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Roster roster = {0};
    MUST(roster_add(&roster, ENGINE, NULL));
    App *app = app_new(&(AppSpec){.token = "t", .port = 80, .roster = &roster}, NULL);
    MUST(app);
    for (const uint8_t *end; (end = memchr(data, '\f', size)); data = end + 1) {
        send_request(app, data, (size_t)(end - data));
        size -= (size_t)(end - data) + 1;
    }
    send_request(app, data, size);
    app_free(app);
    roster_clear(&roster);
    return 0;
}
