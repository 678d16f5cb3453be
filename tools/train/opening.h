/* Where a training game starts. */
#ifndef TRAIN_OPENING_H
#define TRAIN_OPENING_H

#include "rules/position.h"
#include "tertius/position.h"

/* A game that is not over. Equal lots give equal openings. */
tertius_position *opening_by_lot(const RuleSet *rules, uint64_t lot, tertius_error *error);

tertius_position *game_from(const Position *position, tertius_error *error);

#endif
