#include "threat.h"

#include "view.h"

enum { REPLIES = TERTIUS_PLAYERS - 1 };

typedef struct Threat {
    tertius_move moves[REPLIES];
    int length;
} Threat;

static bool has_lost(const tertius_position *position, tertius_colour victim)
{
    tertius_outcome outcome = tertius_position_outcome(position);
    return outcome.ending == TERTIUS_ONGOING ? tertius_position_is_out(position, victim)
                                             : outcome.half_points[victim] == 0;
}

/* None once the game is over, or the victim has the turn again. */
static size_t replies(const tertius_position *position, tertius_colour victim, tertius_move *moves)
{
    if (tertius_position_turn(position) == victim ||
        tertius_position_outcome(position).ending != TERTIUS_ONGOING)
        return 0;
    return tertius_position_moves(position, moves);
}

/* Whether `length` replies can finish the victim. They are written to `line`. */
static bool can_finish(tertius_position *position, tertius_colour victim, int length,
                       tertius_move *line)
{
    if (length == 0)
        return has_lost(position, victim);
    tertius_move moves[TERTIUS_MAX_MOVES];
    bool found = false;
    for (size_t i = 0, count = replies(position, victim, moves); i < count && !found; i++) {
        if (!tertius_position_play(position, *line = moves[i], NULL))
            break;
        found = can_finish(position, victim, length - 1, line + 1);
        tertius_position_undo(position);
    }
    return found;
}

static bool find_threat(tertius_position *position, tertius_colour victim, Threat *threat)
{
    for (threat->length = 0; threat->length <= REPLIES; threat->length++) {
        if (can_finish(position, victim, threat->length, threat->moves))
            return true;
    }
    return false;
}

/* Whether the player to move has a move after which the victim is in no such danger. */
static bool can_be_averted(tertius_position *position, tertius_colour victim)
{
    tertius_move moves[TERTIUS_MAX_MOVES];
    bool safe = false;
    for (size_t i = 0, count = tertius_position_moves(position, moves); i < count && !safe; i++) {
        if (!tertius_position_play(position, moves[i], NULL))
            break;
        safe = !find_threat(position, victim, &(Threat){0});
        tertius_position_undo(position);
    }
    return safe;
}

static json_t *described(tertius_position *position, tertius_colour victim, const Threat *threat)
{
    bool joint = threat->length == REPLIES && can_be_averted(position, victim);
    json_t *line = json_array();
    int played = 0;
    for (; played < threat->length; played++) {
        json_array_append_new(line, move_json(position, threat->moves[played]));
        if (!tertius_position_play(position, threat->moves[played], NULL))
            break;
    }
    while (played-- > 0)
        tertius_position_undo(position);
    return json_pack("{sb so}", "joint", joint, "line", line);
}

json_t *threat_json(tertius_position *position)
{
    tertius_move last = tertius_position_undo(position);
    if (last == TERTIUS_NO_MOVE)
        return json_null();
    tertius_colour victim = tertius_position_turn(position);
    Threat threat;
    if (!tertius_position_play(position, last, NULL))
        return NULL;
    if (!find_threat(position, victim, &threat) || threat.length == 0)
        return json_null();
    tertius_position_undo(position);
    bool avoidable = can_be_averted(position, victim);
    if (!tertius_position_play(position, last, NULL))
        return NULL;
    return avoidable ? described(position, victim, &threat) : json_null();
}
