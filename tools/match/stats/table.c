#include "match/stats/table.h"

#include "match/support/output.h"
#include "match/support/tags.h"

#include <inttypes.h>

static int name_width(const Standings *standings)
{
    int width = text_width("Engine");
    for (size_t i = 0; i < standings->player_count; i++)
        if (text_width(standings->players[i].name) > width)
            width = text_width(standings->players[i].name);
    return width;
}

static bool anyone_played_alone(const Standings *standings)
{
    for (size_t i = 0; i < standings->player_count; i++)
        if (standings->players[i].alone.count > 0)
            return true;
    return false;
}

static void print_points(FILE *out, Estimate points)
{
    if (points.count > 0)
        fprintf(out, "  %5.3f +/- %5.3f", points.value, points.error);
    else
        fprintf(out, "  %15s", "-");
}

static void print_player(FILE *out, const Standing *player, int width, bool with_alone)
{
    print_padded(out, player->name, width);
    if (player->elo.count > 0)
        fprintf(out, " %+7.1f +/- %6.1f", player->elo.value, player->elo.error);
    else
        fprintf(out, " %18s", "-");
    fprintf(out, " %6" PRIu64 " %8.1f", player->games, player->points);
    print_points(out, player->per_game);
    if (with_alone)
        print_points(out, player->alone);
    fputc('\n', out);
}

/* Two ratings that average 0 are each half of their difference, and so are their errors. */
static void print_difference(FILE *out, const Standings *standings)
{
    const Standing *first = &standings->players[standings->players[0].name != standings->tested];
    fputs("Elo difference for ", out);
    print_padded(out, first->name, 0);
    fprintf(out, ": %+.1f +/- %.1f\n", 2 * first->elo.value, 2 * first->elo.error);
}

static void print_sprt(FILE *out, const Standings *standings)
{
    static const char *const verdicts[] = {
        [SPRT_UNDECIDED] = "no verdict yet", [SPRT_H0] = "H0 accepted", [SPRT_H1] = "H1 accepted"};
    const Sprt *sprt = standings->sprt;
    fputs("SPRT for ", out);
    print_padded(out, standings->tested, 0);
    fprintf(out, " [%g, %g]: LLR %.2f (%.2f, %.2f) after %zu rounds, %s\n", sprt->bounds.elo0,
            sprt->bounds.elo1, sprt->llr, sprt->lower, sprt->upper, sprt->rounds,
            verdicts[sprt->verdict]);
}

int table_print_ranking(FILE *out, const Standings *standings, size_t most)
{
    int width = name_width(standings);
    bool with_alone = anyone_played_alone(standings);
    bool is_duel = standings->player_count == 2 && standings->rated_groups == 1;
    size_t shown = standings->player_count < most ? standings->player_count : most;
    fprintf(out, "%2s %-*s %18s %6s %8s  %15s%s\n", "#", width, "Engine", "Elo (95%)", "Games",
            "Points", "Points a game", with_alone ? "  Alone against 2" : "");
    for (size_t i = 0; i < shown; i++) {
        fprintf(out, "%2zu ", i + 1);
        print_player(out, &standings->players[i], width, with_alone);
    }
    if (is_duel)
        print_difference(out, standings);
    if (standings->sprt)
        print_sprt(out, standings);
    return 1 + (int)shown + is_duel + (standings->sprt != NULL);
}

static void print_seats(FILE *out, const Standings *standings)
{
    int width = name_width(standings) + 3;
    fprintf(out, "%-*s %7s %7s %7s %9s\n", width, "By seat", SEAT_TAGS[0], SEAT_TAGS[1],
            SEAT_TAGS[2], "Forfeits");
    for (size_t i = 0; i < standings->player_count; i++) {
        const Standing *player = &standings->players[i];
        print_padded(out, player->name, width);
        for (const Tally *seat = player->by_seat; seat < player->by_seat + TERTIUS_PLAYERS; seat++)
            if (seat->count > 0)
                fprintf(out, " %7.3f", seat->sum / seat->count);
            else
                fprintf(out, " %7s", "-");
        fprintf(out, " %9" PRIu64 "\n", player->forfeits);
    }
    const Estimate *seats = standings->seats;
    fprintf(out, "%-*s %7.3f %7.3f %7.3f\n", width, "All", seats[0].value, seats[1].value,
            seats[2].value);
    fprintf(out, "%-*s %7.3f %7.3f %7.3f\n", width, "+/-", seats[0].error, seats[1].error,
            seats[2].error);
}

static void print_endings(FILE *out, const Standings *standings)
{
    enum { WIDTH = 14 };
    fprintf(out, "%-*s %7s\n", WIDTH, "Ending", "Games");
    for (size_t i = 0; i < standings->ending_count; i++) {
        const Counted *ending = &standings->endings[i];
        print_padded(out, ending->name, WIDTH);
        fprintf(out, " %7" PRIu64 " %5.1f%%\n", ending->count,
                100.0 * (double)ending->count / (double)standings->games);
    }
}

void table_print_all(FILE *out, const Standings *standings)
{
    fprintf(out, "%zu game%s in %zu round%s\n", standings->games, standings->games == 1 ? "" : "s",
            standings->rounds, standings->rounds == 1 ? "" : "s");
    if (standings->games == 0)
        return;
    fputc('\n', out);
    table_print_ranking(out, standings, standings->player_count);
    if (standings->rated_groups > 1)
        fprintf(out, "These are %zu groups that never met: Elo compares only within a group.\n",
                standings->rated_groups);
    fputc('\n', out);
    print_seats(out, standings);
    fputc('\n', out);
    print_endings(out, standings);
}
