#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void descriptor_close(int descriptor)
{
    int cause = errno;
    if (descriptor >= 0)
        close(descriptor);
    errno = cause;
}

int folder_open(const char *path)
{
    char partial[PATH_MAX];
    if (snprintf(partial, sizeof partial, "%s/", path) >= (int)sizeof partial) {
        errno = ENAMETOOLONG;
        return -1;
    }
    for (char *slash = strchr(partial + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (access(partial, F_OK) != 0 && mkdir(partial, 0700) != 0 && errno != EEXIST)
            return -1;
        *slash = '/';
    }
    return open(partial, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

static char *read_all(int file, size_t limit, size_t *size)
{
    struct stat status;
    if (fstat(file, &status) != 0)
        return NULL;
    if ((size_t)status.st_size > limit) {
        errno = EFBIG;
        return NULL;
    }
    char *bytes = malloc((size_t)status.st_size + 1);
    ssize_t count = bytes ? 1 : -1;
    for (*size = 0; count > 0 && *size < (size_t)status.st_size; *size += (size_t)count)
        count = read(file, bytes + *size, (size_t)status.st_size - *size);
    if (count >= 0)
        return bytes;
    free(bytes);
    return NULL;
}

char *file_read(int folder, const char *name, size_t limit, size_t *size)
{
    int file = openat(folder, name, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    char *bytes = file < 0 ? NULL : read_all(file, limit, size);
    descriptor_close(file);
    return bytes;
}

static bool write_all(int file, const char *text)
{
    for (size_t left = strlen(text); left > 0;) {
        ssize_t count = write(file, text, left);
        if (count < 0)
            return false;
        text += count;
        left -= (size_t)count;
    }
    return fsync(file) == 0;
}

bool file_replace(int folder, const char *name, const char *text)
{
    char draft[NAME_MAX + sizeof "..new"];
    snprintf(draft, sizeof draft, ".%s.new", name);
    int file = openat(folder, draft, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    bool replaced =
        file >= 0 && write_all(file, text) && renameat(folder, draft, folder, name) == 0;
    int cause = errno;
    descriptor_close(file);
    if (!replaced)
        unlinkat(folder, draft, 0);
    errno = cause;
    return replaced;
}
