/* Plays one game between three engines. */
#ifndef TERTIUS_MATCH_REFEREE_H
#define TERTIUS_MATCH_REFEREE_H

#include "match/game/adjudication.h"
#include "match/game/player.h"
#include "match/support/stop.h"

/* Plays on from the end of the record, and gives it a result. False if the game must not count:
 * the run is to end, or was suspended while a clock ran out. */
bool referee_play(tertius_record *record, Player *seats[TERTIUS_PLAYERS],
                  const Adjudication *adjudication, const Stop *stop);

#endif
