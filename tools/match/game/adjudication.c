#include "match/game/adjudication.h"

#include <string.h>

enum {
    EVEN_BETWEEN_TWO = 1024, /* the protocol's score for a level game once a player is out */
    HALF_POINTS_OF_WINNER = 4,
    HALF_POINTS_OF_TIED_LOSER = 1
};

static int players_in(const tertius_position *position)
{
    int count = 0;
    for (int seat = 0; seat < TERTIUS_PLAYERS; seat++)
        count += !tertius_position_is_out(position, seat);
    return count;
}

static void extend_streak(int64_t *streak, bool holds)
{
    *streak = holds ? *streak + 1 : 0;
}

/* Once a player falls, the scores before that were of another game. */
static void begin_streaks(Adjudicator *adjudicator, int players)
{
    adjudicator->players = players;
    for (int seat = 0; seat < TERTIUS_PLAYERS; seat++)
        adjudicator->seats[seat] = (Streaks){.moves = adjudicator->seats[seat].moves};
}

/* The last two play for one point. This is the score that the same chances would have if 0 were
 * even, by the protocol's curve. */
static int64_t lead_between_two(int64_t cp)
{
    const int64_t even = EVEN_BETWEEN_TWO;
    if (cp <= 0)
        return -INT32_MAX;
    return cp >= even ? (cp - even) / 2 : (even - even * even / cp) / 2;
}

void adjudicator_note(Adjudicator *adjudicator, const tertius_position *position, const Turn *turn)
{
    if (adjudicator->players != players_in(position))
        begin_streaks(adjudicator, players_in(position));
    Streaks *seat = &adjudicator->seats[tertius_position_turn(position)];
    int64_t lead = adjudicator->players < TERTIUS_PLAYERS ? lead_between_two(turn->cp) : turn->cp;
    int64_t level = adjudicator->rules->draw.score, decisive = adjudicator->rules->resign.score;
    bool is_mate = turn->mate != UCI_ABSENT, is_cp = !is_mate && turn->cp != UCI_ABSENT;
    seat->moves++;
    extend_streak(&seat->level, is_cp && lead >= -level && lead <= level);
    extend_streak(&seat->winning, is_mate ? turn->mate > 0 : is_cp && lead > 0 && lead >= decisive);
    extend_streak(&seat->losing,
                  is_mate ? turn->mate <= 0 : is_cp && lead < 0 && lead <= -decisive);
}

static bool all_see_a_draw(const Adjudicator *adjudicator, const tertius_position *position)
{
    const ScoreRule *rule = &adjudicator->rules->draw;
    bool agreed = rule->move_count > 0 &&
                  tertius_position_ply(position) / TERTIUS_PLAYERS >= rule->move_number;
    for (int seat = 0; seat < TERTIUS_PLAYERS; seat++)
        agreed &= tertius_position_is_out(position, seat) ||
                  adjudicator->seats[seat].level >= rule->move_count;
    return agreed;
}

/* Every seat must take a side. One that calls its own game even can still win it or lose it. */
static Ruling rule_on_losers(const Adjudicator *adjudicator, const tertius_position *position,
                             int half_points[TERTIUS_PLAYERS])
{
    int64_t needed = adjudicator->rules->resign.move_count;
    int winners = 0, losers = 0;
    for (int seat = 0; seat < TERTIUS_PLAYERS && needed > 0; seat++) {
        bool wins = adjudicator->seats[seat].winning >= needed;
        winners += wins;
        losers += adjudicator->seats[seat].losing >= needed;
        half_points[seat] = wins ? HALF_POINTS_OF_WINNER : HALF_POINTS_OF_TIED_LOSER;
    }
    if (winners == 0 || losers == 0 || winners + losers < adjudicator->players)
        return RULING_PLAY_ON;
    if (losers > 1)
        return RULING_GAME_OVER;
    return adjudicator->seats[tertius_position_turn(position)].losing >= needed
               ? RULING_MOVER_RESIGNS
               : RULING_PLAY_ON;
}

static bool is_out_of_moves(const Adjudicator *adjudicator, const tertius_position *position)
{
    int64_t most = adjudicator->rules->max_moves;
    return most > 0 && adjudicator->seats[tertius_position_turn(position)].moves == most;
}

Ruling adjudicator_rule(const Adjudicator *adjudicator, const tertius_record *record,
                        int half_points[TERTIUS_PLAYERS])
{
    const tertius_position *position = tertius_record_position(record);
    bool is_full = tertius_record_length(record) == TERTIUS_MAX_PLIES;
    bool scores_count = !is_full && adjudicator->players == players_in(position);
    Ruling ruling =
        scores_count ? rule_on_losers(adjudicator, position, half_points) : RULING_PLAY_ON;
    bool is_drawn = is_full || is_out_of_moves(adjudicator, position) ||
                    (scores_count && all_see_a_draw(adjudicator, position));
    if (ruling != RULING_PLAY_ON || !is_drawn)
        return ruling;
    tertius_outcome draw = tertius_position_agreed_draw(position);
    memcpy(half_points, draw.half_points, sizeof draw.half_points);
    return RULING_GAME_OVER;
}
