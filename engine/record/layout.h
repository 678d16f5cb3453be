/* Text that grows, and that breaks its lines before the 80th column where it may. */
#ifndef TERTIUS_RECORD_LAYOUT_H
#define TERTIUS_RECORD_LAYOUT_H

#include <stdbool.h>
#include <stddef.h>

/* Start with all 0, and free `text`, which has no NUL. */
typedef struct Layout {
    char *text;
    size_t length, capacity;
    size_t line_start, last_gap;
    bool out_of_memory;
} Layout;

void layout_put_char(Layout *layout, char c);
void layout_put(Layout *layout, const char *text);

/* A space that may become the end of the line. At the start of a line it is nothing. */
void layout_put_gap(Layout *layout);

/* A character that clings to the text before it, unless that fills a line by itself. */
void layout_put_closer(Layout *layout, char c);

#endif
