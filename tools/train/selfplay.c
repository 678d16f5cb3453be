#include "selfplay.h"

#include "api/game.h"
#include "label.h"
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

/* Some moves are by lot, so that games differ and the learner meets the results of mistakes. */
static bool search_sample(tertius_engine *engine, const tertius_position *game, int nodes,
                          Sample *sample, uint64_t *random, Move *move, tertius_error *error)
{
    tertius_result result;
    if (!label_sample(sample, engine, game, nodes, &result, error))
        return false;
    bool draws_lots =
        !result.mate && (sample->ply < OPENING_PLIES || random_next(random) % STRAY_ONE_IN == 0);
    *move = draws_lots ? move_by_lot(sample, 2, result.best, random) : result.best;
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
        is_fine = is_among_equals(seating) ? partner_as_equal(partner, other, is_ambitious, error)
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
        *sample = sample_seated_as(current(game), &seating);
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
