#include "search/clock.h"

enum {
    OVERRUN = 3,      /* times the usual time, for a search that cannot stop sooner */
    RESERVE_MS = 600, /* hardly touched, since a busy machine can stall us at any moment */
    RESERVE_SHARES = 4,
};
static const int64_t LONGEST_MS = (int64_t)1 << 40; /* keeps the arithmetic from overflowing */

static int64_t smaller(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static int64_t sane(int64_t milliseconds)
{
    return milliseconds < 0 ? 0 : smaller(milliseconds, LONGEST_MS);
}

/* A two-player client sends no red clock; the shortest one that it did send is the safe guess. */
static Colour clock_to_follow(const tertius_limits *limits, Colour player)
{
    if (limits->time_ms[player] != TERTIUS_NO_LIMIT)
        return player;
    Colour shortest = NOBODY;
    FOR_EACH_PLAYER (other)
        if (limits->time_ms[other] != TERTIUS_NO_LIMIT &&
            (shortest == NOBODY || limits->time_ms[other] < limits->time_ms[shortest]))
            shortest = other;
    return shortest;
}

static Budget budget_from_clock(const tertius_limits *limits, Colour player,
                                const Settings *settings)
{
    int overhead_ms = settings->move_overhead_ms, planned = settings->parameters.moves_planned;
    int64_t moves = limits->moves_to_go > 0 ? smaller(limits->moves_to_go, planned) : planned;
    int64_t left = sane(sane(limits->time_ms[player]) - overhead_ms);
    int64_t increment = sane(limits->increment_ms[player]);
    /* Each move to come pays the overhead too, out of its increment if it has one. */
    int64_t spendable = sane(left - (moves - 1) * sane(overhead_ms - increment));
    int64_t spare = sane(spendable - RESERVE_MS);
    /* What a move may take even from the reserve. It is less than the move earns. */
    int64_t allowance = smaller(sane(increment - overhead_ms / 2) / 2, left / 2) +
                        (spendable - spare) / (RESERVE_SHARES * moves);
    int64_t usual = allowance + spare / (moves + 1);
    int64_t cap = smaller(allowance + (moves == 1 ? spare : spare / 3), left - left / 4);
    return (Budget){smaller(usual, cap), smaller(OVERRUN * usual, cap)};
}

Budget budget_for(const tertius_limits *limits, Colour player, const Settings *settings)
{
    Budget budget = {UNLIMITED_MS, UNLIMITED_MS};
    Colour followed = clock_to_follow(limits, player);
    if (followed != NOBODY)
        budget = budget_from_clock(limits, followed, settings);
    if (limits->move_time_ms != TERTIUS_NO_LIMIT)
        budget.most_ms = smaller(budget.most_ms, sane(limits->move_time_ms));
    return budget;
}

bool budget_allows(Budget budget, int64_t elapsed_ms, int percent_of_usual)
{
    if (budget.usual_ms == UNLIMITED_MS)
        return elapsed_ms < budget.most_ms;
    return elapsed_ms < smaller(budget.most_ms, budget.usual_ms * percent_of_usual / 100);
}
