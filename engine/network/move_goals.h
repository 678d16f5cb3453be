/* What a move does for the goal, where a game is not won by a plain attack on one king. */
#ifndef NETWORK_MOVE_GOALS_H
#define NETWORK_MOVE_GOALS_H

#include "network/goals.h"
#include "network/move_notes.h"

/* What holds for all the mover's moves. */
typedef struct GoalSurvey {
    const Position *position;
    const AttackMap *map;
    Bitboard fatal[SEATS]; /* where a capture would finish that opponent */
    bool is_in_peril;
} GoalSurvey;

OUT_OF_LINE GoalSurvey survey_goal(const Position *position, const AttackMap *map)
{
    Colour mover = position->turn;
    return (GoalSurvey){position,
                        map,
                        {fatal_cells(position, mover, next_of(mover)),
                         fatal_cells(position, mover, previous_of(mover))},
                        is_in_peril(position, map, mover)};
}

/* A quiet move between cells that no opponent attacks opens no line, and offers no target. */
INLINE bool may_imperil(const GoalSurvey *survey, Move move, const Landing *landing)
{
    const Position *position = survey->position;
    return survey->is_in_peril || landing->type == KING || is_noisy(position, move) ||
           overlap(survey->map->by_foes[position->turn], bit(landing->from) | bit(landing->to));
}

INLINE void note_perils_after(const Position *position, MoveNotes *notes, Move move)
{
    Colour mover = position->turn;
    Position after;
    play_move((Edit){.position = &after}, position, move);
    if (after.is_decided && is_won_by(ending_of_win(&after), mover))
        return;
    for (Seat seat = NEXT; seat < SEATS; seat++)
        if (after.is_decided || can_finish(&after, player_in(seat, mover), mover))
            note_move(notes, FEATURE(IMPERILS, seat, 0));
}

INLINE void note_targets(const GoalSurvey *survey, MoveNotes *notes, const Landing *landing)
{
    const Position *position = survey->position;
    for (Seat seat = NEXT; seat < SEATS; seat++) {
        Colour other = player_in(seat, position->turn);
        int kind = PIECE_TYPES * (int)seat + landing->type;
        Bitboard fatal = landing->reach & survey->fatal[seat];
        if (any(fatal))
            note_move(notes,
                      FEATURE(MENACES, 2 * kind + has(survey->map->by_army[other], landing->to),
                              count(fatal) - 1));
        if (rules_of(position)->must_capture)
            note_move(notes,
                      FEATURE(AIMS_AT, kind, count(landing->reach & position->by_colour[other])));
    }
}

INLINE void note_blast(const Position *position, MoveNotes *notes, Move capture)
{
    Colour mover = position->turn;
    Casualties lost = casualties_of(position, blasted_by(position, capture));
    note_move(notes, FEATURE(BLASTS, NEXT, blast_step(lost.of[next_of(mover)])));
    note_move(notes, FEATURE(BLASTS, PREVIOUS, blast_step(lost.of[previous_of(mover)])));
    note_move(notes, FEATURE(BLASTS, SEATS, blast_step(lost.of[mover])));
}

INLINE int others_like(const Position *position, Piece piece)
{
    return count(position->by_type[type_of(piece)] & position->by_colour[colour_of(piece)]) - 1;
}

INLINE void note_numbers(const GoalSurvey *survey, MoveNotes *notes, Move move)
{
    const Position *position = survey->position;
    Piece piece = moved_piece(position, move), victim = position->board[victim_cell(move)];
    bool is_attacked = has(survey->map->by_foes[position->turn], move_to(move));
    note_move(notes, FEATURE(MOVES_ONE_OF, 2 * type_of(piece) + is_attacked,
                             others_like(position, piece)));
    if (!is_capture(position, move))
        return;
    Seat seat = colour_of(victim) == next_of(position->turn) ? NEXT : PREVIOUS;
    note_move(notes, FEATURE(THINS_TYPE, PIECE_TYPES * (int)seat + type_of(victim),
                             others_like(position, victim)));
    note_move(notes, FEATURE(THINS_ARMY, seat, count(position->by_colour[colour_of(victim)]) - 1));
}

OUT_OF_LINE int list_goal_move_features(uint16_t *list, const GoalSurvey *survey, Move move,
                                        const Landing *landing)
{
    const Position *position = survey->position;
    const RuleSet *rules = rules_of(position);
    MoveNotes notes = {.is_listing = true, .list = list};
    if (rules->goal != LOSE_ALL_PIECES && may_imperil(survey, move, landing))
        note_perils_after(position, &notes, move);
    if (!has_royal_kings(rules))
        note_numbers(survey, &notes, move);
    if (has_blasts(rules) && is_capture(position, move))
        note_blast(position, &notes, move);
    else
        note_targets(survey, &notes, landing);
    return notes.count;
}

/* They go by way of a list, so that their code is compiled once. */
INLINE void note_move_goal(const GoalSurvey *survey, MoveNotes *notes, Move move, Landing landing)
{
    uint16_t list[MOST_MOVE_FEATURES];
    int count = list_goal_move_features(list, survey, move, &landing);
    for (int i = 0; i < count; i++)
        note_move(notes, list[i]);
}

#endif
