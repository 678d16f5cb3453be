#include "report.h"

#include "fields.h"
#include "view.h"

enum { PV_LIMIT = 15, ALL_POINTS = 3000 };

void report_clear(Report *report)
{
    for (int rank = 0; rank < MAX_LINES; rank++)
        json_decref(report->lines[rank]);
    *report = (Report){0};
}

static json_t *pv_json(UciText pv, tertius_position *position)
{
    json_t *moves = json_array();
    char text[TERTIUS_MOVE_TEXT_SIZE];
    int played = 0;
    while (played < PV_LIMIT && uci_text_copy(uci_next_word(&pv), text, sizeof text)) {
        tertius_move move = tertius_move_parse(position, text, TERTIUS_COORDINATES, NULL);
        if (move == TERTIUS_NO_MOVE)
            break;
        json_array_append_new(moves, move_json(position, move));
        if (!tertius_position_play(position, move, NULL))
            break;
        played++;
    }
    while (played-- > 0)
        tertius_position_undo(position);
    return moves;
}

static json_t *points_json(const int64_t points[TERTIUS_PLAYERS])
{
    for (int player = 0; player < TERTIUS_PLAYERS; player++) {
        if (points[player] < 0 || points[player] > ALL_POINTS)
            return NULL;
    }
    return json_pack("[fff]", (double)points[0] / 1000, (double)points[1] / 1000,
                     (double)points[2] / 1000);
}

static json_t *line_json(const UciInfo *info, json_t *pv)
{
    bool mate = info->mate != UCI_ABSENT;
    int64_t score = mate ? info->mate : info->cp;
    return json_pack("{sI sI so* so}", "depth", (json_int_t)(info->depth > 0 ? info->depth : 0),
                     mate ? "mate" : "cp", (json_int_t)score, "points", points_json(info->points),
                     "pv", pv);
}

void report_add(Report *report, const UciInfo *info, tertius_position *position)
{
    int64_t rank = info->multipv == UCI_ABSENT ? 1 : info->multipv;
    bool scored = info->cp != UCI_ABSENT || info->mate != UCI_ABSENT;
    if (info->nodes > 0)
        report->nodes = info->nodes;
    if (info->nps > 0) {
        report->nps = info->nps;
        report->revision++;
    }
    if (!scored || rank < 1 || rank > MAX_LINES || (info->bound && report->lines[rank - 1]))
        return;
    json_t *pv = pv_json(info->pv, position);
    if (json_array_size(pv) == 0) {
        json_decref(pv);
        return;
    }
    json_decref(report->lines[rank - 1]);
    report->lines[rank - 1] = line_json(info, pv);
    report->revision++;
}

json_t *report_json(const Report *report)
{
    json_t *lines = json_array();
    for (int rank = 0; rank < MAX_LINES && report->lines[rank]; rank++)
        json_array_append_new(lines, json_deep_copy(report->lines[rank]));
    return json_pack("{sI so sI sI sI sb ss? so?}", "revision", (json_int_t)report->revision,
                     "lines", lines, "nodes", (json_int_t)report->nodes, "nps",
                     (json_int_t)report->nps, "timeMs", (json_int_t)report->time_ms, "done",
                     report->done, "best", *report->best ? report->best : NULL, "failure",
                     *report->failure ? text_json(report->failure) : NULL);
}
