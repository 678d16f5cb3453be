/* Scores. A game's end is dated in beats: one for each seat that the turn passes, taken or not, so
 * that three beats are one move of the root player however many players are left. */
#ifndef ALPHABETA_SCORE_H
#define ALPHABETA_SCORE_H

#include "network/values.h"
#include "search/alphabeta/margins.h"

enum {
    MAX_DEPTH = 120,
    MAX_PLY = 160,
    WIN = 30000,
    DECISIVE = WIN - 2 * MAX_PLY - PLAYERS, /* no static value comes this far from 0 */
    INFINITE_SCORE = WIN + 1,
    NO_SCORE = WIN + 2,
};

INLINE int win_at(int beat)
{
    return WIN - beat;
}

INLINE bool is_decisive(int score)
{
    return score >= DECISIVE || score <= -DECISIVE;
}

/* The root player's own moves to the end, negative for a loss; 0 if the score is not decisive. */
INLINE int moves_to_end(int score)
{
    int moves = (WIN - (score < 0 ? -score : score) + PLAYERS - 1) / PLAYERS;
    return is_decisive(score) ? (score < 0 ? -moves : moves) : 0;
}

/* Moves a decisive score's date `beats` later. The table dates scores from their own node. */
INLINE int redate(int score, int beats)
{
    if (!is_decisive(score))
        return score;
    return score > 0 ? clamp_int(score - beats, DECISIVE, WIN)
                     : clamp_int(score + beats, -WIN, -DECISIVE);
}

#endif
