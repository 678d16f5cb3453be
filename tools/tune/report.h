/* What the tuner tells of a network that it has fitted. */
#ifndef TUNE_REPORT_H
#define TUNE_REPORT_H

#include "model.h"

/* The errors and the calibration on the held-out games, and the piece values. */
bool print_report(const Network *before, const Network *after, const Course *course,
                  tertius_error *error);

#endif
