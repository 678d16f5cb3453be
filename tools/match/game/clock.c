#include "match/game/clock.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    START_TIMEOUT = 10 * SECOND,
    ANSWER_TIMEOUT = 60 * SECOND,
    MOVE_TIME_MARGIN = SECOND, /* engines use all of a fixed time, and answer after it */
    LARGEST_NUMBER = 1000000
};

/* Takes a number and the character after it, if that is `end`. Seconds may have their unit. */
static bool take_number(const char **text, char end, double *number)
{
    size_t length = strspn(*text, "0123456789.");
    char *stop = NULL;
    double value = strtod(*text, &stop);
    if (length == 0 || stop != *text + length || value > LARGEST_NUMBER)
        return false;
    stop += *stop == 's' && (end == '+' || end == '\0');
    if (*stop != end)
        return false;
    *number = value;
    *text = end ? stop + 1 : stop;
    return true;
}

bool limits_read_time_control(Limits *limits, const char *text)
{
    double moves = 0, minutes = 0, seconds = 0, increment = 0;
    bool infinite = strcmp(text, "inf") == 0;
    take_number(&text, '/', &moves);
    take_number(&text, ':', &minutes);
    bool read = take_number(&text, '\0', &seconds) ||
                (take_number(&text, '+', &seconds) && take_number(&text, '\0', &increment));
    limits->moves = llround(moves);
    limits->increment = llround(increment * SECOND);
    limits->time = llround((60 * minutes + seconds) * SECOND);
    if (limits->time == 0)
        limits->time = limits->increment;
    return infinite || (read && limits->time >= MILLISECOND && moves == floor(moves));
}

static double in_seconds(int64_t time)
{
    return (double)time / SECOND;
}

void limits_time_control_text(const Limits *limits, char text[TIME_CONTROL_SIZE])
{
    char moves[24] = "", increment[20] = "";
    if (limits->moves)
        snprintf(moves, sizeof moves, "%" PRId64 "/", limits->moves);
    if (limits->increment)
        snprintf(increment, sizeof increment, "+%.10g", in_seconds(limits->increment));
    if (limits->time)
        snprintf(text, TIME_CONTROL_SIZE, "%s%.10g%s", moves, in_seconds(limits->time), increment);
    else if (limits->move_time)
        snprintf(text, TIME_CONTROL_SIZE, "%.10g/move", in_seconds(limits->move_time));
    else
        snprintf(text, TIME_CONTROL_SIZE, "-");
}

int64_t limits_start_timeout(const Limits *limits)
{
    return limits->timeout ? limits->timeout : START_TIMEOUT;
}

int64_t limits_answer_timeout(const Limits *limits)
{
    return limits->timeout ? limits->timeout : ANSWER_TIMEOUT;
}

Clock clock_new(const Limits *limits)
{
    return (Clock){limits, limits->time, limits->moves};
}

int64_t clock_allowance(const Clock *clock)
{
    const Limits *limits = clock->limits;
    if (limits->time)
        return clock->left + (limits->margin >= 0 ? limits->margin : 0);
    if (limits->move_time)
        return limits->move_time + (limits->margin >= 0 ? limits->margin : MOVE_TIME_MARGIN);
    return limits_answer_timeout(limits);
}

void clock_spend(Clock *clock, int64_t elapsed)
{
    const Limits *limits = clock->limits;
    clock->left = (clock->left > elapsed ? clock->left - elapsed : 0) + limits->increment;
    if (limits->moves && --clock->moves_to_go == 0) {
        clock->left += limits->time;
        clock->moves_to_go = limits->moves;
    }
}

static void add_limit(char text[GO_SIZE], const char *name, int64_t value)
{
    size_t length = strlen(text);
    if (value > 0)
        snprintf(text + length, GO_SIZE - length, " %s %" PRId64, name, value);
}

void clock_go_command(const Clock clocks[TERTIUS_PLAYERS], tertius_colour mover, char text[GO_SIZE])
{
    static const char *const times[] = {"wtime", "rtime", "btime"};
    static const char *const increments[] = {"winc", "rinc", "binc"};
    const Limits *limits = clocks[mover].limits;
    snprintf(text, GO_SIZE, "go");
    for (int seat = 0; seat < TERTIUS_PLAYERS && limits->time; seat++) {
        int64_t left = clocks[seat].left / MILLISECOND;
        if (clocks[seat].limits->time) /* many engines take 0 to mean "no clock" */
            add_limit(text, times[seat], left > 0 ? left : 1);
    }
    for (int seat = 0; seat < TERTIUS_PLAYERS && limits->time; seat++)
        add_limit(text, increments[seat], clocks[seat].limits->increment / MILLISECOND);
    add_limit(text, "movestogo", clocks[mover].moves_to_go);
    add_limit(text, "movetime", limits->move_time / MILLISECOND);
    add_limit(text, "depth", limits->depth);
    add_limit(text, "nodes", limits->nodes);
}
