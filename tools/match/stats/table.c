#include "match/stats/table.h"

#include "match/support/output.h"
#include "match/support/tags.h"

#include <inttypes.h>
#include <string.h>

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
    const Standing *first =
        &standings->players[strcmp(standings->players[1].name, standings->tested) == 0];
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
    fprintf(out, " [%g, %g]%s: LLR %.2f (%.2f, %.2f) after %zu round%s", sprt->bounds.elo0,
            sprt->bounds.elo1, sprt->bounds.normalized ? " nElo" : "", sprt->llr, sprt->lower,
            sprt->upper, sprt->rounds, plural(sprt->rounds));
    if (sprt->units < sprt->rounds)
        fprintf(out, " on %zu opening%s", sprt->units, plural(sprt->units));
    fprintf(out, ", %s\n", verdicts[sprt->verdict]);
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
        const Ending *ending = &standings->endings[i];
        print_padded(out, ending->name, WIDTH);
        fprintf(out, " %7" PRIu64 " %5.1f%%\n", ending->games,
                100.0 * (double)ending->games / (double)standings->games);
    }
}

enum { CELL_SIZE = 72 };

static int write_cell(const HeadToHead *cell, char text[CELL_SIZE])
{
    if (cell->wins + cell->draws + cell->losses == 0)
        return snprintf(text, CELL_SIZE, "-");
    return snprintf(text, CELL_SIZE, "+%" PRIu64 " =%" PRIu64 " -%" PRIu64, cell->wins, cell->draws,
                    cell->losses);
}

static int cell_width(const Standings *standings)
{
    char text[CELL_SIZE];
    int widest = 2;
    for (size_t row = 0; row < standings->crosstable_size; row++) {
        for (size_t column = 0; column < standings->crosstable_size; column++) {
            int width = write_cell(&standings->crosstable[row][column], text);
            widest = width > widest ? width : widest;
        }
    }
    return widest;
}

static void print_crosstable(FILE *out, const Standings *standings)
{
    static const char title[] = "Crosstable";
    int names = name_width(standings), cells = cell_width(standings);
    names = names + 3 > text_width(title) ? names : text_width(title) - 3;
    print_padded(out, title, names + 3);
    for (size_t column = 0; column < standings->crosstable_size; column++)
        fprintf(out, "  %*zu", cells, column + 1);
    fputc('\n', out);
    for (size_t row = 0; row < standings->crosstable_size; row++) {
        fprintf(out, "%2zu ", row + 1);
        print_padded(out, standings->players[row].name, names);
        for (size_t column = 0; column < standings->crosstable_size; column++) {
            char text[CELL_SIZE];
            write_cell(&standings->crosstable[row][column], text);
            fprintf(out, "  %*s", cells, text);
        }
        fputc('\n', out);
    }
}

static void print_changed_players(FILE *out, const Standings *standings)
{
    for (size_t i = 0; i < standings->player_count; i++) {
        if (standings->players[i].builds > 1) {
            print_padded(out, standings->players[i].name, 0);
            fprintf(out, " played with %" PRIu64 " different programs or networks, rated as one.\n",
                    standings->players[i].builds);
        }
    }
}

void table_print_repeats(FILE *out, size_t distinct_games, size_t units, size_t rounds)
{
    fprintf(out, "%zu distinct game%s from %zu opening%s%s\n", distinct_games,
            plural(distinct_games), units, plural(units),
            units < rounds ? "; rounds that share an opening count as one in the errors" : "");
}

void table_print_all(FILE *out, const Standings *standings)
{
    fprintf(out, "%zu game%s in %zu round%s\n", standings->games, plural(standings->games),
            standings->rounds, plural(standings->rounds));
    if (standings->games == 0)
        return;
    table_print_repeats(out, standings->distinct_games, standings->units, standings->rounds);
    fputc('\n', out);
    table_print_ranking(out, standings, standings->player_count);
    if (standings->rated_groups > 1)
        fprintf(out, "These are %zu groups that never met: Elo compares only within a group.\n",
                standings->rated_groups);
    print_changed_players(out, standings);
    fputc('\n', out);
    print_crosstable(out, standings);
    fputc('\n', out);
    print_seats(out, standings);
    fputc('\n', out);
    print_endings(out, standings);
}
