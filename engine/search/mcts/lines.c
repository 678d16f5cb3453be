#include "search/mcts/lines.h"

#include "search/mcts/select.h"

void list_candidates(Walker *walker)
{
    const Search *search = walker->search;
    const Family *family = root_family(walker->tree);
    walker->candidate_count = 0;
    for (int i = 0; i < family->size; i++) {
        bool is_allowed = search->move_count == family->size;
        for (int j = 0; j < search->move_count && !is_allowed; j++)
            is_allowed = search->moves[j] == move_of(&family->children[i]);
        if (is_allowed)
            walker->candidates[walker->candidate_count++] = (uint16_t)i;
    }
}

int line_count(const Walker *walker)
{
    return min_int(walker->search->settings.multi_pv, walker->candidate_count);
}

enum { CERTAIN = 4 * MOST_POINTS }; /* beyond any mean, with or without its doubt */

/* Among proven moves a forced win comes first, the sooner the better, and a loss is put off. The
 * others count for the points that they have at least, as far as their visits can tell. */
static int merit_of(const TreeNode *node, const Position *position, int doubt)
{
    Colour player = position->turn;
    int points_for_a_loss = is_duel(position) ? ONE_POINT : 0;
    Proof proof = PEEK(node->proof);
    uint32_t visits = PEEK(node->visits);
    if (proves_win(proof, player))
        return CERTAIN + (int)(proof & FORCED) - beats_of(proof);
    if (proof != UNPROVEN)
        return proven_points(proof, player) > points_for_a_loss ? preference_for(proof, player)
                                                                : -CERTAIN + beats_of(proof);
    if (visits == 0)
        return -CERTAIN / 2;
    int root_of_visits = (int)exp2_fixed(log2_fixed(visits) / 2 + LOG_BITS * LOG_ONE);
    return (PEEK(node->mean) >> MEAN_BITS) - from_thousandths(doubt) * LOG_ONE / root_of_visits;
}

/* Ties go to the likelier move. */
static void rank_first(Walker *walker, int ranks, int among, int doubt)
{
    uint16_t *candidates = walker->candidates;
    for (int rank = 0; rank < ranks; rank++) {
        int best = rank, best_merit = INT32_MIN;
        for (int i = rank; i < among; i++) {
            int merit = merit_of(candidate_at(walker, i), &walker->search->root, doubt);
            if (merit > best_merit || (merit == best_merit && candidates[i] < candidates[best])) {
                best = i;
                best_merit = merit;
            }
        }
        uint16_t chosen = candidates[best];
        candidates[best] = candidates[rank];
        candidates[rank] = chosen;
    }
}

/* Each of several lines gets its share of the playouts, so they are put in order by their points.
 */
void rank_candidates(Walker *walker)
{
    int lines = line_count(walker);
    rank_first(walker, lines, walker->candidate_count, walker->parameters.doubt);
    rank_first(walker, lines - 1, lines, 0);
}

bool is_solved(const Walker *walker)
{
    int rank = 0;
    while (rank < walker->candidate_count && PEEK(candidate_at(walker, rank)->proof) != UNPROVEN)
        rank++;
    Proof last = PEEK(candidate_at(walker, line_count(walker) - 1)->proof);
    return rank == walker->candidate_count || proves_win(last, walker->search->root.turn);
}

/* NULL if none has been visited. */
static const TreeNode *best_child(const Family *family, const Position *position, int doubt)
{
    const TreeNode *best = NULL;
    int best_merit = INT32_MIN;
    for (int i = 0; i < family->size; i++) {
        const TreeNode *child = &family->children[i];
        int merit = PEEK(child->visits) ? merit_of(child, position, doubt) : INT32_MIN;
        if (merit > best_merit) {
            best = child;
            best_merit = merit;
        }
    }
    return best;
}

/* Each player's best move in turn. A mate in one has no node of its own. */
static size_t follow_line(const Walker *walker, const TreeNode *node, Move line[MAX_TREE_PLY + 1])
{
    const Arena *arena = &walker->tree->arena;
    const Routines *routines = walker->search->routines;
    FamilyRef ref = family_ref_of(&walker->tree->root);
    Position position = walker->search->root, after;
    for (size_t length = 1;; length++) {
        routines->play(&after, &position, line[length - 1] = move_of(node));
        position = after;
        ref = living_family_of(arena, ref, node);
        const TreeNode *child =
            ref == NO_FAMILY || length == MAX_TREE_PLY
                ? NULL
                : best_child(family_at(arena, ref), &position, walker->parameters.doubt);
        if (!child) {
            bool wins = proves_win(PEEK(node->proof), position.turn);
            line[length] = wins ? routines->winning_move(&position) : NO_MOVE;
            return length + (line[length] != NO_MOVE);
        }
        node = child;
    }
}

/* In the root player's own moves. */
static int mate_of(Proof proof, Colour player)
{
    int moves = (beats_of(proof) + PLAYERS - 1) / PLAYERS;
    if (proves_win(proof, player))
        return proof & FORCED ? moves : 0;
    return proof != UNPROVEN && proven_points(proof, player) == 0 ? -moves : 0;
}

/* Before a move's first visit, the root's static points stand in. */
static Points points_after(const Walker *walker, const TreeNode *node)
{
    const Search *search = walker->search;
    const Position *root = &search->root;
    Proof proof = PEEK(node->proof);
    if (proof != UNPROVEN)
        return points_of_proof(proof);
    if (search->favourite != NOBODY)
        node = forecast_for(walker->tree, node);
    if (PEEK(node->visits) == 0) {
        Features features;
        search->routines->list_features(root, &features);
        note_favourite(&features, favourite_among_peers(search));
        return points_of_outputs(root, outputs_of(search->network, root, &features));
    }
    /* Another thread may be half way through an update. */
    Stakes stakes = stakes_in(root);
    return reconciled(mean_points(node, root->turn), &stakes, root->turn);
}

static int permille_full(const Tree *tree)
{
    const Arena *arena = &tree->arena;
    uint64_t used = arena_is_full(arena) ? arena->half_lines : PEEK(arena->used);
    return (int)(500 * used / arena->half_lines) + (arena->has_flipped ? 500 : 0);
}

void report_lines(Walker *walker, int depth)
{
    Search *search = walker->search;
    Colour player = search->root.turn;
    for (int rank = 0; rank < line_count(walker); rank++) {
        const TreeNode *node = candidate_at(walker, rank);
        Proof proof = PEEK(node->proof);
        if (rank > 0 && proof == UNPROVEN && PEEK(node->visits) == 0)
            break;
        Move line[MAX_TREE_PLY + 1];
        tertius_info info = {.depth = depth,
                             .selective_depth = max_int(depth, walker->selective_depth),
                             .rank = rank + 1,
                             .mate = mate_of(proof, player),
                             .hash_full = permille_full(walker->tree),
                             .pv = line,
                             .pv_length = follow_line(walker, node, line)};
        points_in_thousandths(points_after(walker, node), player, info.expected_points);
        info.score = score_for_thousandths(info.expected_points[player]);
        search_report(search, info);
    }
}
