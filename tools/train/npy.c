#include "npy.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "support/error.h"

#if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define ORDER "<"
#else
#define ORDER ">"
#endif

enum { HEADER_SIZE = 512, PREFIX_SIZE = 10 };

static_assert(SAMPLE_MOVES == 24 && sizeof(Sample) == 296, "the header describes each byte");

static void make_header(char header[HEADER_SIZE], size_t count)
{
    enum { TEXT_SIZE = HEADER_SIZE - PREFIX_SIZE };
    static const unsigned char PREFIX[PREFIX_SIZE] = {
        0x93, 'N', 'U', 'M', 'P', 'Y', 1, 0, TEXT_SIZE % 256, TEXT_SIZE / 256};
    memcpy(header, PREFIX, PREFIX_SIZE);
    int length = snprintf(
        header + PREFIX_SIZE, TEXT_SIZE,
        "{'descr': [('game', '" ORDER "u4'), ('castling', '" ORDER "u4'), ('passed', '" ORDER
        "u4'), ('moves', '" ORDER "u4', (24,)), ('visits', '" ORDER
        "u2', (24,)), ('search', '" ORDER "u2', (3,)), ('target', '" ORDER
        "u2', (3,)), ('result', '" ORDER "u2', (3,)), ('quiet_count', '" ORDER
        "u2'), ('ply', '" ORDER
        "u2'), ('board', 'u1', (96,)), ('hand', 'u1', (3, 5)), ('turn', 'u1'), ('out', 'u1'), "
        "('captor', 'u1'), ('learner', 'u1'), ('strays', 'u1'), ('favourite', 'u1'), "
        "('rivals', 'u1')], "
        "'fortran_order': False, 'shape': (%zu,)}",
        count);
    memset(header + PREFIX_SIZE + length, ' ', (size_t)(TEXT_SIZE - length));
    header[HEADER_SIZE - 1] = '\n';
}

bool npy_write(const Samples *samples, FILE *file)
{
    char header[HEADER_SIZE];
    make_header(header, samples->count);
    return fwrite(header, sizeof header, 1, file) == 1 &&
           fwrite(samples->of, sizeof(Sample), samples->count, file) == samples->count;
}

/* The file's size says how many samples its header has to speak of. */
static bool read_samples(FILE *file, const char *path, Samples *samples, tertius_error *error)
{
    struct stat status;
    char header[HEADER_SIZE], expected[HEADER_SIZE];
    bool is_whole = fstat(fileno(file), &status) == 0 && fread(header, sizeof header, 1, file) == 1;
    size_t count = is_whole ? ((size_t)status.st_size - HEADER_SIZE) / sizeof(Sample) : 0;
    make_header(expected, count);
    if (!is_whole || memcmp(header, expected, sizeof header) != 0)
        return fail(error, TERTIUS_ERROR_INVALID,
                    "%s is cut off or was not written by tertius-train; move it away", path);
    Sample *room = samples_reserve(samples, count);
    if (!room)
        return fail(error, TERTIUS_ERROR_MEMORY, "no memory for the samples of %s", path);
    if (fread(room, sizeof *room, count, file) != count)
        return fail(error, TERTIUS_ERROR_IO, "cannot read %s: %s", path, strerror(errno));
    samples->count += count;
    return true;
}

bool npy_read(const char *path, Samples *samples, tertius_error *error)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return fail(error, TERTIUS_ERROR_IO, "cannot read %s: %s", path, strerror(errno));
    bool is_read = read_samples(file, path, samples, error);
    fclose(file);
    return is_read;
}
