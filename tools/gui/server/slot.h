/* A thread with one engine process, which runs one search at a time. No call waits for the engine,
 * and any thread may call. A process is started when it is first needed, and again after it has
 * failed. */
#ifndef TERTIUS_GUI_SLOT_H
#define TERTIUS_GUI_SLOT_H

#include "job.h"

typedef struct Slot Slot;

Slot *slot_new(const Roster *roster, tertius_error *error);
void slot_free(Slot *slot);

/* Takes over the job, which replaces the one before it. Returns the search's number. */
int64_t slot_start(Slot *slot, Job *job);

/* Asks that search for its move now. */
void slot_stop(Slot *slot, int64_t search);

/* Waits up to a second for a report later than revision `seen`. A search about which nobody asks
 * for some seconds is stopped, so that a closed page leaves no engine running. */
json_t *slot_report(Slot *slot, int64_t search, int64_t seen);

#endif
