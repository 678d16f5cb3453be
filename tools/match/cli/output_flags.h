/* The flags that name the files which a run writes. */
#ifndef TERTIUS_MATCH_OUTPUT_FLAGS_H
#define TERTIUS_MATCH_OUTPUT_FLAGS_H

#include "match/support/arguments.h"
#include "match/tournament/config.h"

/* -pgnout or -resume. Until one of them names the file, its path is empty. */
bool read_record_flag(Config *config, Arguments *arguments);

bool read_log_flag(Config *config, Arguments *arguments);

#endif
