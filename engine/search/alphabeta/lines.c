/* From a root move to the line that the client is told. */
#include "network/points.h"
#include "search/alphabeta/worker.h"

/* From the widest search of the position that left a legal one, or NO_MOVE. */
static Move stored_move(const Worker *worker, const Position *position)
{
    const Search *search = worker->search;
    const int widths[] = {MAX_MOVES, search->settings.opps.wide, search->settings.opps.narrow};
    for (size_t i = 0; i < COUNT_OF(widths); i++) {
        Entry entry;
        if (table_find(&worker->table, key_for_width(position->key ^ worker->salt, widths[i]),
                       &entry) &&
            search->routines->is_legal(position, entry.move))
            return entry.move;
    }
    return NO_MOVE;
}

/* A line stops short where a table entry ended the search, and the table knows how it goes on. */
static Line completed_line(const Worker *worker, const RootMove *move)
{
    const Search *search = worker->search;
    Line line = move->pv;
    Position position = search->root, after;
    for (int i = 0; i < max_int(line.length, move->depth); i++) {
        if (i == line.length) {
            Move next = stored_move(worker, &position);
            if (!next)
                break;
            line.moves[line.length++] = next;
        }
        search->routines->play(&after, &position, line.moves[i]);
        position = after;
    }
    return line;
}

/* A duel is searched in leads, and its loser still has a point. */
static int reported_score(const Worker *worker, int score)
{
    if (!searches_duel(worker))
        return score;
    return is_decisive(score) ? max_int(score, 0) : duel_value(score);
}

void report_root_move(Worker *worker, int rank)
{
    Search *search = worker->search;
    const RootMove *move = ranked_move(worker, rank);
    Line line = completed_line(worker, move);
    int score = reported_score(worker, move->score);
    tertius_info info = {.depth = move->depth,
                         .selective_depth = worker->selective_depth,
                         .rank = rank + 1,
                         .score = score,
                         .mate = moves_to_end(score),
                         .pv = line.moves,
                         .pv_length = (size_t)line.length};
    info.hash_full = table_permille_full(&worker->table);
    const Position *root = &search->root;
    int points = info.mate ? (info.mate > 0) * MOST_POINTS : points_for(score);
    points_in_thousandths(points_around(root, worker->shared->values, points), root->turn,
                          info.expected_points);
    search_report(search, info);
}
