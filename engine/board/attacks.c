#include "board/attacks.h"

#include "board/walk.h"

enum {
    MAX_LINE_BITS = 9,
    SPARE_BITS = 1, /* makes a multiplier so easy to find that we can look for it at start-up */
    MAGIC_PICKS = 34816,
    MAGIC_ENTRIES = 3072,
    PEXT_ENTRIES = 153600 + 38784,
};

MagicLine magic_lines[CELLS][LINES];
PextLine pext_lines[CELLS][SLIDES];
static uint8_t magic_picks[MAGIC_PICKS];
static Bitboard magic_entries[MAGIC_ENTRIES];
static Bitboard pext_entries[PEXT_ENTRIES];

static Bitboard walk_line(Cell from, int direction, Bitboard occupied)
{
    static const int FORWARD[LINES] = {1, 1, 0, 1}, RIGHT[LINES] = {1, -1, 1, 0};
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
    Bitboard blockers[1 << MAX_LINE_BITS];
    uint8_t picks[1 << MAX_LINE_BITS];
} LineCases;

static bool try_multipliers(const MagicLine *line, const LineCases *cases, uint8_t *picks)
{
    uint64_t used[(1 << (MAX_LINE_BITS + SPARE_BITS)) / 64] = {0};
    for (int i = 0; i < cases->count; i++) {
        size_t index = magic_index(line, cases->blockers[i]);
        uint64_t flag = (uint64_t)1 << (index % 64);
        if ((used[index / 64] & flag) && picks[index] != cases->picks[i])
            return false;
        used[index / 64] |= flag;
        picks[index] = cases->picks[i];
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

/* Where the next line's tables start. */
typedef struct MagicSpace {
    uint8_t *picks;
    Bitboard *entries;
} MagicSpace;

/* Adds the attacks to the line's entries if they are new. */
static uint8_t pick_for(Bitboard attacks, const Bitboard *first, MagicSpace *space)
{
    const Bitboard *entry = first;
    while (entry < space->entries && any(*entry ^ attacks))
        entry++;
    if (entry == space->entries) {
        assert(entry < magic_entries + MAGIC_ENTRIES);
        *space->entries++ = attacks;
    }
    return (uint8_t)(entry - first);
}

static void fill_magic_line(Cell from, int direction, MagicSpace *space, uint64_t *random)
{
    Bitboard mask = possible_blockers(from, walk_line(from, direction, NO_CELLS));
    int bits = count(mask) + SPARE_BITS;
    assert(space->picks + (1 << bits) <= magic_picks + MAGIC_PICKS);
    MagicLine *line = &magic_lines[from][direction];
    *line = (MagicLine){.mask = {mask[0], mask[1]},
                        .picks = space->picks,
                        .attacks = space->entries,
                        .shift = 64 - bits};
    LineCases cases = {.count = 1 << count(mask)};
    Bitboard subset = NO_CELLS;
    for (int i = 0; i < cases.count; i++, subset = next_subset(subset, mask)) {
        cases.blockers[i] = subset;
        cases.picks[i] = pick_for(walk_line(from, direction, subset), line->attacks, space);
    }
    do {
        line->multiplier[0] = sparse_random(random);
        line->multiplier[1] = sparse_random(random);
    } while (!try_multipliers(line, &cases, space->picks));
    space->picks += 1 << bits;
}

void magic_tables_fill(void)
{
    uint64_t random = 0;
    MagicSpace space = {magic_picks, magic_entries};
    FOR_EACH_CELL (from, ALL_CELLS)
        for (int direction = 0; direction < LINES; direction++)
            fill_magic_line(from, direction, &space, &random);
}

static Bitboard *fill_pext_line(Cell from, Slide slide, Bitboard *entries)
{
    Bitboard mask = possible_blockers(from, slider_attacks_portable(slide, from, NO_CELLS));
    uint64_t idle_bits = ((uint64_t)1 << __builtin_popcountll(mask[0])) - 1;
    pext_lines[from][slide] =
        (PextLine){.mask = {mask[0], mask[1] << 32 | idle_bits}, .attacks = entries};
    Bitboard subset = NO_CELLS;
    do {
        assert(entries < pext_entries + PEXT_ENTRIES);
        *entries++ = slider_attacks_portable(slide, from, subset);
        subset = next_subset(subset, mask);
    } while (any(subset));
    return entries;
}

void pext_tables_fill(void)
{
    Bitboard *entries = pext_entries;
    FOR_EACH_CELL (from, ALL_CELLS)
        for (Slide slide = DIAGONAL; slide < SLIDES; slide++)
            entries = fill_pext_line(from, slide, entries);
}
