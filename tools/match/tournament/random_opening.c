#include "match/tournament/random_opening.h"

#include "common/hash.h"
#include "match/support/allocate.h"
#include "match/support/keys.h"
#include "match/support/tags.h"
#include "match/tournament/forced.h"

enum { ARRANGEMENTS = 960, DRAWS_AT_A_LENGTH = 1000 };

/* Chooses by the moves' text, so that the order in which they are generated does not matter. */
static tertius_move draw_move(const tertius_position *position, uint64_t *state)
{
    tertius_move moves[TERTIUS_MAX_MOVES], chosen = TERTIUS_NO_MOVE;
    size_t count = tertius_position_moves(position, moves);
    uint64_t salt = draw_below(state, UINT64_MAX), highest = 0;
    for (size_t i = 0; i < count; i++) {
        char text[TERTIUS_MOVE_TEXT_SIZE];
        tertius_move_text(position, moves[i], TERTIUS_COORDINATES, text);
        uint64_t lot = hash_text(salt, text);
        if (lot >= highest) {
            highest = lot;
            chosen = moves[i];
        }
    }
    return chosen;
}

static tertius_record *draw_opening(const Config *config, int64_t plies, uint64_t *state)
{
    int arrangement =
        config->chess960 ? (int)draw_below(state, ARRANGEMENTS) : TERTIUS_STANDARD_ARRANGEMENT;
    tertius_position *start =
        must_have(tertius_position_new(config->variant, config->chess960, arrangement, NULL));
    tertius_record *record = must_have(tertius_record_new(start, NULL));
    tertius_position_free(start);
    for (int64_t ply = 0; ply < plies; ply++) {
        const tertius_position *position = tertius_record_position(record);
        if (tertius_position_outcome(position).ending != TERTIUS_ONGOING)
            break;
        must_have(tertius_record_play(record, draw_move(position, state), BOOK_COMMENT, NULL)
                      ? record
                      : NULL);
    }
    return record;
}

static bool is_wanted(const tertius_record *record, uint64_t begun)
{
    const tertius_position *position = tertius_record_position(record);
    if (begun == KEY_UNKNOWN)
        return !is_decided(position);
    return keys_opening(record) == begun &&
           tertius_position_outcome(position).ending == TERTIUS_ONGOING;
}

/* Where random play hardly ever lasts that long, the length is halved. */
tertius_record *random_opening(const Config *config, int64_t round, uint64_t begun)
{
    uint64_t state = hash_number(hash_number(0, (uint64_t)config->openings.seed), (uint64_t)round);
    for (int64_t plies = config->openings.plies; plies > 0; plies /= 2) {
        for (int draw = 0; draw < DRAWS_AT_A_LENGTH; draw++) {
            tertius_record *record = draw_opening(config, plies, &state);
            if (is_wanted(record, begun))
                return record;
            tertius_record_free(record);
        }
    }
    return begun == KEY_UNKNOWN ? draw_opening(config, 0, &state)
                                : random_opening(config, round, KEY_UNKNOWN);
}
