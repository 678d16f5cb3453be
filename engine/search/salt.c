#include "search/search.h"

uint64_t search_salt(const Search *search)
{
    const Settings *settings = &search->settings;
    /* A tree holds every player's points, so that it serves whoever is to move. */
    bool is_mcts = settings->algorithm == MCTS;
    const int parts[] = {is_mcts && !search->persona.is_biased ? NOBODY : search->root.turn,
                         search->favourite,
                         settings->algorithm,
                         settings->selective,
                         search->root.chess960,
                         search->root.fall_count,
                         settings->opps.free_opponents,
                         settings->opps.wide,
                         settings->opps.narrow,
                         search->persona.aggression,
                         search->persona.aggression ? search->persona.opposition : 0};
    uint64_t salt = search->persona.seed + 1;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        salt = scramble(salt + (uint64_t)parts[i]);
    for (const char *letter = search->root.rules->name; *letter; letter++)
        salt = scramble(salt + (uint8_t)*letter);
    return salt;
}
