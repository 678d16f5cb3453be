#include "selfplay.h"

#include <math.h>
#include <stdlib.h>

#include "api/game.h"
#include "api/training.h"
#include "opening.h"
#include "support/error.h"
#include "targets.h"

enum { OPENING_PLIES = 12, STRAY_ONE_IN = 16, MOST_PLIES = 600 };

bool players_open(Players *players, const Pairing *pairing, tertius_error *error)
{
    *players = (Players){.learner = training_engine_new(error)};
    return players->learner &&
           partner_open(&players->opponents[NEXT], &pairing->field, pairing->rules, error) &&
           partner_open(&players->opponents[PREVIOUS], &pairing->field, pairing->rules, error);
}

void players_close(Players *players)
{
    tertius_engine_free(players->learner);
    partner_close(&players->opponents[NEXT]);
    partner_close(&players->opponents[PREVIOUS]);
}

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

/* By the square root of the visits. A search meets many positions that best play never reaches, so
 * the network has to meet them too. */
static Move move_by_lot(const Sample *sample, Move best, uint64_t *random)
{
    double total = 0;
    Move chosen = best;
    for (int i = 0; i < SAMPLE_MOVES && sample->visits[i] > 1; i++) {
        double weight = sqrt(sample->visits[i]);
        total += weight;
        if (ldexp((double)(random_next(random) >> 11), -53) * total < weight)
            chosen = sample->moves[i];
    }
    return chosen;
}

static bool search_sample(tertius_engine *engine, const tertius_position *game, int nodes,
                          Sample *sample, uint64_t *random, Move *move, tertius_error *error)
{
    tertius_limits limits = tertius_limits_none();
    limits.nodes = nodes;
    tertius_callbacks callbacks = {.user = sample, .on_info = note_points};
    tertius_result result;
    if (!tertius_engine_search(engine, game, &limits, &callbacks, &result, error))
        return false;
    note_visits(sample, engine, result.best);
    int points[PLAYERS];
    if (!is_among_equals(sample) && engine_favourites_points(engine, points))
        FOR_EACH_PLAYER (player)
            sample->search[player] = (uint16_t)points[player];
    bool draws_lots =
        !result.mate && (sample->ply < OPENING_PLIES || random_next(random) % STRAY_ONE_IN == 0);
    *move = draws_lots ? move_by_lot(sample, result.best, random) : result.best;
    sample->strays = *move != result.best;
    return true;
}

/* Equals have the network that the learner has not. In a mixed field, both opponents are alike in
 * one game of two. */
static bool take_seats(Players *players, const Pairing *pairing, const Sample *seating,
                       uint64_t lot, tertius_error *error)
{
    const Field *field = &pairing->field;
    bool is_candidate = is_candidates_game(seating->game);
    const Network *other = is_candidate ? field->best : pairing->candidate;
    const uint64_t lots[SEATS] = {lot, scramble(lot) % 2 ? lot : scramble(~lot)};
    bool is_ambitious = seating->favourite != NOBODY;
    bool is_fine = set_as_learner(players->learner, is_candidate ? pairing->candidate : field->best,
                                  is_ambitious, error);
    for (Seat seat = NEXT; is_fine && seat < SEATS; seat++) {
        Partner *partner = &players->opponents[seat];
        partner->is_rival = false;
        is_fine = is_among_equals(seating)
                      ? set_as_learner(partner->engine, other, is_ambitious, error)
                      : partner_draw(partner, field, lots[seat], error);
    }
    return is_fine;
}

static bool make_a_move(Players *players, tertius_position *game, int nodes, Sample *sample,
                        uint64_t *random, tertius_error *error)
{
    Partner *partner =
        &players->opponents[sample->turn == next_of(sample->learner) ? NEXT : PREVIOUS];
    tertius_engine *engine = sample->turn == sample->learner ? players->learner : partner->engine;
    Move move;
    if (is_searched(sample))
        return search_sample(engine, game, nodes, sample, random, &move, error) &&
               tertius_position_play(game, move, error);
    /* The policy learns what to expect of a weaker opponent from the moves that such play. */
    sample->visits[0] = 1;
    return partner_move(partner, game, &sample->moves[0], error) &&
           tertius_position_play(game, sample->moves[0], error);
}

static bool has_more_to_teach(const tertius_position *game, const Sample *seating)
{
    return tertius_position_outcome(game).ending == TERTIUS_ONGOING &&
           (is_among_equals(seating) ||
            !tertius_position_is_out(game, (tertius_colour)seating->learner));
}

/* A game that is cut off is a draw, as in a match. If the last search stood for its result, a
 * favourite would be paid for stalling. */
static void find_result(const tertius_position *game, uint16_t result[PLAYERS])
{
    tertius_outcome outcome = tertius_position_outcome(game);
    if (outcome.ending == TERTIUS_ONGOING)
        outcome = tertius_position_agreed_draw(game);
    FOR_EACH_PLAYER (player)
        result[player] = (uint16_t)(500 * outcome.half_points[player]);
}

/* Equals can be ambitious only where mixed games teach them how. */
static uint8_t favourite_by_lot(const Field *field, Colour learner, uint64_t lot)
{
    if ((int)(lot % 100) < field->mixed_percent)
        return (uint8_t)learner;
    return field->mixed_percent > 0 && lot / 100 % 2 ? EVERYBODY : NOBODY;
}

bool play_game(Players *players, const Pairing *pairing, uint32_t number, Samples *samples,
               tertius_error *error)
{
    Sample *first = samples_reserve(samples, MOST_PLIES);
    if (!first)
        return fail(error, TERTIUS_ERROR_MEMORY, "no memory for more samples");
    uint64_t random = scramble(pairing->seed + number / PAIR_GAMES);
    Sample seating = {.game = number, .learner = number / PAIR_GAMES % PLAYERS};
    seating.favourite = favourite_by_lot(&pairing->field, seating.learner, random_next(&random));
    tertius_position *game = opening_by_lot(pairing->rules, random_next(&random), error);
    bool is_fine = game && take_seats(players, pairing, &seating, random_next(&random), error);
    seating.rivals = players->opponents[NEXT].is_rival + players->opponents[PREVIOUS].is_rival;
    random += number; /* or equal networks would play each game twice */
    size_t count = 0;
    while (is_fine && count < MOST_PLIES && (count == 0 || has_more_to_teach(game, &seating))) {
        Sample *sample = &first[count++];
        *sample = sample_of(current(game));
        sample->game = seating.game;
        sample->learner = seating.learner;
        sample->favourite = seating.favourite;
        sample->rivals = seating.rivals;
        is_fine = make_a_move(players, game, pairing->field.nodes, sample, &random, error);
    }
    if (is_fine) {
        uint16_t result[PLAYERS];
        find_result(game, result);
        set_targets(first, count, result);
        samples->count += count;
    }
    tertius_position_free(game);
    return is_fine;
}
