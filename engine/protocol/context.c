#include "context.h"

#include "words.h"

#include <string.h>

InboxNews attend_to_input(Context *self, bool wait)
{
    InboxNews news = inbox_poll(self->inbox, self->running, wait);
    for (size_t i = 0; i < news.ready_requests; i++)
        output_line(&self->out, "readyok");
    return news;
}

bool read_depth(Output *out, const char *command_name, const char *arguments, int least, int *depth)
{
    Word given = {arguments, strlen(arguments)};
    int64_t number;
    if (!word_to_number(given, least, TERTIUS_MAX_DEPTH, &number))
        return output_error(out, SESSION_WRONG_CALL, "%s needs a depth from %d to %d, not '%.*s'",
                            command_name, least, TERTIUS_MAX_DEPTH, QUOTED(given));
    *depth = (int)number;
    return true;
}
