#include "folder.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "files.h"
#include "model.h"
#include "network/file.h"
#include "progress.h"
#include "support/bom.h"

#define FORMAT_LINE "tertius-train folder 1"

const char TABLE_HEADING[] =
    "generation  games  nodes  samples  points    gain  error  promoted  value_loss  policy_loss\n";

static bool exists(Path path)
{
    return access(path.text, F_OK) == 0;
}

static Path table_path(const char *folder)
{
    return path_in(folder, "generations.txt");
}

static bool make_folders(Path path, tertius_error *error)
{
    for (char *slash = path.text; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (mkdir(path.text, 0777) != 0 && errno != EEXIST)
            return fail(error, TERTIUS_ERROR_IO, "cannot make the folder %s: %s", path.text,
                        strerror(errno));
        *slash = '/';
    }
    return true;
}

/* The descriptor stays open, and the system drops the lock however the process ends. */
static bool lock(const char *folder, tertius_error *error)
{
    Path path = path_in(folder, "lock");
    int descriptor = open(path.text, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor >= 0 && flock(descriptor, LOCK_EX | LOCK_NB) == 0)
        return true;
    if (errno == EWOULDBLOCK)
        return fail(error, TERTIUS_ERROR_IO, "another tertius-train is using %s", folder);
    return fail(error, TERTIUS_ERROR_IO, "cannot lock %s: %s", path.text, strerror(errno));
}

/* Networks that descend from one and the same have like neurons in like places, so the mean of
 * their weights plays between their styles. */
static Network *mean_of_start_files(const Plan *plan, tertius_error *error)
{
    Network *networks[MOST_START_FILES] = {0};
    int count = 0;
    while (count < plan->start_file_count &&
           (networks[count] = network_load(plan->start_files[count], error)))
        count++;
    Network *mean = count > 0 && count == plan->start_file_count ? network_new(error) : NULL;
    for (size_t weight = 0; mean && weight < MODEL_WEIGHTS; weight++) {
        double sum = 0;
        for (int i = 0; i < count; i++)
            sum += ((const int16_t *)networks[i])[weight];
        ((int16_t *)mean)[weight] = (int16_t)lrint(sum / count);
    }
    while (count > 0)
        network_free(networks[--count]);
    return mean;
}

static Network *starting_network(const Plan *plan, tertius_error *error)
{
    if (plan->start_file_count)
        return mean_of_start_files(plan, error);
    Network *network = network_new(error);
    if (network && !plan->is_fresh)
        *network = *built_in_network(plan->rules);
    return network;
}

static const char *start_name(const Plan *plan)
{
    return plan->start_file_count ? "--from" : plan->is_fresh ? "--fresh" : "built-in";
}

static bool make_and_lock(const char *folder, tertius_error *error)
{
    return make_folders(path_in(folder, "samples/"), error) &&
           make_folders(path_in(folder, "candidates/"), error) && lock(folder, error);
}

/* Once training.txt is there, the folder is one to go on with. */
static bool begin(const Plan *plan, tertius_error *error)
{
    const char *folder = plan->folder;
    if (exists(best_path(folder)) || exists(table_path(folder)))
        return fail(error, TERTIUS_ERROR_INVALID,
                    "%s has a best.net or a generations.txt but no training.txt; name a new folder",
                    folder);
    char text[128];
    snprintf(text, sizeof text, FORMAT_LINE "\nvariant %s\nstart %s\n", plan->rules->name,
             start_name(plan));
    Network *network = starting_network(plan, error);
    bool is_begun = network && make_and_lock(folder, error) &&
                    save_network(candidate_path(folder, 1), network, error) &&
                    save_text(path_in(folder, "training.txt"), text, error);
    network_free(network);
    return is_begun;
}

/* The file may be gone by now, since the folder has its own copy. */
static bool began_from(const Plan *plan)
{
    Network *given = mean_of_start_files(plan, NULL);
    Network *first = network_load(candidate_path(plan->folder, 1).text, NULL);
    bool differs = given && first && memcmp(given, first, sizeof *given) != 0;
    network_free(given);
    network_free(first);
    return !differs;
}

static bool check(const Plan *plan, tertius_error *error)
{
    Path path = path_in(plan->folder, "training.txt");
    char *text = load_text(path, error), variant[32], start[32];
    if (!text)
        return false;
    int found = sscanf(skip_bom(text), " " FORMAT_LINE " variant %31s start %31s", variant, start);
    free(text);
    if (found != 2)
        return fail(error, TERTIUS_ERROR_INVALID, "%s is damaged, or from a later version",
                    path.text);
    if (strcmp(variant, plan->rules->name) != 0)
        return fail(error, TERTIUS_ERROR_INVALID, "%s trains %s, not %s; name a new folder",
                    plan->folder, variant, plan->rules->name);
    if ((plan->start_file_count || plan->is_fresh) && strcmp(start, start_name(plan)) != 0)
        return fail(error, TERTIUS_ERROR_INVALID, "%s was not begun with %s; name a new folder",
                    plan->folder, start_name(plan));
    if (plan->start_file_count && !began_from(plan))
        return fail(error, TERTIUS_ERROR_INVALID,
                    "%s began from another network; leave out --from, or name a new folder",
                    plan->folder);
    return make_and_lock(plan->folder, error);
}

static bool complete(const char *folder, tertius_error *error)
{
    if (exists(table_path(folder)))
        return true;
    if (exists(candidate_path(folder, 2)))
        return fail(error, TERTIUS_ERROR_INVALID, "%s has lost its generations.txt", folder);
    Network *first = network_load(candidate_path(folder, 1).text, error);
    bool is_complete = first && save_network(best_path(folder), first, error) &&
                       save_text(table_path(folder), TABLE_HEADING, error);
    network_free(first);
    return is_complete;
}

bool folder_open(const Plan *plan, tertius_error *error)
{
    if (strlen(plan->folder) > LONGEST_FOLDER)
        return fail(error, TERTIUS_ERROR_LIMIT, "--out is longer than %d bytes", LONGEST_FOLDER);
    return (exists(path_in(plan->folder, "training.txt")) ? check : begin)(plan, error) &&
           complete(plan->folder, error);
}

int table_length(const char *folder, tertius_error *error)
{
    char *text = load_text(table_path(folder), error), *rest;
    if (!text)
        return -1;
    int length = 0;
    for (char *line = strtok_r(text, "\r\n", &rest); line; line = strtok_r(NULL, "\r\n", &rest))
        length += strtol(line, NULL, 10) == length + 1;
    free(text);
    /* A row that is missing would have its generation's candidate overwritten. */
    if (!exists(candidate_path(folder, length + 3)))
        return length;
    fail(error, TERTIUS_ERROR_INVALID, "%s is damaged after generation %d", table_path(folder).text,
         length);
    return -1;
}

bool table_add(const char *folder, const Generation *generation, tertius_error *error)
{
    const Score *score = &generation->score;
    char row[160], *old = load_text(table_path(folder), error), *new = NULL;
    snprintf(row, sizeof row, "%10d %6u %6d %8zu %7.3f %+7.3f %6.3f %9s %11.5f %12.4f\n",
             generation->number, score->games, generation->nodes, generation->samples,
             score->points, score->gain, score->error, generation->is_promoted ? "yes" : "no",
             generation->losses.value, generation->losses.policy);
    bool is_added = old &&
                    (asprintf(&new, "%s%s%s", old, *old && old[strlen(old) - 1] != '\n' ? "\n" : "",
                              row) >= 0 ||
                     fail(error, TERTIUS_ERROR_MEMORY, "no memory for the table")) &&
                    save_text(table_path(folder), new, error);
    free(old);
    free(new);
    erase_progress();
    if (is_added)
        fputs(row, stdout);
    fflush(stdout);
    return is_added;
}
