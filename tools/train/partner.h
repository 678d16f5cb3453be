/* The learner's sparring partners: its equals, or a mixed field of many kinds, most of them weaker,
 * among whom it is the favourite. */
#ifndef TRAIN_PARTNER_H
#define TRAIN_PARTNER_H

#include "common/client.h"
#include "network/network.h"
#include "tertius/engine.h"

/* What opponents are drawn from. */
typedef struct Field {
    const Network *best, *earlier;
    const Network *anchor; /* stays the same, so that the run cannot drift away from all of them */
    const Network *materialist;
    int nodes;         /* for a move: the learner's, and the most for an opponent */
    int mixed_percent; /* of the games; the rest are among equals */
    const char *rival; /* a program, or NULL */
    int rival_nodes;
} Field;

typedef struct Partner {
    tertius_engine *engine;
    Client *rival;
    bool is_rival; /* in this game */
    tertius_limits limits;
} Partner;

/* With the small table that a short search needs. */
tertius_engine *training_engine_new(tertius_error *error);

/* Makes the learner ready for a new game. */
bool set_as_learner(tertius_engine *engine, const Network *network, bool is_ambitious,
                    tertius_error *error);

bool partner_open(Partner *partner, const Field *field, const RuleSet *rules, tertius_error *error);
void partner_close(Partner *partner);

/* Makes it ready for a new game. Equal lots give equal opponents. */
bool partner_draw(Partner *partner, const Field *field, uint64_t lot, tertius_error *error);

bool partner_as_equal(Partner *partner, const Network *network, bool is_ambitious,
                      tertius_error *error);

bool partner_move(Partner *partner, const tertius_position *game, tertius_move *move,
                  tertius_error *error);

#endif
