/* The reference's FEN3. */
#include "reference.h"

#include "support/positions.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char COLOURS[] = "wrb";
static const char HAND_TYPES[] = "PNBRQ";

static int index_in(const char *letters, char letter)
{
    const char *found = strchr(letters, letter);
    return found ? (int)(found - letters) : NOBODY;
}

static RefRules rules_named(const char *rules)
{
    RulesName name = split_rules(rules);
    RefRules r = {.circe = !strcmp(name.variant, "circe"),
                  .uwa = !strcmp(name.variant, "uwa"),
                  .takeover = !strcmp(name.variant, "takeover"),
                  .reale = !strcmp(name.variant, "reale"),
                  .atomic = !strcmp(name.variant, "atomic"),
                  .antichess = !strcmp(name.variant, "antichess"),
                  .extinction = !strcmp(name.variant, "extinction"),
                  .chess960 = name.chess960};
    r.check = r.circe || !strcmp(name.variant, "classic");
    r.last_king_wins = r.takeover || r.reale || !strcmp(name.variant, "survival");
    return r;
}

static void read_board(RefPosition *p, const char *text)
{
    int cell = 0;
    for (; *text && *text != '['; text++) {
        if (*text >= '1' && *text <= '8') {
            cell += *text - '0';
        } else if (*text == '~' && cell > 0) {
            p->promoted[cell - 1] = true;
        } else if (*text != '/') {
            p->colour[cell] = index_in(COLOURS, *text++);
            p->type[cell++] = *text;
        }
    }
    if (*text == '[')
        for (text++; *text != ']'; text += 2)
            p->hand[index_in(COLOURS, text[0])][index_in(HAND_TYPES, text[1])]++;
}

static void read_cells(char *text, bool marked[CELLS])
{
    for (const char *name; (name = strsep(&text, ","));)
        for (int cell = 0; cell < CELLS; cell++)
            marked[cell] |= !strcmp(name, name_of(cell).text);
}

RefPosition ref_from_fen(const char *rules, const char *fen)
{
    RefPosition p = {.rules = rules_named(rules)};
    char text[REF_TEXT_SIZE];
    snprintf(text, sizeof text, "%s", fen);
    char *rest = text;
    read_board(&p, strsep(&rest, " "));
    p.turn = index_in(COLOURS, *strsep(&rest, " "));
    read_cells(strsep(&rest, " "), p.may_castle);
    read_cells(strsep(&rest, " "), p.passed);
    p.quiet = (int)strtol(strsep(&rest, " "), NULL, 10);
    p.ply = (int)strtol(strsep(&rest, " "), NULL, 10);
    for (const char *fall; (fall = strsep(&rest, ",")); p.fallen_count++) {
        p.fallen[p.fallen_count] = index_in(COLOURS, fall[0]);
        p.captor[p.fallen_count] = index_in(COLOURS, fall[1]);
    }
    return p;
}

static char *write_board(const RefPosition *p, char *out)
{
    for (int cell = 0, empty = 0; cell < CELLS; cell++) {
        empty += !p->type[cell];
        if (empty > 0 && (p->type[cell] || column_of(cell) == 7)) {
            *out++ = (char)('0' + empty);
            empty = 0;
        }
        if (p->type[cell])
            out += sprintf(out, "%c%c%s", COLOURS[p->colour[cell]], p->type[cell],
                           p->promoted[cell] ? "~" : "");
        if (column_of(cell) == 7 && cell < CELLS - 1)
            *out++ = '/';
    }
    return out;
}

static char *write_hands(const RefPosition *p, char *start)
{
    char *out = start + 1;
    for (int player = 0; player < PLAYERS; player++)
        for (int type = 0; HAND_TYPES[type]; type++)
            for (int i = 0; i < p->hand[player][type]; i++)
                out += sprintf(out, "%c%c", COLOURS[player], HAND_TYPES[type]);
    if (out == start + 1)
        return start;
    *start = '[';
    *out++ = ']';
    return out;
}

static char *write_cells(const bool marked[CELLS], char *start)
{
    char *out = start;
    for (int cell = 0; cell < CELLS; cell++)
        if (marked[cell])
            out += sprintf(out, "%c%s", out == start ? ' ' : ',', name_of(cell).text);
    return out == start ? out + sprintf(out, " -") : out;
}

static bool can_be_taken_in_passing(const RefPosition *p, int passed)
{
    for (int cell = 0; cell < CELLS; cell++) {
        if (p->type[cell] != 'P')
            continue;
        int commander = ref_commander(p, p->colour[cell]);
        if (commander != NOBODY && commander != ref_commander(p, third_of(passed)) &&
            ref_attacks(p, cell, passed))
            return true;
    }
    return false;
}

void ref_fen(const RefPosition *p, char fen[REF_TEXT_SIZE])
{
    bool passed[CELLS];
    for (int cell = 0; cell < CELLS; cell++)
        passed[cell] = p->passed[cell] && can_be_taken_in_passing(p, cell);
    char *out = write_hands(p, write_board(p, fen));
    out += sprintf(out, " %c", COLOURS[p->turn]);
    out = write_cells(passed, write_cells(p->may_castle, out));
    out += sprintf(out, " %d %d", p->quiet, p->ply);
    for (int i = 0; i < p->fallen_count; i++)
        out += sprintf(out, "%c%c%c", i ? ',' : ' ', COLOURS[p->fallen[i]],
                       p->captor[i] == NOBODY ? '-' : COLOURS[p->captor[i]]);
}
