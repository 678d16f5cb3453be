/* Another program that takes seats in the training games. */
#ifndef TRAIN_RIVAL_H
#define TRAIN_RIVAL_H

#include "common/client.h"
#include "tertius/position.h"

/* Errors name the program. */
Client *rival_start(const char *program, const char *variant, tertius_error *error);
void rival_free(Client *rival);

bool rival_new_game(Client *rival, tertius_error *error);
bool rival_move(Client *rival, const tertius_position *game, int nodes, tertius_move *move,
                tertius_error *error);

#endif
