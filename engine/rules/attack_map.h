/* What each player attacks. The search keeps one map a node, and a move renews only the layers that
 * it touches; evaluation, move order and the tests for check then read it instead of looking up. */
#ifndef RULES_ATTACK_MAP_H
#define RULES_ATTACK_MAP_H

#include "rules/position.h"

/* The sliding layers alternate between diagonal and straight. The king's two are what a slider
 * would attack from its cell, and so the cells from which one would give check. */
typedef enum Layer {
    BISHOP_LINES,
    ROOK_LINES,
    QUEEN_DIAGONALS,
    QUEEN_STRAIGHTS,
    KING_DIAGONALS,
    KING_STRAIGHTS,
    KNIGHT_LEAPS,
    PAWN_CAPTURES,
    LAYERS,
    SLIDING_LAYERS = KNIGHT_LEAPS
} Layer;

/* A player who is out has empty sets. */
typedef struct AttackMap {
    Bitboard layer[PLAYERS][LAYERS];
    Bitboard by_army[PLAYERS]; /* by all but the king */
    Bitboard by_king[PLAYERS];
    Bitboard by_foes[PLAYERS]; /* by both other players, kings included */
    Bitboard by_pawns_of_foes[PLAYERS];
} AttackMap;

/* A byte for each player, and in it a bit for each layer. */
typedef uint32_t LayerSet;
enum { ALL_LAYERS = (1 << PLAYERS * LAYERS) - 1 };
#define FOR_ALL_PLAYERS(layers) ((LayerSet)(layers)*0x010101U)

INLINE Bitboard attacks_by_type(const AttackMap *map, Colour player, PieceType type)
{
    const Bitboard *layer = map->layer[player];
    switch (type) {
    case PAWN:
        return layer[PAWN_CAPTURES];
    case KNIGHT:
        return layer[KNIGHT_LEAPS];
    case BISHOP:
        return layer[BISHOP_LINES];
    case ROOK:
        return layer[ROOK_LINES];
    case QUEEN:
        return layer[QUEEN_DIAGONALS] | layer[QUEEN_STRAIGHTS];
    default:
        return map->by_king[player];
    }
}

INLINE Bitboard attacks_by_player(const AttackMap *map, Colour player)
{
    return map->by_army[player] | map->by_king[player];
}

/* By two types of piece. */
INLINE Bitboard attacked_twice(const AttackMap *map, Colour player)
{
    Bitboard once = NO_CELLS, twice = NO_CELLS;
#pragma GCC unroll 6
    for (PieceType type = PAWN; type <= KING; type++) {
        twice |= once & attacks_by_type(map, player, type);
        once |= attacks_by_type(map, player, type);
    }
    return twice;
}

/* The cells from which an officer of this type would attack a player's royal king. */
INLINE Bitboard checking_cells(const AttackMap *map, const Position *position, Colour player,
                               PieceType type)
{
    if (type == KNIGHT)
        return geometry.reach[KNIGHT][position->king[player]];
    return (type != ROOK ? map->layer[player][KING_DIAGONALS] : NO_CELLS) |
           (type != BISHOP ? map->layer[player][KING_STRAIGHTS] : NO_CELLS);
}

/* The same for any piece of the mover's. */
INLINE Bitboard checks_by_mover(const AttackMap *map, const Position *position, Colour player,
                                PieceType type)
{
    if (type == PAWN)
        return geometry.pawn_attackers[position->king[player]][position->turn];
    return type == KING ? NO_CELLS : checking_cells(map, position, player, type);
}

INLINE Bitboard captures_of_pawns(const Position *position, Colour player)
{
    Bitboard pawns = position->by_type[PAWN] & army_of(position, player);
    Bitboard own = pawns & position->by_colour[player], home = third_cells(player);
    Bitboard outbound = own & home & ~ROW_CELLS(FRONT_ROW), inbound = own & ~home;
    Bitboard ahead = (outbound << COLUMNS) | (inbound >> COLUMNS);
    Bitboard attacks = shifted_left(ahead) | shifted_right(ahead);
    FOR_EACH_CELL (from, pawns ^ outbound ^ inbound)
        attacks |= geometry.pawn_attacks[colour_of(position->board[from])][from];
    return attacks;
}

/* For knights or kings. */
INLINE Bitboard leaps_of(const Position *position, Colour player, PieceType type)
{
    Bitboard attacks = NO_CELLS;
    FOR_EACH_CELL (from, position->by_type[type] & army_of(position, player))
        attacks |= geometry.reach[type][from];
    return attacks;
}

INLINE Bitboard lines_of_sliders(const Position *position, Colour player, Layer layer,
                                 Bitboard occupied)
{
    static const uint8_t TYPE[SLIDING_LAYERS] = {BISHOP, ROOK, QUEEN, QUEEN, KING, KING};
    Bitboard attacks = NO_CELLS;
    FOR_EACH_CELL (from, position->by_type[TYPE[layer]] & army_of(position, player))
        attacks |= slider_attacks((Slide)(layer % 2), from, occupied);
    return attacks;
}

#define FOR_EACH_LAYER(index, set)                                                                 \
    for (LayerSet index##_left = (set), (index) = 0;                                               \
         index##_left && ((index) = (LayerSet)__builtin_ctz(index##_left), true);                  \
         index##_left &= index##_left - 1)

INLINE void unite_layers(AttackMap *map, const Position *position)
{
#pragma GCC unroll 3
    FOR_EACH_PLAYER (player) {
        const Bitboard *layer = map->layer[player];
        map->by_army[player] = layer[PAWN_CAPTURES] | layer[KNIGHT_LEAPS] | layer[BISHOP_LINES] |
                               layer[ROOK_LINES] | layer[QUEEN_DIAGONALS] | layer[QUEEN_STRAIGHTS];
        map->by_king[player] = !rules_of(position)->check && position->king[player] == NO_CELL
                                   ? leaps_of(position, player, KING)
                                   : geometry.reach[KING][position->king[player]];
    }
#pragma GCC unroll 3
    FOR_EACH_PLAYER (player) {
        Colour next = next_of(player), previous = previous_of(player);
        map->by_foes[player] = attacks_by_player(map, next) | attacks_by_player(map, previous);
        map->by_pawns_of_foes[player] =
            map->layer[next][PAWN_CAPTURES] | map->layer[previous][PAWN_CAPTURES];
    }
}

INLINE void renew_layers(AttackMap *map, const Position *position, LayerSet stale)
{
    Bitboard occupied = occupied_cells(position);
    FOR_EACH_LAYER (index, stale & FOR_ALL_PLAYERS((1 << SLIDING_LAYERS) - 1))
        map->layer[index / LAYERS][index % LAYERS] =
            lines_of_sliders(position, (Colour)(index / LAYERS), (Layer)(index % LAYERS), occupied);
    FOR_EACH_LAYER (index, stale & FOR_ALL_PLAYERS(1 << KNIGHT_LEAPS))
        map->layer[index / LAYERS][KNIGHT_LEAPS] =
            leaps_of(position, (Colour)(index / LAYERS), KNIGHT);
    FOR_EACH_LAYER (index, stale & FOR_ALL_PLAYERS(1 << PAWN_CAPTURES))
        map->layer[index / LAYERS][PAWN_CAPTURES] =
            captures_of_pawns(position, (Colour)(index / LAYERS));
    unite_layers(map, position);
}

/* Unrolled, so that each loop over pieces has a branch of its own, which is easier to predict. */
OUT_OF_LINE void map_attacks(AttackMap *map, const Position *position)
{
    Bitboard occupied = occupied_cells(position);
#pragma GCC unroll 3
    FOR_EACH_PLAYER (player) {
        Bitboard *layers = map->layer[player];
        Cell king = position->king[player];
#pragma GCC unroll 6
        for (int layer = 0; layer < SLIDING_LAYERS; layer++)
            layers[layer] = layer >= KING_DIAGONALS && king != NO_CELL
                                ? slider_attacks((Slide)(layer % 2), king, occupied)
                                : lines_of_sliders(position, player, (Layer)layer, occupied);
        layers[KNIGHT_LEAPS] = leaps_of(position, player, KNIGHT);
        layers[PAWN_CAPTURES] = captures_of_pawns(position, player);
    }
    unite_layers(map, position);
}

/* Empty for NO_PIECE. */
INLINE LayerSet layers_of(Piece piece)
{
    static const uint8_t LAYERS_OF[PIECE_TYPES + 1] = {
        [PAWN] = 1 << PAWN_CAPTURES,
        [KNIGHT] = 1 << KNIGHT_LEAPS,
        [BISHOP] = 1 << BISHOP_LINES,
        [ROOK] = 1 << ROOK_LINES,
        [QUEEN] = 1 << QUEEN_DIAGONALS | 1 << QUEEN_STRAIGHTS,
        [KING] = 1 << KING_DIAGONALS | 1 << KING_STRAIGHTS};
    return (LayerSet)LAYERS_OF[type_of(piece)] << LAYERS * colour_of(piece);
}

/* The layers of the pieces that a move puts on the board or takes off it. */
INLINE LayerSet layers_moved(const Position *before, const Position *after, Move move)
{
    if (RARELY(move_kind(move) == CASTLING || (!rules_of(after)->check && after->out) ||
               (has_blasts(rules_of(after)) && is_capture(before, move))))
        return ALL_LAYERS;
    LayerSet layers =
        layers_of(after->board[move_to(move)]) | layers_of(before->board[victim_cell(move)]);
    return RARELY(is_promotion(move)) ? layers | layers_of(before->board[move_from(move)]) : layers;
}

/* Copies the layers, and returns those whose lines run over a changed cell. */
INLINE LayerSet copy_layers(AttackMap *map, const AttackMap *old, Bitboard changed)
{
#ifdef __AVX2__
    typedef int32_t Lanes __attribute__((vector_size(32), aligned(16), may_alias));
    typedef uint64_t Twice __attribute__((vector_size(32)));
    const Lanes wanted = (Lanes)(Twice){changed[0], changed[1], changed[0], changed[1]},
                flag = {1, 1, 1, 1, 2, 2, 2, 2};
#else
    typedef int32_t Lanes __attribute__((vector_size(16), may_alias));
    const Lanes wanted = (Lanes)changed, flag = {1, 1, 1, 1};
#endif
    enum { AT_ONCE = sizeof(Lanes) / sizeof(Bitboard), LANES = sizeof(Lanes) / sizeof(int32_t) };
    Lanes flags = {0};
#pragma GCC unroll 24
    for (int index = 0; index < PLAYERS * LAYERS; index += AT_ONCE) {
        Lanes cells = *(const Lanes *)&old->layer[index / LAYERS][index % LAYERS];
        *(Lanes *)&map->layer[index / LAYERS][index % LAYERS] = cells;
        if (index % LAYERS < SLIDING_LAYERS)
            flags |= ~((cells & wanted) == 0) & flag << index;
    }
    LayerSet crossed = 0;
#pragma GCC unroll 8
    for (int lane = 0; lane < LANES; lane++)
        crossed |= (LayerSet)flags[lane];
    return crossed;
}

/* Sets the map of the position after a move, from that of the one before. */
INLINE void follow_move(AttackMap *map, const AttackMap *old, const Position *before,
                        const Position *after, Move move)
{
    LayerSet crossed = copy_layers(map, old, occupied_cells(before) ^ occupied_cells(after));
    renew_layers(map, after, crossed | layers_moved(before, after, move));
}

#endif
