/* Telling the client what the search has found. */
#include "eval/points.h"
#include "kernel/kernel.h"
#include "platform/platform.h"
#include "search/search.h"

/* From the widest search of the position that left a legal one, or NO_MOVE. */
static Move stored_move(const Search *search, const Position *position)
{
    const int widths[] = {MAX_MOVES, search->settings.opps.wide, search->settings.opps.narrow};
    for (size_t i = 0; i < COUNT_OF(widths); i++) {
        Entry entry;
        if (table_find(&search->table, key_for_width(position->key ^ search->salt, widths[i]),
                       &entry) &&
            search->kernel->is_legal(position, entry.move))
            return entry.move;
    }
    return NO_MOVE;
}

/* A line stops short where a table entry ended the search, and the table knows how it goes on. */
static Line completed_line(const Search *search, const RootMove *move)
{
    Line line = move->pv;
    Position position = search->root, after;
    for (int i = 0; i < max_int(line.length, move->depth); i++) {
        if (i == line.length) {
            Move next = stored_move(search, &position);
            if (!next)
                break;
            line.moves[line.length++] = next;
        }
        search->kernel->play(&after, &position, line.moves[i]);
        position = after;
    }
    return line;
}

/* Expecting the worst makes a score lower and more extreme than games bear out. Both numbers are
 * fitted to self-play in classic. */
static int without_pessimism(int score)
{
    return (score + 200) * 6 / 10;
}

static void set_result(const Search *search, const tertius_info *info, tertius_result *result)
{
    *result = (tertius_result){.best = info->pv[0],
                               .depth = info->depth,
                               .score = info->score,
                               .mate = info->mate,
                               .nodes = info->nodes};
    Position position = search->root, after;
    for (size_t i = 0; i < info->pv_length && i < PLAYERS; i++) {
        if (i > 0 && position.turn == search->root.turn)
            break;
        if (i > 0)
            result->ponder[i - 1] = info->pv[i];
        search->kernel->play(&after, &position, info->pv[i]);
        position = after;
    }
}

void report_line(Worker *worker, int rank, tertius_result *result)
{
    const Search *search = worker->search;
    const RootMove *move = ranked_move(worker, rank);
    Line line = completed_line(search, move);
    bool has_contempt = search->settings.selective && search->settings.algorithm != MAXN;
    int score = has_contempt && is_one_point(move->score) ? 0 : move->score;
    tertius_info info = {.depth = move->depth,
                         .selective_depth = worker->selective_depth,
                         .rank = rank + 1,
                         .score = score,
                         .mate = moves_to_end(move->score),
                         .nodes = search_node_count(search),
                         .time_ms = clock_now_ms() - search->started_ms,
                         .pv = line.moves,
                         .pv_length = (size_t)line.length};
    if (rank == 0)
        set_result(search, &info, result);
    if (!search->callbacks.on_info)
        return;
    info.hash_full = table_permille_full(&search->table);
    bool is_estimate =
        has_contempt && score != 0 && !info.mate && !plays_past_a_fall(&search->root);
    if (!has_contempt && foresees_duel(&search->root, search->values, score))
        points_after_fall(&search->root, search->values, score, info.expected_points);
    else
        expected_points(&search->root, search->values,
                        is_estimate ? without_pessimism(score) : score, info.expected_points);
    search->callbacks.on_info(search->callbacks.user, &info);
}
