/* One process of an entrant. */
#ifndef TERTIUS_MATCH_PLAYER_H
#define TERTIUS_MATCH_PLAYER_H

#include "common/client.h"
#include "match/game/fingerprint.h"

typedef struct Player {
    const Entrant *entrant;
    Client *client;          /* NULL while none runs */
    Fingerprint fingerprint; /* of the files that it was started from */
    struct Progress *progress;
    char label[300]; /* in the log */
    uint64_t last_game;
} Player;

static inline Deadline player_answer_deadline(const Player *player)
{
    return deadline_now() + limits_answer_timeout(&player->entrant->limits);
}

/* Kills a process that can no longer be trusted. */
static inline void player_dismiss(Player *player)
{
    client_free(player->client, deadline_now());
    player->client = NULL;
}

#endif
