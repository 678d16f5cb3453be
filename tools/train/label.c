#include "label.h"

#include <math.h>
#include <stdlib.h>

#include "api/training.h"

static void note_points(void *user, const tertius_info *info)
{
    Sample *sample = user;
    FOR_EACH_PLAYER (player)
        sample->search[player] = (uint16_t)info->expected_points[player];
}

static int most_visited_first(const void *a, const void *b)
{
    const RootVisits *first = a, *second = b;
    if (first->visits != second->visits)
        return first->visits < second->visits ? 1 : -1;
    return first->move < second->move ? -1 : 1;
}

/* A depth-first search, as of most duels, gives only its best move. */
static void note_visits(Sample *sample, const tertius_engine *engine, Move best)
{
    RootVisits moves[MAX_MOVES];
    int move_count = engine_root_visits(engine, moves);
    if (move_count == 0)
        moves[move_count++] = (RootVisits){best, 1};
    qsort(moves, (size_t)move_count, sizeof *moves, most_visited_first);
    uint32_t divisor = 1 + moves[0].visits / UINT16_MAX;
    for (int i = 0; i < min_int(move_count, SAMPLE_MOVES) && moves[i].visits >= divisor; i++) {
        sample->moves[i] = moves[i].move;
        sample->visits[i] = (uint16_t)(moves[i].visits / divisor);
    }
}

bool label_sample(Sample *sample, tertius_engine *engine, const tertius_position *game, int nodes,
                  tertius_result *result, tertius_error *error)
{
    tertius_limits limits = tertius_limits_none();
    limits.nodes = nodes;
    tertius_callbacks callbacks = {.user = sample, .on_info = note_points};
    if (!tertius_engine_search(engine, game, &limits, &callbacks, result, error))
        return false;
    note_visits(sample, engine, result->best);
    int points[PLAYERS];
    if (!is_among_equals(sample) && engine_favourites_points(engine, points))
        FOR_EACH_PLAYER (player)
            sample->search[player] = (uint16_t)points[player];
    return true;
}

Move move_by_lot(const Sample *sample, int least_visits, Move best, uint64_t *random)
{
    double total = 0;
    Move chosen = best;
    for (int i = 0; i < SAMPLE_MOVES && sample->visits[i] >= least_visits; i++) {
        double weight = sqrt(sample->visits[i]);
        total += weight;
        if (ldexp((double)(random_next(random) >> 11), -53) * total < weight)
            chosen = sample->moves[i];
    }
    return chosen;
}

bool has_more_to_teach(const tertius_position *game, const Sample *seating)
{
    return tertius_position_outcome(game).ending == TERTIUS_ONGOING &&
           (is_among_equals(seating) ||
            !tertius_position_is_out(game, (tertius_colour)seating->learner));
}
