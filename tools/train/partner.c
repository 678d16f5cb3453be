#include "partner.h"

#include <stdio.h>

#include "api/training.h"
#include "rival.h"
#include "search/persona.h"

typedef struct Kind {
    int share; /* of the opponents, beside the other kinds */
    const char *algorithm, *selective, *style, *ambition;
    int weakest_level;
    int least_depth, most_depth; /* 0 for a limit of nodes */
} Kind;

/* A network forgets how to meet whatever its field lacks: without mcts it leaves its king open, and
 * without materialists its pieces. The first two kinds are the learner's own. */
enum { WITH_AMBITION, WITHOUT_AMBITION, MATERIALIST };
static const Kind KINDS[] = {
    {2, "mcts", "true", "balanced", "true", FULL_SKILL, 0, 0},
    {3, "mcts", "true", "balanced", "false", FULL_SKILL, 0, 0},
    {5, "paranoid", "true", "balanced", "false", FULL_SKILL, 2, 5},
    {1, "mcts", "true", "aggressive", "true", FULL_SKILL, 0, 0},
    {1, "mcts", "true", "balanced", "false", 6, 0, 0},
    {1, "paranoid", "true", "balanced", "false", FULL_SKILL, 3, 3},
    {1, "paranoid", "true", "aggressive", "false", 8, 3, 3},
    {1, "paranoid", "false", "balanced", "false", FULL_SKILL, 3, 3},
    {1, "maxn", "false", "balanced", "false", FULL_SKILL, 2, 2},
};

enum { RIVAL_ONE_IN = 3 };

tertius_engine *training_engine_new(tertius_error *error)
{
    tertius_engine *engine = tertius_engine_new(error);
    if (engine && tertius_engine_set_option(engine, "Hash", "1", error))
        return engine;
    tertius_engine_free(engine);
    return NULL;
}

bool partner_open(Partner *partner, const Field *field, const RuleSet *rules, tertius_error *error)
{
    return (partner->engine = training_engine_new(error)) &&
           (!field->rival || (partner->rival = rival_start(field->rival, rules->name, error)));
}

void partner_close(Partner *partner)
{
    tertius_engine_free(partner->engine);
    rival_free(partner->rival);
}

static int between(uint64_t *lot, int least, int most)
{
    return least + (int)(random_next(lot) % (uint64_t)(most - least + 1));
}

static int some_of(uint64_t *lot, int nodes)
{
    enum { MOST_HALVINGS = 3 };
    return max_int(1, nodes >> between(lot, 0, MOST_HALVINGS));
}

static bool set_number(tertius_engine *engine, const char *name, int number, tertius_error *error)
{
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    return tertius_engine_set_option(engine, name, text, error);
}

static bool set_kind(tertius_engine *engine, const Kind *kind, const Network *network, uint64_t lot,
                     tertius_error *error)
{
    return engine_use_network(engine, network, error) &&
           tertius_engine_set_option(engine, "Algorithm", kind->algorithm, error) &&
           tertius_engine_set_option(engine, "Selective", kind->selective, error) &&
           tertius_engine_set_option(engine, "Style", kind->style, error) &&
           tertius_engine_set_option(engine, "Ambition", kind->ambition, error) &&
           set_number(engine, "Skill Level", between(&lot, kind->weakest_level, FULL_SKILL),
                      error) &&
           set_number(engine, "Seed", between(&lot, 1, INT16_MAX), error);
}

static const Kind *kind_by_lot(uint64_t *lot)
{
    const Kind *drawn = KINDS;
    int shares = 0;
    for (const Kind *kind = KINDS; kind < KINDS + COUNT_OF(KINDS); kind++)
        if (between(lot, 1, shares += kind->share) <= kind->share)
            drawn = kind;
    return drawn;
}

bool partner_draw(Partner *partner, const Field *field, uint64_t lot, tertius_error *error)
{
    partner->limits = tertius_limits_none();
    partner->is_rival = field->rival && between(&lot, 1, RIVAL_ONE_IN) == 1;
    if (partner->is_rival) {
        partner->limits.nodes = some_of(&lot, field->rival_nodes);
        return rival_new_game(partner->rival, error);
    }
    const Kind *kind = kind_by_lot(&lot);
    if (kind->most_depth)
        partner->limits.depth = between(&lot, kind->least_depth, kind->most_depth);
    else
        partner->limits.nodes = some_of(&lot, field->nodes);
    const Network *networks[] = {field->best, field->earlier, field->anchor};
    const Network *network = kind == &KINDS[MATERIALIST]
                                 ? field->materialist
                                 : networks[between(&lot, 0, COUNT_OF(networks) - 1)];
    return set_kind(partner->engine, kind, network, lot, error);
}

bool partner_as_equal(Partner *partner, const Network *network, bool is_ambitious,
                      tertius_error *error)
{
    partner->is_rival = false;
    return set_as_learner(partner->engine, network, is_ambitious, error);
}

bool set_as_learner(tertius_engine *engine, const Network *network, bool is_ambitious,
                    tertius_error *error)
{
    const Kind *kind = &KINDS[is_ambitious ? WITH_AMBITION : WITHOUT_AMBITION];
    return set_kind(engine, kind, network, 0, error);
}

bool partner_move(Partner *partner, const tertius_position *game, tertius_move *move,
                  tertius_error *error)
{
    if (partner->is_rival)
        return rival_move(partner->rival, game, (int)partner->limits.nodes, move, error);
    tertius_result result;
    bool is_found =
        tertius_engine_search(partner->engine, game, &partner->limits, NULL, &result, error);
    *move = result.best;
    return is_found;
}
