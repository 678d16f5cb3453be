/* Telling the client what a search has found. */
#include "platform/platform.h"
#include "search/search.h"

static void set_result(Search *search, const tertius_info *info)
{
    tertius_result *result = &search->result;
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
        search->routines->play(&after, &position, info->pv[i]);
        position = after;
    }
}

void search_report(Search *search, tertius_info line)
{
    line.nodes = search_node_count(search);
    line.time_ms = clock_now_ms() - search->started_ms;
    if (line.rank == 1)
        set_result(search, &line);
    if (search->callbacks.on_info)
        search->callbacks.on_info(search->callbacks.user, &line);
}
