#include "match/cli/request.h"

#include "common/failure.h"
#include "match/cli/sprt_flag.h"
#include "match/support/allocate.h"

#include <string.h>

bool request_read(Request *request, const char *const *words, bool takes_sprt, tertius_error *error)
{
    *request = (Request){0};
    for (Arguments arguments = {words, NULL, error}; *arguments.next;) {
        const char *word = arguments.flag = *arguments.next++;
        if (strcmp(word, "-json") == 0 || strcmp(word, "--json") == 0) {
            request->json = true;
        } else if (takes_sprt && strcmp(word, "-sprt") == 0) {
            request->has_sprt = true;
            if (!sprt_flag_read(&arguments, &request->sprt, &request->tested))
                return false;
        } else if (word[0] == '-' && word[1]) {
            return refuse(&arguments, "no such flag");
        } else {
            request->paths = extend(request->paths, request->path_count, sizeof *request->paths);
            request->paths[request->path_count++] = word;
        }
    }
    return request->path_count > 0 ||
           fail_with(error, TERTIUS_ERROR_SYNTAX, "no record file is given");
}
