#include "files.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "network/file.h"
#include "npy.h"

Path path_in(const char *folder, const char *format, ...)
{
    Path path;
    int length = snprintf(path.text, sizeof path.text, "%.*s/", LONGEST_FOLDER, folder);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path.text + length, sizeof path.text - (size_t)length, format, arguments);
    va_end(arguments);
    return path;
}

Path best_path(const char *folder)
{
    return path_in(folder, "best.net");
}

Path candidate_path(const char *folder, int generation)
{
    return path_in(folder, "candidates/%05d.net", generation);
}

Path samples_path(const char *folder, int generation, uint32_t first_game)
{
    return path_in(folder, "samples/%05d-%06u.npy", generation, first_game);
}

typedef bool Writer(const void *content, FILE *file);

static bool save(const Path *path, Writer *writer, const void *content, tertius_error *error)
{
    char draft[sizeof path->text + sizeof ".part"];
    snprintf(draft, sizeof draft, "%s.part", path->text);
    FILE *file = fopen(draft, "wb");
    bool is_saved = file && writer(content, file) && fflush(file) == 0 &&
                    fsync(fileno(file)) == 0 && rename(draft, path->text) == 0;
    if (!is_saved)
        fail(error, TERTIUS_ERROR_IO, "cannot write %s: %s", path->text, strerror(errno));
    if (file)
        fclose(file);
    if (!is_saved)
        remove(draft);
    return is_saved;
}

static bool write_text(const void *text, FILE *file)
{
    return fputs(text, file) >= 0;
}

static bool write_network(const void *network, FILE *file)
{
    return network_write(network, file);
}

static bool write_samples(const void *samples, FILE *file)
{
    return npy_write(samples, file);
}

bool save_text(Path path, const char *text, tertius_error *error)
{
    return save(&path, write_text, text, error);
}

bool save_network(Path path, const Network *network, tertius_error *error)
{
    return save(&path, write_network, network, error);
}

bool save_samples(Path path, const Samples *samples, tertius_error *error)
{
    return save(&path, write_samples, samples, error);
}

char *load_text(Path path, tertius_error *error)
{
    FILE *file = fopen(path.text, "r");
    char *text = NULL;
    size_t size = 0;
    if (!file || getdelim(&text, &size, '\0', file) < 0) {
        fail(error, TERTIUS_ERROR_IO, "cannot read %s: %s", path.text,
             file && feof(file) ? "it is empty" : strerror(errno));
        free(text);
        text = NULL;
    }
    if (file)
        fclose(file);
    return text;
}

bool load_generation(const char *folder, int generation, Samples *samples, tertius_error *error)
{
    Path shelf = path_in(folder, "samples");
    char pattern[32];
    snprintf(pattern, sizeof pattern, "%05d-*.npy", generation);
    struct dirent **entries;
    int count = scandir(shelf.text, &entries, NULL, alphasort);
    if (count < 0)
        return fail(error, TERTIUS_ERROR_IO, "cannot read %s: %s", shelf.text, strerror(errno));
    bool is_read = true;
    for (int i = 0; i < count; i++) {
        if (is_read && fnmatch(pattern, entries[i]->d_name, 0) == 0)
            is_read = npy_read(path_in(shelf.text, "%s", entries[i]->d_name).text, samples, error);
        free(entries[i]);
    }
    free(entries);
    return is_read;
}
