/* What the finders of features share while they look at one position. */
#ifndef NETWORK_SURVEY_H
#define NETWORK_SURVEY_H

#include "network/network.h"
#include "rules/attack_map.h"

/* The features go into the list, or if there is none, straight into one viewer's sum. */
typedef struct Survey {
    const Position *position;
    const AttackMap *map;
    Features *list;
    const Neurons *rows[PLAYERS]; /* each player's row for the first feature */
    NeuronSum sum;
} Survey;

INLINE void note(Survey *survey, Colour player, Feature feature)
{
    if (survey->list)
        survey->list->of[player][survey->list->count[player]++] = (uint16_t)feature;
    else
        add_row(&survey->sum, survey->rows[player] + PLAYERS * feature, +1);
}

INLINE Colour player_in(Seat seat, Colour player)
{
    return seat == NEXT ? next_of(player) : previous_of(player);
}

#endif
