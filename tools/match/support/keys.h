/* Hashes that tell which games repeat each other. They hold only while this program runs. */
#ifndef TERTIUS_MATCH_KEYS_H
#define TERTIUS_MATCH_KEYS_H

#include <tertius/record.h>

enum { KEY_UNKNOWN = 0 };

typedef struct GameKeys {
    uint64_t game;    /* the same for two copies of one game */
    uint64_t round;   /* a game with no round is a round of its own */
    uint64_t play;    /* its moves and result, whoever played them; unknown without moves */
    uint64_t opening; /* as keys_opening gives it */
} GameKeys;

GameKeys keys_of(const tertius_record *record);

/* Of the position from which the players chose their own moves, if the record shows it. */
uint64_t keys_opening(const tertius_record *record);

#endif
