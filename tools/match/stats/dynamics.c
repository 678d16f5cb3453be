#include "match/stats/dynamics.h"

#include "match/support/allocate.h"
#include "match/support/tags.h"

#include <string.h>
#include <strings.h>

enum { GANG_WINDOW = 9, LOST_DEFICIT = 5, WIN = 4 };

/* A fixed scale, so that the figures do not move when the engine's evaluation does. */
static const int PIECE_VALUES[] = {[TERTIUS_PAWN] = 1, [TERTIUS_KNIGHT] = 3, [TERTIUS_BISHOP] = 3,
                                   [TERTIUS_ROOK] = 5, [TERTIUS_QUEEN] = 9,  [TERTIUS_KING] = 0};

typedef struct Capture {
    int ply; /* from 1; 0 for none */
    tertius_colour taker, victim;
} Capture;

typedef struct Replay {
    Dynamics dynamics;
    tertius_position *position;
    int half_points[TERTIUS_PLAYERS];
    Capture last_by[TERTIUS_PLAYERS];
    Capture last_without[TERTIUS_PLAYERS]; /* between the other two */
    bool material_counts;
    tertius_colour lost;
    int harm[TERTIUS_PLAYERS]; /* what the lost player has taken from each since */
} Replay;

static tertius_colour third_player(tertius_colour a, tertius_colour b)
{
    return (tertius_colour)(TERTIUS_WHITE + TERTIUS_RED + TERTIUS_BLACK - a - b);
}

static bool all_are_in(const tertius_position *position)
{
    return !tertius_position_is_out(position, TERTIUS_WHITE) &&
           !tertius_position_is_out(position, TERTIUS_RED) &&
           !tertius_position_is_out(position, TERTIUS_BLACK);
}

static bool holds(tertius_cells cells, int cell)
{
    return cells.thirds[cell / 32] >> (cell % 32) & 1;
}

/* False where the goal is to be rid of all pieces, so that none is vital. */
static bool material_counts(const char *variant)
{
    tertius_position *start =
        must_have(tertius_position_new(variant, false, TERTIUS_STANDARD_ARRANGEMENT, NULL));
    tertius_cells vital = tertius_position_vital_pieces(start, TERTIUS_WHITE);
    tertius_position_free(start);
    return vital.thirds[TERTIUS_WHITE] != 0;
}

static void count_material(const tertius_position *position, int material[TERTIUS_PLAYERS])
{
    for (int player = 0; player < TERTIUS_PLAYERS; player++) {
        material[player] = 0;
        for (int type = TERTIUS_PAWN; type < TERTIUS_KING; type++)
            material[player] += PIECE_VALUES[type] * tertius_position_hand(position, player, type);
    }
    for (int cell = 0; cell < TERTIUS_CELLS; cell++) {
        tertius_piece piece = tertius_position_piece(position, cell);
        if (piece.type != TERTIUS_NO_PIECE && piece.commander != TERTIUS_NOBODY)
            material[piece.commander] += PIECE_VALUES[piece.type];
    }
}

static bool is_far_behind(int own, int other)
{
    return 2 * own <= other && own + LOST_DEFICIT <= other;
}

static tertius_colour find_lost_player(const tertius_position *position)
{
    int material[TERTIUS_PLAYERS];
    count_material(position, material);
    for (int player = 0; player < TERTIUS_PLAYERS; player++)
        if (is_far_behind(material[player], material[(player + 1) % TERTIUS_PLAYERS]) &&
            is_far_behind(material[player], material[(player + 2) % TERTIUS_PLAYERS]))
            return player;
    return TERTIUS_NOBODY;
}

/* An exchange is a capture whose victim, on the very next turn, takes from the taker. */
static void note_exchange(Replay *replay, Capture answer)
{
    Tally *cost = &replay->dynamics.figures[FIGURE_ATTACK_COST];
    Capture attack = replay->last_by[answer.victim];
    if (cost->count > 0 || attack.ply == 0 || attack.victim != answer.taker ||
        answer.ply - attack.ply >= TERTIUS_PLAYERS)
        return;
    int bystander = replay->half_points[third_player(attack.taker, attack.victim)];
    tally_add(cost, (bystander - replay->half_points[attack.taker]) / 2.0);
}

static void note_capture(Replay *replay, Capture capture)
{
    Capture between_others = replay->last_without[capture.taker];
    note_exchange(replay, capture);
    if (between_others.ply > 0 && capture.ply - between_others.ply <= GANG_WINDOW)
        tally_add(&replay->dynamics.figures[FIGURE_GANGING_UP],
                  capture.victim == between_others.victim);
    replay->last_by[capture.taker] = capture;
    replay->last_without[third_player(capture.taker, capture.victim)] = capture;
}

static void note_harm(Replay *replay, tertius_move move, int captured_cell)
{
    tertius_cells blast = tertius_move_blast(replay->position, move);
    for (int cell = 0; cell < TERTIUS_CELLS; cell++) {
        tertius_piece piece = tertius_position_piece(replay->position, cell);
        if ((cell == captured_cell || holds(blast, cell)) && piece.commander != TERTIUS_NOBODY)
            replay->harm[piece.commander] += PIECE_VALUES[piece.type];
    }
}

/* The players whose kings `attacker` attacks, as bits. */
static unsigned kings_attacked(const tertius_position *position, tertius_colour attacker)
{
    unsigned kings = 0;
    for (int player = 0; player < TERTIUS_PLAYERS; player++) {
        tertius_cells checkers = tertius_position_checkers(position, player);
        for (int third = 0; third < TERTIUS_PLAYERS; third++) {
            for (uint32_t left = checkers.thirds[third]; left; left &= left - 1) {
                int cell = 32 * third + __builtin_ctz(left);
                if (tertius_position_piece(position, cell).commander == attacker)
                    kings |= 1U << player;
            }
        }
    }
    return kings;
}

static void replay_move(Replay *replay, tertius_move move, int ply)
{
    tertius_position *position = replay->position;
    tertius_colour mover = tertius_position_turn(position);
    bool three_play = all_are_in(position);
    tertius_move_details details;
    if (three_play && replay->material_counts && replay->lost == TERTIUS_NOBODY)
        replay->lost = find_lost_player(position);
    if (tertius_move_describe(position, move, &details) &&
        details.captured_cell != TERTIUS_NO_CELL) {
        tertius_piece taken = tertius_position_piece(position, details.captured_cell);
        replay->dynamics.captures[mover]++;
        if (three_play && taken.commander != TERTIUS_NOBODY && taken.type != TERTIUS_KING)
            note_capture(replay, (Capture){ply, mover, taken.commander});
        if (three_play && mover == replay->lost)
            note_harm(replay, move, details.captured_cell);
    }
    unsigned before = kings_attacked(position, mover);
    must_play(position, move);
    replay->dynamics.checks[mover] += (kings_attacked(position, mover) & ~before) != 0;
}

static void note_kingmaking(Replay *replay)
{
    if (replay->lost == TERTIUS_NOBODY)
        return;
    int a = (replay->lost + 1) % TERTIUS_PLAYERS, b = (replay->lost + 2) % TERTIUS_PLAYERS;
    if (replay->harm[a] == replay->harm[b])
        return;
    int spared = replay->harm[a] < replay->harm[b] ? a : b, harmed = a + b - spared;
    int lead = replay->half_points[spared] - replay->half_points[harmed];
    tally_add(&replay->dynamics.figures[FIGURE_KINGMAKING], lead > 0 ? 1 : lead == 0 ? 0.5 : 0);
}

/* Where one player resigns, forfeits or loses by its own move, two share the points without having
 * drawn. */
static bool is_draw(const tertius_record *record, const int half_points[TERTIUS_PLAYERS])
{
    static const char *const losses[] = {"resignation", FAULT_TIME, FAULT_ILLEGAL_MOVE,
                                         FAULT_CRASH};
    const char *ending = tertius_record_tag(record, "Termination");
    for (size_t i = 0; ending && i < LENGTH_OF(losses); i++)
        if (strcasecmp(ending, losses[i]) == 0)
            return false;
    size_t plies = tertius_record_length(record);
    if ((plies > 0 && tertius_record_move(record, plies - 1) == TERTIUS_RESIGN) ||
        tertius_position_outcome(tertius_record_position(record)).ending == TERTIUS_EXTINCTION)
        return false;
    return half_points[0] != WIN && half_points[1] != WIN && half_points[2] != WIN;
}

Dynamics dynamics_of(const tertius_record *record)
{
    Replay replay = {.position =
                         must_have(tertius_position_copy(tertius_record_start(record), NULL)),
                     .lost = TERTIUS_NOBODY};
    replay.material_counts = material_counts(tertius_position_variant(replay.position));
    Tally *figures = replay.dynamics.figures;
    int plies = (int)tertius_record_length(record);
    tertius_record_result(record, replay.half_points);
    for (int i = 0; i < plies; i++)
        replay_move(&replay, tertius_record_move(record, (size_t)i), i + 1);
    tertius_position_free(replay.position);

    note_kingmaking(&replay);
    tally_add(&figures[FIGURE_PLIES], plies);
    tally_add(&figures[FIGURE_DRAWS], is_draw(record, replay.half_points));
    for (int seat = 0; seat < TERTIUS_PLAYERS; seat++)
        tally_add(&figures[FIGURE_WHITE + seat], replay.half_points[seat] / 2.0);
    return replay.dynamics;
}
