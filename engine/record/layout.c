#include "record/layout.h"

#include "record/grow.h"

enum { LONGEST_LINE = 79 };

static size_t column(const Layout *layout)
{
    return layout->length - layout->line_start;
}

static bool line_has_gap(const Layout *layout)
{
    return layout->last_gap > layout->line_start;
}

static bool make_room(Layout *layout)
{
    char *text = layout->out_of_memory
                     ? NULL
                     : grow(layout->text, 1, layout->length, &layout->capacity, NULL);
    if (text)
        layout->text = text;
    layout->out_of_memory = !text;
    return !layout->out_of_memory;
}

void layout_put_char(Layout *layout, char c)
{
    if (!make_room(layout))
        return;
    layout->text[layout->length++] = c;
    if (c == '\n') {
        layout->line_start = layout->length;
    } else if (column(layout) > LONGEST_LINE && line_has_gap(layout)) {
        layout->text[layout->last_gap] = '\n';
        layout->line_start = layout->last_gap + 1;
    }
}

void layout_put(Layout *layout, const char *text)
{
    while (*text)
        layout_put_char(layout, *text++);
}

void layout_put_gap(Layout *layout)
{
    if (column(layout) == 0)
        return;
    layout->last_gap = layout->length;
    layout_put_char(layout, ' ');
}

void layout_put_closer(Layout *layout, char c)
{
    if (column(layout) >= LONGEST_LINE && !line_has_gap(layout))
        layout_put_char(layout, '\n');
    layout_put_char(layout, c);
}
