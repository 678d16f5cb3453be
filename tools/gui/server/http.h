/* Puts an App on a socket of 127.0.0.1. */
#ifndef TERTIUS_GUI_HTTP_H
#define TERTIUS_GUI_HTTP_H

#include "app.h"

typedef struct MHD_Daemon HttpServer;

/* Returns the socket, or -1. A `*port` of 0 is replaced by a free one. */
int http_listen(int *port, tertius_error *error);

/* Takes over the socket, and serves on threads of its own. */
HttpServer *http_start(int listener, App *app, tertius_error *error);
void http_stop(HttpServer *server);

#endif
