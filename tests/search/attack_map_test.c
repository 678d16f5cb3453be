/* The map that follows the moves, and the shortcuts that rest on it, against plain look-ups. */
#include "api/game.h"
#include "rules/legality.h"
#undef COUNT_OF
#include "harness.h"

static void check_attacks(const Position *position, const AttackMap *map)
{
    FOR_EACH_CELL (cell, ALL_CELLS) {
        Bitboard attackers = attackers_of(position, cell, occupied_cells(position));
        FOR_EACH_PLAYER (player) {
            Bitboard army = army_of(position, player);
            for (PieceType type = PAWN; type <= KING; type++)
                REQUIRE(has(attacks_by_type(map, player, type), cell) ==
                            overlap(attackers & army, position->by_type[type]),
                        "type %d on %s at ply %d", type, cell_name(cell), position->ply);
            REQUIRE(is_attacked(position, cell, army, occupied_cells(position)) ==
                        overlap(attackers, army),
                    "is_attacked on %s at ply %d", cell_name(cell), position->ply);
        }
    }
}

static void check_shortcuts(const Position *position, const AttackMap *map)
{
    Guard plain, quick;
    guard_king(&plain, position);
    guard_king_by_map(&quick, position, map);
    REQUIRE(!any((plain.checkers ^ quick.checkers) | (plain.pinned ^ quick.pinned)),
            "the guard differs at ply %d", position->ply);
    REQUIRE(
        !has_plain_flight(position, &plain, map) ||
            any(safe_king_steps(&plain, position, map->by_king[position->turn] & ~plain.occupied)),
        "a false flight at ply %d", position->ply);
}

START_TEST(follows_random_games)
{
    uint64_t seed = (uint64_t)_i;
    tertius_position *game = position_of(tertius_variant_name((size_t)_i % VARIANT_COUNT), NULL);
    for (int ply = 0; ply < 300; ply++) {
        wander(game, 1, &seed);
        const GameStep *step = &game->steps[game->count - 1];
        AttackMap before, followed, fresh;
        map_attacks(&before, &step[-1].position);
        map_attacks(&fresh, &step->position);
        follow_move(&followed, &before, &step[-1].position, &step->position, step->move);
        FOR_EACH_PLAYER (player)
            for (int layer = 0; layer < LAYERS; layer++)
                REQUIRE(!any(followed.layer[player][layer] ^ fresh.layer[player][layer]),
                        "layer %d drifts at ply %d", layer, ply);
        check_attacks(&step->position, &followed);
        if (has_royal_kings(step->position.rules))
            check_shortcuts(&step->position, &followed);
    }
    tertius_position_free(game);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("attack map");
    tcase_add_loop_test(add_case(suite, "map"), follows_random_games, 0, 3 * VARIANT_COUNT);
    return suite;
}
