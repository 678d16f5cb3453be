#include "sample.h"

#include <stdlib.h>
#include <string.h>

#include "rules/setup.h"

Sample sample_seated_as(const Position *position, const Sample *seating)
{
    Fall fall = position->fall_count ? position->falls[0] : (Fall){NOBODY, NOBODY};
    Sample sample = {.game = seating->game,
                     .learner = seating->learner,
                     .favourite = seating->favourite,
                     .rivals = seating->rivals,
                     .castling = position->castling,
                     .passed = position->passed,
                     .quiet_count = (uint16_t)position->quiet_count,
                     .ply = (uint16_t)position->ply,
                     .turn = position->turn,
                     .out = fall.player,
                     .captor = fall.captor};
    memcpy(sample.board, position->board, sizeof sample.board);
    memcpy(sample.hand, position->hand, sizeof sample.hand);
    return sample;
}

static Bitboard flagged_cells(RowFlags flags, int row)
{
    Bitboard cells = NO_CELLS;
    for (flags %= 1U << PLAYERS * COLUMNS; flags; flags &= flags - 1)
        cells |= bit(first_flagged_cell(flags, row));
    return cells;
}

static bool is_piece_or_none(Piece piece)
{
    return piece == NO_PIECE || (piece < 2 * PROMOTED_MARK && colour_of(piece) != NOBODY &&
                                 type_of(piece) < PIECE_TYPES);
}

bool sample_position(const Sample *sample, const RuleSet *rules, Position *position)
{
    Setup setup = {.rules = rules,
                   .turn = sample->turn,
                   .castling = flagged_cells(sample->castling, HOME_ROW),
                   .passed = flagged_cells(sample->passed, PASSED_ROW),
                   .quiet_count = sample->quiet_count,
                   .ply = sample->ply,
                   .fall_count = sample->out != NOBODY,
                   .falls = {{sample->out, sample->captor}}};
    bool is_sane = sample->learner < PLAYERS && sample->turn < PLAYERS && sample->out <= NOBODY &&
                   sample->captor <= NOBODY && sample->favourite <= EVERYBODY;
    for (Cell cell = 0; cell < CELLS; cell++)
        is_sane &= is_piece_or_none(setup.board[cell] = sample->board[cell]);
    FOR_EACH_PLAYER (player)
        for (PieceType type = PAWN; type < KING; type++)
            setup.hand[player][type] = sample->hand[player][type];
    return is_sane && position_from_setup(position, &setup, NULL) && !is_won(position);
}

Sample *samples_reserve(Samples *samples, size_t more)
{
    if (!samples->of || more > samples->capacity - samples->count) {
        size_t capacity = samples->count + samples->count / 4 + more + 1;
        Sample *grown = capacity < SIZE_MAX / sizeof *grown
                            ? realloc(samples->of, capacity * sizeof *grown)
                            : NULL;
        if (!grown)
            return NULL;
        samples->of = grown;
        samples->capacity = capacity;
    }
    return samples->of + samples->count;
}
