/* One line on a terminal that says how far the present step has come. */
#ifndef TRAIN_PROGRESS_H
#define TRAIN_PROGRESS_H

#include <stddef.h>

void show_progress(const char *step, size_t done, size_t all);
void erase_progress(void);

#endif
