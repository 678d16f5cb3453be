#include "http.h"

#include "fields.h"
#include "support/integer.h"

#include <errno.h>
#include <fcntl.h>
#include <microhttpd.h>
#include <netinet/in.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_CONNECTIONS = 64, IDLE_SECONDS = 60, STACK_BYTES = 2 << 20 };

typedef struct Upload {
    char *bytes;
    size_t size, capacity;
} Upload;

int http_listen(int *port, tertius_error *error)
{
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)*port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    if (listener >= 0 && fcntl(listener, F_SETFD, FD_CLOEXEC) == 0 &&
        setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
        bind(listener, (struct sockaddr *)&address, size) == 0 &&
        listen(listener, MOST_CONNECTIONS) == 0 &&
        getsockname(listener, (struct sockaddr *)&address, &size) == 0) {
        *port = ntohs(address.sin_port);
        return listener;
    }
    refuse(error, "cannot listen on port %d of 127.0.0.1: %s", *port, strerror(errno));
    if (listener >= 0)
        close(listener);
    return -1;
}

static enum MHD_Result send_response(struct MHD_Connection *connection, Response response)
{
    static const char *const headers[][2] = {
        {"Content-Security-Policy",
         "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
         "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
         "require-trusted-types-for 'script'"},
        {"Cache-Control", "no-store"},
        {"Cross-Origin-Resource-Policy", "same-origin"},
        {"Referrer-Policy", "same-origin"},
        {"X-Content-Type-Options", "nosniff"}};
    struct MHD_Response *reply = MHD_create_response_from_buffer(
        response.size, (void *)response.body, MHD_RESPMEM_MUST_COPY);
    free(response.allocation);
    if (!reply)
        return MHD_NO;
    MHD_add_response_header(reply, "Content-Type", response.type);
    for (size_t i = 0; i < sizeof headers / sizeof *headers; i++)
        MHD_add_response_header(reply, headers[i][0], headers[i][1]);
    enum MHD_Result queued = MHD_queue_response(connection, response.status, reply);
    MHD_destroy_response(reply);
    return queued;
}

static const char *header(struct MHD_Connection *connection, const char *name)
{
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

/* A body of no declared length that passes the limit is only counted, to be refused at its end. */
static bool receive(Upload *upload, const char *bytes, size_t size)
{
    if (upload->size > BODY_LIMIT || size > BODY_LIMIT - upload->size) {
        upload->size = BODY_LIMIT + 1;
        return true;
    }
    if (upload->size + size > upload->capacity) {
        size_t capacity = 2 * (upload->size + size);
        char *grown = realloc(upload->bytes, capacity);
        if (!grown)
            return false;
        *upload = (Upload){grown, upload->size, capacity};
    }
    memcpy(upload->bytes + upload->size, bytes, size);
    upload->size += size;
    return true;
}

/* Called once with the headers, then for each piece of the body, and then once more. */
static enum MHD_Result on_request(void *app, struct MHD_Connection *connection, const char *path,
                                  const char *method, const char *version, const char *piece,
                                  size_t *piece_size, void **state)
{
    (void)version;
    Upload *upload = *state;
    Request request = {method, path, header(connection, "Host"), header(connection, "Origin"),
                       NULL,   0};
    if (!upload) {
        const char *declared = header(connection, "Content-Length");
        Response refusal;
        int64_t size = 0;
        bool fits = !declared || parse_integer(declared, 0, INT32_MAX, &size);
        request.size = fits ? (size_t)size : SIZE_MAX;
        if (!app_admits(app, &request, &refusal))
            return send_response(connection, refusal);
        *state = calloc(1, sizeof *upload);
        return *state ? MHD_YES : MHD_NO;
    }
    if (*piece_size > 0) {
        bool received = receive(upload, piece, *piece_size);
        *piece_size = 0;
        return received ? MHD_YES : MHD_NO;
    }
    request.body = upload->bytes;
    request.size = upload->size;
    return send_response(connection, app_handle(app, &request));
}

static void on_completed(void *user, struct MHD_Connection *connection, void **state,
                         enum MHD_RequestTerminationCode why)
{
    (void)user;
    (void)connection;
    (void)why;
    Upload *upload = *state;
    if (upload)
        free(upload->bytes);
    free(upload);
    *state = NULL;
}

HttpServer *http_start(int listener, App *app, tertius_error *error)
{
    HttpServer *server = MHD_start_daemon(
        MHD_USE_THREAD_PER_CONNECTION | MHD_USE_INTERNAL_POLLING_THREAD | MHD_USE_AUTO |
            MHD_USE_ITC,
        0, NULL, NULL, on_request, app, MHD_OPTION_LISTEN_SOCKET, listener,
        MHD_OPTION_NOTIFY_COMPLETED, on_completed, NULL, MHD_OPTION_CONNECTION_LIMIT,
        (unsigned)MOST_CONNECTIONS, MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS,
        MHD_OPTION_THREAD_STACK_SIZE, (size_t)STACK_BYTES, MHD_OPTION_END);
    if (!server)
        refuse(error, "cannot start the web server: %s", strerror(errno));
    return server;
}

void http_stop(HttpServer *server)
{
    MHD_stop_daemon(server);
}
