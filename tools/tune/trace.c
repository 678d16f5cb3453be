#include "trace.h"

#define EVAL_TRACE
#include "eval/eval.h"

void trace_position(const Position *position, Trace *trace)
{
    Accumulator accumulator = accumulate(position);
    *trace = (Trace){.middlegame = (float)phase_of(&accumulator) / FULL_PHASE};
    FOR_EACH_CELL (cell, occupied_cells(position)) {
        int weights[MAX_PLACEMENT_WEIGHTS];
        Colour commander = commander_of(position, colour_of(position->board[cell]));
        if (commander != NOBODY)
            for (int i = placement_weights(position->board[cell], cell, weights); i-- > 0;)
                trace->times[commander][weights[i]]++;
    }
    Survey survey = {.ledger.trace = trace->times};
    PawnEntry pawns;
    AttackMap map;
    map_attacks(&map, position);
    start_survey(&survey, position, &map, &accumulator);
    survey_pawns(position, &map, survey.ledger, 0, &pawns);
    add_terms(&survey, &pawns);
}
