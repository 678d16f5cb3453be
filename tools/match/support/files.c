#include "match/support/files.h"

#include <sys/stat.h>

bool file_is_open_as(const char *path, int descriptor)
{
    struct stat named, opened;
    return path && stat(path, &named) == 0 && fstat(descriptor, &opened) == 0 &&
           S_ISREG(named.st_mode) && named.st_dev == opened.st_dev && named.st_ino == opened.st_ino;
}
