#include "selfplay.h"

#include <math.h>
#include <stdlib.h>

#include "api/game.h"
#include "api/training.h"
#include "rules/fen.h"
#include "rules/setup.h"
#include "support/error.h"

enum { OPENING_PLIES = 12, STRAY_ONE_IN = 12, MOST_PLIES = 420 };

static tertius_engine *engine_with(const Network *network, tertius_error *error)
{
    tertius_engine *engine = tertius_engine_new(error);
    if (engine && tertius_engine_set_option(engine, "Hash", "1", error) &&
        tertius_engine_set_option(engine, "Algorithm", "mcts", error) &&
        engine_use_network(engine, network, error))
        return engine;
    tertius_engine_free(engine);
    return NULL;
}

bool players_open(Players *players, const Pairing *pairing, tertius_error *error)
{
    players->best = engine_with(pairing->best, error);
    players->candidate = engine_with(pairing->candidate, error);
    return players->best && players->candidate;
}

void players_close(Players *players)
{
    tertius_engine_free(players->best);
    tertius_engine_free(players->candidate);
}

/* Some games start with pieces missing, or the network would seldom see what a piece is worth, or a
 * bare endgame. */
static tertius_position *start_by_lot(const RuleSet *rules, uint64_t random, tertius_error *error)
{
    static const unsigned MISSING_PERCENT[] = {0, 0, 0,  0,  0,  0,  0,  0,
                                               0, 0, 10, 10, 10, 25, 50, 80};
    Position position;
    Setup setup;
    do {
        setup = setup_empty(rules, false);
        setup_armies(&setup, TERTIUS_STANDARD_ARRANGEMENT);
        unsigned missing = MISSING_PERCENT[random_next(&random) % COUNT_OF(MISSING_PERCENT)];
        for (Cell cell = 0; cell < CELLS; cell++)
            if (type_of(setup.board[cell]) != KING && random_next(&random) % 100 < missing)
                setup.board[cell] = NO_PIECE;
    } while (!position_from_setup(&position, &setup, NULL) || is_won(&position));
    char fen[TERTIUS_FEN_SIZE];
    fen_write(&position, fen);
    return tertius_position_from_fen(rules->name, false, fen, error);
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

static bool make_a_move(tertius_engine *engine, tertius_position *game, int nodes, Sample *sample,
                        uint64_t *random, tertius_error *error)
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
    Move move = draws_lots ? move_by_lot(sample, result.best, random) : result.best;
    sample->strays = move != result.best;
    return tertius_position_play(game, move, error);
}

/* The weight of what follows a position, beside its own search: TD(lambda). What follows a stray
 * move says little of the position before it. Once a player is far ahead the result is hardly
 * noisy, and without it each step of a long conversion would take a little off the lead. */
static double lambda_at(const Sample *sample)
{
    const double usual = 0.87, decided = 0.99;
    int most = max_int(sample->search[WHITE], max_int(sample->search[RED], sample->search[BLACK]));
    double certainty = sample->out == NOBODY ? clamp_int(most - 1450, 0, 300) / 300.0 : 0;
    return certainty * decided + (1 - certainty) * (sample->strays ? 0 : usual);
}

/* A game's result is a noisy teacher, so each target blends it with the searches that followed, the
 * nearer the more. */
static void set_targets(Sample *samples, size_t count, const tertius_position *game)
{
    tertius_outcome outcome = tertius_position_outcome(game);
    FOR_EACH_PLAYER (player) {
        uint16_t result = outcome.ending == TERTIUS_ONGOING
                              ? samples[count - 1].search[player]
                              : (uint16_t)(500 * outcome.half_points[player]);
        double target = result;
        for (size_t i = count; i-- > 0;) {
            double weight = lambda_at(&samples[i]);
            target = weight * target + (1 - weight) * samples[i].search[player];
            samples[i].target[player] = (uint16_t)lround(target);
            samples[i].result[player] = result;
        }
    }
}

static uint8_t candidates_in(uint32_t number)
{
    unsigned loner = 1U << number % PLAYERS;
    return (uint8_t)(number % ROUND_GAMES < PLAYERS ? loner : loner ^ ((1U << PLAYERS) - 1));
}

bool play_game(Players *players, const Pairing *pairing, uint32_t number, Samples *samples,
               tertius_error *error)
{
    Sample *first = samples_reserve(samples, MOST_PLIES);
    if (!first)
        return fail(error, TERTIUS_ERROR_MEMORY, "no memory for more samples");
    tertius_position *game =
        start_by_lot(pairing->rules, scramble(pairing->seed + number / ROUND_GAMES), error);
    uint64_t random = scramble(~pairing->seed + number);
    tertius_engine_new_game(players->best);
    tertius_engine_new_game(players->candidate);
    size_t count = 0;
    bool is_fine = game != NULL;
    while (is_fine && count < MOST_PLIES &&
           tertius_position_outcome(game).ending == TERTIUS_ONGOING) {
        Sample *sample = &first[count++];
        *sample = sample_of(current(game));
        sample->game = number;
        sample->candidates = candidates_in(number);
        bool is_candidate = sample->candidates >> sample->turn & 1;
        is_fine = make_a_move(is_candidate ? players->candidate : players->best, game,
                              pairing->nodes, sample, &random, error);
    }
    if (is_fine && count > 0) {
        set_targets(first, count, game);
        samples->count += count;
    }
    tertius_position_free(game);
    return is_fine;
}
