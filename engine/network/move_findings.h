/* What a move does, read off the attack map of the position before it. */
#ifndef NETWORK_MOVE_FINDINGS_H
#define NETWORK_MOVE_FINDINGS_H

#include "network/move_goals.h"

/* One opponent, as all the mover's moves find it. */
typedef struct Opponent {
    Cell king; /* NO_CELL if it has no royal one */
    int flights;
    Bitboard army, attacks, defended, zone;
    Bitboard by_lesser[PIECE_TYPES]; /* the cells where its lesser pieces attack one of this type */
    Bitboard checks[PIECE_TYPES];
    Bitboard targets[PIECE_TYPES]; /* its pieces that one of this type would threaten */
    Bitboard screens[2];           /* cells that may shield its king from the mover, or the third */
} Opponent;

typedef struct MoveSurvey {
    const Position *position;
    const AttackMap *map;
    Opponent opponents[SEATS];
    Bitboard defended[PIECE_TYPES]; /* once a piece of this type has moved there */
    Bitboard hanging;
    Guard king_guard; /* only where the rules have no check, but are like it */
    GoalSurvey goal;  /* only where they are not */
} MoveSurvey;

INLINE Bitboard screens_against(const AttackMap *map, Colour attacker, Colour defender)
{
    const Bitboard *lines = map->layer[attacker], *king = map->layer[defender];
    return (king[KING_DIAGONALS] & (lines[BISHOP_LINES] | lines[QUEEN_DIAGONALS])) |
           (king[KING_STRAIGHTS] & (lines[ROOK_LINES] | lines[QUEEN_STRAIGHTS]));
}

INLINE void survey_opponent(Opponent *opponent, const Position *position, const AttackMap *map,
                            Colour player)
{
    if (!is_playing(position, player)) {
        *opponent = (Opponent){.king = NO_CELL};
        return;
    }
    Colour mover = position->turn;
    const Bitboard *layer = map->layer[player], *type = position->by_type;
    opponent->king = position->king[player];
    opponent->army = army_of(position, player);
    opponent->attacks = attacks_by_player(map, player);
    opponent->defended = map->by_army[player] | (map->by_king[player] & ~map->by_foes[player]);
    opponent->zone = map->by_king[player];
    opponent->flights = count(opponent->zone & ~(opponent->army | map->by_foes[player]));
    opponent->screens[0] = screens_against(map, mover, player);
    opponent->screens[1] = screens_against(map, WHITE + RED + BLACK - mover - player, player);

    Bitboard *lesser = opponent->by_lesser, *targets = opponent->targets;
    lesser[PAWN] = lesser[KING] = NO_CELLS;
    lesser[KNIGHT] = lesser[BISHOP] = layer[PAWN_CAPTURES];
    lesser[ROOK] = lesser[BISHOP] | layer[KNIGHT_LEAPS] | layer[BISHOP_LINES];
    lesser[QUEEN] = lesser[ROOK] | layer[ROOK_LINES];

    Bitboard pieces = opponent->army & ~type[KING];
    targets[QUEEN] = targets[KING] = pieces & ~opponent->attacks;
    targets[ROOK] = targets[QUEEN] | (pieces & type[QUEEN]);
    targets[KNIGHT] = targets[BISHOP] = targets[ROOK] | (pieces & type[ROOK]);
    targets[PAWN] = targets[QUEEN] | (pieces & ~type[PAWN]);
#pragma GCC unroll 6
    for (PieceType checker = PAWN; checker <= KING; checker++)
        opponent->checks[checker] = has_royal_king(position, player)
                                        ? checks_by_mover(map, position, player, checker)
                                        : NO_CELLS;
}

INLINE void survey_moves(MoveSurvey *survey, const Position *position, const AttackMap *map)
{
    Colour mover = position->turn;
    survey->position = position;
    survey->map = map;
#pragma GCC unroll 2
    for (Seat seat = NEXT; seat < SEATS; seat++)
        survey_opponent(&survey->opponents[seat], position, map, player_in(seat, mover));
    Bitboard once = attacks_by_player(map, mover), twice = attacked_twice(map, mover);
#pragma GCC unroll 6
    for (PieceType type = PAWN; type <= KING; type++)
        survey->defended[type] = twice | (once & ~attacks_by_type(map, mover, type));
    survey->hanging =
        army_of(position, mover) & map->by_foes[mover] & ~(once | position->by_type[KING]);
    if (!is_like_check(rules_of(position)))
        survey->goal = survey_goal(position, map);
    else if (!rules_of(position)->check)
        guard_king_by_map(&survey->king_guard, position, map);
}

INLINE int exposure_of(const MoveSurvey *survey, PieceType type, Cell cell, Bitboard defended)
{
    int exposure = 0;
#pragma GCC unroll 2
    for (Seat seat = NEXT; seat < SEATS; seat++) {
        const Opponent *opponent = &survey->opponents[seat];
        exposure = DANGERS * exposure + has(opponent->attacks, cell) +
                   has(opponent->by_lesser[type], cell);
    }
    return 2 * exposure + has(defended, cell);
}

INLINE Exchange exchange_of(const MoveSurvey *survey, Move move)
{
    const Position *position = survey->position;
    if (!is_sound(position, survey->map, move))
        return LOSES;
    return is_noisy(position, move) && see_reaches(position, move, see_value(PAWN) / 2)
               ? WINS
               : BREAKS_EVEN;
}

INLINE void note_capture(const MoveSurvey *survey, MoveNotes *notes, Move move, Exchange exchange)
{
    Cell cell = victim_cell(move);
    int owner = has(survey->opponents[NEXT].army, cell)       ? NEXT
                : has(survey->opponents[PREVIOUS].army, cell) ? PREVIOUS
                                                              : SEATS;
    PieceType victim = type_of(survey->position->board[cell]);
    note_move(notes, FEATURE(CAPTURE, PIECE_TYPES * owner + victim, exchange));
}

INLINE PieceType greatest_type(const Position *position, Bitboard pieces)
{
    PieceType type = QUEEN;
    while (!overlap(pieces, position->by_type[type]))
        type--;
    return type;
}

INLINE void note_king_attack(const MoveSurvey *survey, MoveNotes *notes, const Landing *landing,
                             Seat seat)
{
    const Opponent *opponent = &survey->opponents[seat];
    PieceType type = landing->type;
    int kind = PIECE_TYPES * (int)seat + type;
    const uint8_t *distance = geometry.distance[opponent->king];
    bool nears = landing->from != NO_CELL && distance[landing->to] < distance[landing->from];
    note_move(notes, FEATURE(APPROACH, 2 * kind + nears, distance[landing->to] - 1));
    if (RARELY(has(opponent->checks[type], landing->to)))
        note_move(notes,
                  FEATURE(GIVES_CHECK,
                          2 * (KING * (int)seat + type) + has(opponent->defended, landing->to),
                          opponent->flights));
    if (RARELY(has(opponent->screens[0] | opponent->screens[1], landing->from)))
        note_move(notes, FEATURE(UNCOVERS, seat, !has(opponent->screens[0], landing->from)));
    if (overlap(landing->reach, opponent->zone))
        note_move(notes, FEATURE(BESIEGES, kind, count(landing->reach & opponent->zone) - 1));
}

INLINE void note_attack(const MoveSurvey *survey, MoveNotes *notes, const Landing *landing,
                        Seat seat)
{
    const Opponent *opponent = &survey->opponents[seat];
    if (rules_of(survey->position)->check || opponent->king != NO_CELL)
        note_king_attack(survey, notes, landing, seat);
    Bitboard targets = landing->reach & opponent->targets[landing->type];
    if (any(targets))
        note_move(notes, FEATURE(THREATENS, PIECE_TYPES * (int)seat + landing->type,
                                 greatest_type(survey->position, targets)));
}

INLINE bool exposes_king(const MoveSurvey *survey, Move move)
{
    const Guard *guard = &survey->king_guard;
    const RuleSet *rules = rules_of(survey->position);
    return !rules->check && is_like_check(rules) &&
           (any(guard->checkers) || has(guard->pinned | bit(guard->king), move_from(move))) &&
           !is_legal(survey->position, guard, move);
}

INLINE void note_departure(const MoveSurvey *survey, MoveNotes *notes, Piece piece, Cell from)
{
    if (from == NO_CELL) {
        note_move(notes, FEATURE(DROPPED, type_of(piece), 0));
        return;
    }
    Bitboard defended = attacks_by_player(survey->map, survey->position->turn);
    note_move(notes, FROM_CELL + place_feature(piece, from) - PLACE);
    note_move(notes, FEATURE(DEPARTURE, type_of(piece),
                             exposure_of(survey, type_of(piece), from, defended)));
}

INLINE void note_move_features(const MoveSurvey *survey, MoveNotes *notes, Move move)
{
    const Position *position = survey->position;
    if (RARELY(exposes_king(survey, move)))
        note_move(notes, EXPOSES_KING);
    if (RARELY(move_kind(move) == CASTLING)) {
        note_move(notes, FEATURE(CASTLES, castles_right(move), 0));
        return;
    }
    Piece piece = moved_piece(position, move);
    Landing landing = {.type = arriving_type(position, move),
                       .from = is_drop(position, move) ? NO_CELL : move_from(move),
                       .to = move_to(move)};
    landing.reach = piece_attacks(make_piece(colour_of(piece), landing.type), landing.to,
                                  occupied_cells(position) & ~bit(landing.from));
    Exchange exchange = exchange_of(survey, move);
    note_departure(survey, notes, piece, landing.from);
    note_move(notes, TO_CELL + place_feature(piece, landing.to) - PLACE);
    note_move(notes, FEATURE(ARRIVAL, EXCHANGES * landing.type + (int)exchange,
                             exposure_of(survey, landing.type, landing.to,
                                         survey->defended[landing.type])));
    if (is_capture(position, move))
        note_capture(survey, notes, move, exchange);
    if (RARELY(is_promotion(move)))
        note_move(notes, landing.type == KING ? PROMOTES_TO_KING
                                              : FEATURE(PROMOTES, landing.type - KNIGHT, 0));
    if (RARELY(overlap(landing.reach & ~bit(landing.from), survey->hanging)))
        note_move(notes, FEATURE(DEFENDS, landing.type, 0));
    note_attack(survey, notes, &landing, NEXT);
    note_attack(survey, notes, &landing, PREVIOUS);
    if (!is_like_check(rules_of(position)))
        note_move_goal(&survey->goal, notes, move, landing);
}

/* The features of a position's moves, one move after the other. */
typedef struct MoveFeatures {
    uint8_t count[MAX_MOVES];
    uint16_t of[MAX_MOVES * MOST_MOVE_FEATURES];
} MoveFeatures;

OUT_OF_LINE void list_move_features(MoveFeatures *features, const Position *position,
                                    const AttackMap *map, const Move *moves, int move_count)
{
    MoveSurvey survey;
    survey_moves(&survey, position, map);
    uint16_t *end = features->of;
    for (int i = 0; i < move_count; i++) {
        MoveNotes notes = {.is_listing = true, .list = end};
        note_move_features(&survey, &notes, moves[i]);
        features->count[i] = (uint8_t)notes.count;
        end += notes.count;
    }
}

#endif
