#include "board/attacks.h"

#include "board/walk.h"

enum {
    MAX_LINE_BITS = 9,
    SPARE_BITS = 1, /* makes a multiplier so easy to find that we can look for it at start-up */
    MAGIC_ENTRIES = 34816,
    PEXT_ENTRIES = 153600 + 38784,
};

MagicLine magic_lines[CELLS][LINES];
PextCell pext_cells[CELLS];
static Bitboard magic_entries[MAGIC_ENTRIES];
static Bitboard pext_entries[PEXT_ENTRIES];

static Bitboard walk_line(Cell from, int direction, Bitboard occupied)
{
    static const int FORWARD[LINES] = {0, 1, 1, 1}, RIGHT[LINES] = {1, 0, 1, -1};
    return ray_cells((Heading){from, FORWARD[direction], RIGHT[direction]}, occupied) |
           ray_cells((Heading){from, -FORWARD[direction], -RIGHT[direction]}, occupied);
}

/* The last cell of a ray hides nothing. */
static Bitboard possible_blockers(Cell from, Bitboard reach)
{
    Bitboard blockers = NO_CELLS;
    FOR_EACH_CELL (to, reach)
        blockers |= geometry.between[from][to];
    return blockers;
}

/* Counts upward within the mask, which is also the order of the PEXT index. */
static Bitboard next_subset(Bitboard subset, Bitboard mask)
{
    uint64_t low = (subset[0] - mask[0]) & mask[0];
    return (Bitboard){low, low ? subset[1] : (subset[1] - mask[1]) & mask[1]};
}

typedef struct LineCases {
    int count;
    Bitboard blockers[1 << MAX_LINE_BITS], attacks[1 << MAX_LINE_BITS];
} LineCases;

static bool try_multipliers(const MagicLine *line, const LineCases *cases, Bitboard *entries)
{
    uint64_t used[(1 << (MAX_LINE_BITS + SPARE_BITS)) / 64] = {0};
    for (int i = 0; i < cases->count; i++) {
        size_t index = magic_index(line, cases->blockers[i]);
        uint64_t flag = (uint64_t)1 << (index % 64);
        if ((used[index / 64] & flag) && any(entries[index] ^ cases->attacks[i]))
            return false;
        used[index / 64] |= flag;
        entries[index] = cases->attacks[i];
    }
    return true;
}

/* Good multipliers have few bits set. */
static uint64_t sparse_random(uint64_t *random)
{
    uint64_t bits = random_next(random);
    bits &= random_next(random);
    return bits & random_next(random);
}

static Bitboard *fill_magic_line(Cell from, int direction, Bitboard *entries, uint64_t *random)
{
    Bitboard mask = possible_blockers(from, walk_line(from, direction, NO_CELLS));
    LineCases cases = {.count = 1 << count(mask)};
    Bitboard subset = NO_CELLS;
    for (int i = 0; i < cases.count; i++, subset = next_subset(subset, mask)) {
        cases.blockers[i] = subset;
        cases.attacks[i] = walk_line(from, direction, subset);
    }
    int bits = count(mask) + SPARE_BITS;
    assert(entries + (1 << bits) <= magic_entries + MAGIC_ENTRIES);
    MagicLine *line = &magic_lines[from][direction];
    *line = (MagicLine){.mask = {mask[0], mask[1]}, .attacks = entries, .shift = 64 - bits};
    do {
        line->multiplier[0] = sparse_random(random);
        line->multiplier[1] = sparse_random(random);
    } while (!try_multipliers(line, &cases, entries));
    return entries + (1 << bits);
}

void magic_tables_fill(void)
{
    uint64_t random = 0;
    Bitboard *entries = magic_entries;
    FOR_EACH_CELL (from, ALL_CELLS)
        for (int direction = 0; direction < LINES; direction++)
            entries = fill_magic_line(from, direction, entries, &random);
}

static Bitboard *fill_pext_line(PextLine *line, PieceType type, Cell from, Bitboard *entries)
{
    Bitboard mask = possible_blockers(from, geometry.reach[type][from]);
    uint64_t idle_bits = ((uint64_t)1 << __builtin_popcountll(mask[0])) - 1;
    *line = (PextLine){.mask = {mask[0], mask[1] << 32 | idle_bits}, .attacks = entries};
    Bitboard subset = NO_CELLS;
    do {
        assert(entries < pext_entries + PEXT_ENTRIES);
        *entries++ = type == BISHOP ? bishop_attacks_portable(from, subset)
                                    : rook_attacks_portable(from, subset);
        subset = next_subset(subset, mask);
    } while (any(subset));
    return entries;
}

void pext_tables_fill(void)
{
    Bitboard *entries = pext_entries;
    FOR_EACH_CELL (from, ALL_CELLS) {
        entries = fill_pext_line(&pext_cells[from].bishop, BISHOP, from, entries);
        entries = fill_pext_line(&pext_cells[from].rook, ROOK, from, entries);
    }
}
