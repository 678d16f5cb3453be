#include "match/support/files.h"

#include "common/failure.h"
#include "match/support/allocate.h"
#include "support/bom.h"

#include <errno.h>
#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

bool file_is_open_as(const char *path, int descriptor)
{
    struct stat named, opened;
    return path && stat(path, &named) == 0 && fstat(descriptor, &opened) == 0 &&
           S_ISREG(named.st_mode) && named.st_dev == opened.st_dev && named.st_ino == opened.st_ino;
}

/* NULL unless the bytes are text in that encoding. */
static char *as_utf8(char *bytes, size_t size, const char *encoding)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return NULL;
    size_t room = 2 * size;
    char *text = allocate(room + 1, 1), *end = text;
    bool converted = iconv(converter, &bytes, &size, &end, &room) != (size_t)-1;
    iconv_close(converter);
    if (converted && text + strlen(text) == end)
        return text;
    free(text);
    return NULL;
}

static char *decode(char *bytes, size_t size)
{
    static const char *const encodings[] = {[BOM_NONE] = "UTF-8",
                                            [BOM_UTF8] = "UTF-8",
                                            [BOM_UTF16_LITTLE] = "UTF-16LE",
                                            [BOM_UTF16_BIG] = "UTF-16BE"};
    Bom bom = bom_at(bytes, size);
    char *text = as_utf8(bytes + bom_length(bom), size - bom_length(bom), encodings[bom]);
    return text || bom != BOM_NONE ? text : as_utf8(bytes, size, "ISO-8859-1");
}

char *file_read_text(const char *path, size_t max_size, tertius_error *error)
{
    char *bytes = allocate(max_size + 1, 1), *text = NULL;
    FILE *file = fopen(path, "rbe");
    size_t size = file ? fread(bytes, 1, max_size + 1, file) : 0;
    if (!file || ferror(file))
        fail_with(error, TERTIUS_ERROR_IO, "cannot read %s: %s", path, strerror(errno));
    else if (size > max_size)
        fail_with(error, TERTIUS_ERROR_LIMIT, "%s is larger than %zu bytes", path, max_size);
    else if ((text = decode(bytes, size)) == NULL)
        fail_with(error, TERTIUS_ERROR_SYNTAX, "%s is not a text file", path);
    if (file)
        fclose(file);
    free(bytes);
    return text;
}
