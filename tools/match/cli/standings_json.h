/* Standings as `report -json` gives them. */
#ifndef TERTIUS_MATCH_STANDINGS_JSON_H
#define TERTIUS_MATCH_STANDINGS_JSON_H

#include "match/cli/json.h"
#include "match/stats/standings.h"

/* `rule_set` is empty if there are no games. */
json_t *json_of_standings(const Standings *standings, const char *rule_set);

#endif
