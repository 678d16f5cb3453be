#include "selfplay.h"

#include <math.h>
#include <stdlib.h>

#include "api/game.h"
#include "api/training.h"
#include "opening.h"
#include "support/error.h"
#include "targets.h"

enum { OPENING_PLIES = 12, STRAY_ONE_IN = 16, MOST_PLIES = 420 };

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

/* A duel is searched depth first, and gives only its best move. */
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

static bool learner_move(tertius_engine *engine, const tertius_position *game, int nodes,
                         Sample *sample, uint64_t *random, Move *move, tertius_error *error)
{
    tertius_limits limits = tertius_limits_none();
    limits.nodes = nodes;
    tertius_callbacks callbacks = {.user = sample, .on_info = note_points};
    tertius_result result;
    if (!tertius_engine_search(engine, game, &limits, &callbacks, &result, error))
        return false;
    note_visits(sample, engine, result.best);
    bool draws_lots =
        !result.mate && (sample->ply < OPENING_PLIES || random_next(random) % STRAY_ONE_IN == 0);
    *move = draws_lots ? move_by_lot(sample, result.best, random) : result.best;
    sample->strays = *move != result.best;
    return true;
}

/* In one game of two, both opponents are alike. */
static bool take_seats(Players *players, const Pairing *pairing, uint32_t number, uint64_t lot,
                       tertius_error *error)
{
    const Field *field = &pairing->field;
    uint64_t other_lot = scramble(lot) % 2 ? lot : scramble(~lot);
    return engine_use_network(players->learner,
                              is_candidates_game(number) ? pairing->candidate : field->best,
                              error) &&
           partner_draw(&players->opponents[NEXT], field, lot, error) &&
           partner_draw(&players->opponents[PREVIOUS], field, other_lot, error);
}

static bool goes_on(const tertius_position *game, Colour learner)
{
    return tertius_position_outcome(game).ending == TERTIUS_ONGOING &&
           !tertius_position_is_out(game, (tertius_colour)learner);
}

/* The learner's last search stands for the result of a game that is cut off. Once the learner is
 * out, the other two are taken to draw. */
static void find_result(const tertius_position *game, Colour learner, const Sample *last_searched,
                        uint16_t result[PLAYERS])
{
    tertius_outcome outcome = tertius_position_outcome(game);
    if (outcome.ending == TERTIUS_ONGOING)
        outcome = tertius_position_agreed_draw(game);
    FOR_EACH_PLAYER (player)
        result[player] = goes_on(game, learner) ? last_searched->search[player]
                                                : (uint16_t)(500 * outcome.half_points[player]);
}

bool play_game(Players *players, const Pairing *pairing, uint32_t number, Samples *samples,
               tertius_error *error)
{
    Sample *first = samples_reserve(samples, MOST_PLIES), *last_searched = first;
    if (!first)
        return fail(error, TERTIUS_ERROR_MEMORY, "no memory for more samples");
    uint64_t random = scramble(pairing->seed + number / PAIR_GAMES);
    Colour learner = (Colour)(number / PAIR_GAMES % PLAYERS);
    tertius_position *game = opening_by_lot(pairing->rules, random_next(&random), error);
    bool is_fine = game && take_seats(players, pairing, number, random_next(&random), error);
    size_t count = 0;
    while (is_fine && count < MOST_PLIES && (count == 0 || goes_on(game, learner))) {
        Sample *sample = &first[count++];
        *sample = sample_of(current(game));
        sample->game = number;
        sample->learner = learner;
        Move move;
        if (sample->turn == learner)
            is_fine = learner_move(players->learner, game, pairing->field.nodes,
                                   last_searched = sample, &random, &move, error);
        else
            is_fine = partner_move(
                &players->opponents[sample->turn == next_of(learner) ? NEXT : PREVIOUS], game,
                &move, error);
        is_fine = is_fine && tertius_position_play(game, move, error);
    }
    if (is_fine) {
        uint16_t result[PLAYERS];
        find_result(game, learner, last_searched, result);
        set_targets(first, count, result);
        samples->count += count;
    }
    tertius_position_free(game);
    return is_fine;
}
