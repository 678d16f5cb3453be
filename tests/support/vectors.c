#include "vectors.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

VectorReader vectors_open(const char *name)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", VECTORS_DIR, name);
    VectorReader reader = {.name = name, .file = fopen(path, "r")};
    ck_assert_msg(reader.file != NULL, "cannot read %s", path);
    return reader;
}

bool vectors_next(VectorReader *reader)
{
    while (getline(&reader->line, &reader->capacity, reader->file) >= 0) {
        reader->line_number++;
        char *rest = reader->line;
        rest[strcspn(rest, "\r\n")] = '\0';
        if (*rest == '#' || *rest == '\0')
            continue;
        for (int i = 0; i < VECTOR_MAX_FIELDS; i++)
            reader->fields[i] = strsep(&rest, ";");
        reader->cases++;
        return true;
    }
    free(reader->line);
    fclose(reader->file);
    ck_assert_msg(reader->cases > 0, "%s holds no case", reader->name);
    return false;
}
