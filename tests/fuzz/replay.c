/* Runs a fuzz target without libFuzzer, on each file of a directory. */
#include "fuzz.h"

#include <glob.h>
#include <stdlib.h>

static void replay(const char *path)
{
    fprintf(stderr, "%s\n", path);
    FILE *file = fopen(path, "rb");
    MUST(file && fseek(file, 0, SEEK_END) == 0);
    size_t size = (size_t)ftell(file);
    rewind(file);
    uint8_t *data = malloc(size);
    MUST(data && fread(data, 1, size, file) == size);
    fclose(file);
    LLVMFuzzerTestOneInput(data, size);
    free(data);
}

int main(int argc, char **argv)
{
    char *pattern;
    glob_t found;
    MUST(argc == 2 && asprintf(&pattern, "%s/*", argv[1]) > 0);
    MUST(glob(pattern, 0, NULL, &found) == 0);
    for (size_t i = 0; i < found.gl_pathc; i++)
        replay(found.gl_pathv[i]);
    globfree(&found);
    free(pattern);
    return EXIT_SUCCESS;
}
