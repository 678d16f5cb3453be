/* What a move lets the opponents do at once. A search in which each plays for itself passes over a
 * mate that needs the help of both. */
#ifndef TERTIUS_GUI_THREAT_H
#define TERTIUS_GUI_THREAT_H

#include <jansson.h>
#include <tertius/position.h>

/* Threat in page/types.d.ts: moves that leave the last mover with 0 points before their next turn.
 * JSON's null if there are none, or if every other move would have allowed some too. The position
 * is left as it was. */
json_t *threat_json(tertius_position *position);

#endif
