/* What the server needs from the computer that it runs on. */
#ifndef TERTIUS_GUI_DESKTOP_H
#define TERTIUS_GUI_DESKTOP_H

#include <limits.h>
#include <tertius/base.h>

enum { TOKEN_SIZE = 33 };

/* 128 random bits in hexadecimal. */
bool desktop_token(char token[TOKEN_SIZE], tertius_error *error);

/* $XDG_STATE_HOME/tertius or ~/.local/state/tertius; false if there is no home. */
bool desktop_state_directory(char path[PATH_MAX]);

/* $XDG_DATA_HOME/tertius/games or ~/.local/share/tertius/games; false if there is no home. */
bool desktop_games_directory(char path[PATH_MAX]);

/* The tertius beside this program or in its build tree, or else that name for PATH to find. */
void desktop_default_engine(const char *argv0, char path[PATH_MAX]);

/* Starts $BROWSER or the desktop's opener, without waiting for it. Says on stderr if that fails. */
void desktop_open_browser(const char *address);

#endif
