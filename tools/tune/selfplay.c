#include "selfplay.h"

#include "api/engine.h"
#include "api/game.h"
#include "rules/fen.h"
#include "rules/legality.h"
#include "rules/see.h"
#include "samples.h"

enum { RANDOM_OPENING_PLIES = 9, MOST_PLIES = 480, RANDOM_ONE_IN = 40, SOUND_TRIES = 2 };

enum { LEARNER_DEPTH = 4 }; /* the least at which it sees a mate in two */

typedef struct Player {
    const Network *network;
    int depth, misjudgement;
    bool is_exact, is_learner;
} Player;

tertius_engine *self_player_new(tertius_error *error)
{
    tertius_engine *engine = tertius_engine_new(error);
    if (engine && tertius_engine_set_option(engine, "Hash", "1", error) &&
        tertius_engine_set_option(engine, "Seed", "1", error))
        return engine;
    tertius_engine_free(engine);
    return NULL;
}

/* Mostly one that loses nothing. A quiet one, or else `otherwise`. */
static Move random_move(const tertius_position *game, uint64_t *random, Move otherwise)
{
    const Position *position = current(game);
    Move moves[MAX_MOVES], move = otherwise;
    size_t move_count = tertius_position_moves(game, moves);
    Guard guard;
    guard_king(&guard, position);
    for (int tries = 0; tries < SOUND_TRIES; tries++) {
        Move drawn = moves[random_next(random) % move_count];
        if (is_noisy(position, drawn) || !is_legal(position, &guard, drawn))
            continue;
        move = drawn;
        if (see_reaches(position, move, 0))
            break;
    }
    return move;
}

/* A search meets many positions that good play never reaches, so the network has to meet them. */
static bool wants_to_stray(const Position *position, Move best, bool is_learner, uint64_t *random)
{
    return (position->ply < RANDOM_OPENING_PLIES ||
            (is_learner && random_next(random) % RANDOM_ONE_IN == 0)) &&
           !is_noisy(position, best) && !any(checkers_of(position, position->turn));
}

static bool play_one_move(tertius_engine *engine, tertius_record *record,
                          const Player players[PLAYERS], uint64_t *random, tertius_error *error)
{
    const tertius_position *game = tertius_record_position(record);
    tertius_limits limits = tertius_limits_none();
    const Player *player = &players[current(game)->turn];
    limits.depth = player->depth;
    engine->network = player->network;
    engine->misjudgement = player->misjudgement;
    engine->settings.selective = !player->is_exact;
    engine->settings.algorithm = player->is_exact ? PARANOID : BRS;
    tertius_result result;
    if (!tertius_engine_search(engine, game, &limits, NULL, &result, error))
        return false;
    Move move = wants_to_stray(current(game), result.best, player->is_learner, random)
                    ? random_move(game, random, result.best)
                    : result.best;
    return tertius_record_play(record, move, move == result.best ? NULL : RANDOM_MARK, error);
}

static bool goes_on(const tertius_record *record)
{
    return tertius_position_outcome(tertius_record_position(record)).ending == TERTIUS_ONGOING;
}

static bool adjudicate(tertius_record *record, tertius_error *error)
{
    char points[TERTIUS_POINTS_TEXT_SIZE];
    tertius_points_text(tertius_position_agreed_draw(tertius_record_position(record)).half_points,
                        points);
    return tertius_record_set_tag(record, "Result", points, error) &&
           tertius_record_set_tag(record, "Termination", "adjudication", error);
}

/* Half the games start with pieces missing, or the network would seldom see what a piece is worth,
 * or a bare endgame. */
static tertius_position *start_by_lot(const RuleSet *rules, uint64_t *random, tertius_error *error)
{
    static const unsigned MISSING_PERCENT[] = {0,  0,  0,  0,  0,  0,  0,  0,
                                               12, 12, 12, 12, 25, 25, 50, 80};
    Setup setup = setup_empty(rules, false);
    setup_armies(&setup, TERTIUS_STANDARD_ARRANGEMENT);
    unsigned missing = MISSING_PERCENT[random_next(random) % COUNT_OF(MISSING_PERCENT)];
    for (Cell cell = 0; cell < CELLS; cell++)
        if (type_of(setup.board[cell]) != KING && random_next(random) % 100 < missing)
            setup.board[cell] = NO_PIECE;
    Position position;
    if (!position_from_setup(&position, &setup, NULL) || is_won(&position))
        return start_by_lot(rules, random, error);
    char fen[TERTIUS_FEN_SIZE];
    fen_write(&position, fen);
    return tertius_position_from_fen(rules->name, false, fen, error);
}

/* Against strong ones alone the learner would settle for one point, and against weak ones alone it
 * would live on cheap threats. An exact search is slow, and so is rare. */
static Player partner_by_lot(const Rehearsal *rehearsal, uint64_t *random)
{
    enum { EXACT_ONE_IN = 18 };
    if (random_next(random) % EXACT_ONE_IN == 0)
        return (Player){.network = rehearsal->learner, .depth = PLAYERS, .is_exact = true};
    const Network *networks[] = {rehearsal->learner, rehearsal->learner, rehearsal->learner,
                                 rehearsal->first,   rehearsal->greedy,  rehearsal->greedy};
    static const int DEPTHS[] = {1, 1, 2, 2, 3, 3, 3};
    static const int MISJUDGEMENTS[] = {0, 30, 30, 60, 60, 60, 120, 250};
    Player player = {.network = networks[random_next(random) % COUNT_OF(networks)]};
    player.depth = DEPTHS[random_next(random) % COUNT_OF(DEPTHS)];
    player.misjudgement = MISJUDGEMENTS[random_next(random) % COUNT_OF(MISJUDGEMENTS)];
    return player;
}

tertius_record *self_play(tertius_engine *engine, const Rehearsal *rehearsal, uint64_t seed,
                          tertius_error *error)
{
    tertius_position *start = start_by_lot(rehearsal->rules, &seed, error);
    tertius_record *record = start ? tertius_record_new(start, error) : NULL;
    tertius_position_free(start);
    Colour learner = (Colour)(random_next(&seed) % PLAYERS);
    Player players[PLAYERS];
    players[learner] =
        (Player){.network = rehearsal->learner, .depth = LEARNER_DEPTH, .is_learner = true};
    players[next_of(learner)] = partner_by_lot(rehearsal, &seed);
    players[previous_of(learner)] =
        random_next(&seed) % 2 ? players[next_of(learner)] : partner_by_lot(rehearsal, &seed);
    tertius_engine_new_game(engine);
    bool fine = record && tertius_record_set_tag(record, LEARNER_TAG, colour_name(learner), error);
    while (fine && goes_on(record) && tertius_record_length(record) < MOST_PLIES)
        fine = play_one_move(engine, record, players, &seed, error);
    fine = fine && (!goes_on(record) || adjudicate(record, error));
    if (fine)
        return record;
    tertius_record_free(record);
    return NULL;
}
