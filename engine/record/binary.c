#include "record/binary.h"

#include "support/ascii.h"

static const struct {
    const char *magic, *name;
} PACKED_FORMATS[] = {
    {"\x1F\x8B", "a gzip file; unpack it first"},
    {"PK\x03\x04", "a zip file; unpack it first"},
    {"BZh", "a bzip2 file; unpack it first"},
    {"\3757zXZ", "an xz file; unpack it first"},
    {"\x28\xB5\x2F\xFD", "a zstd file; unpack it first"},
    {"7z\xBC\xAF", "a 7z file; unpack it first"},
};

/* NUL does not count: a crash can leave a run of it in a text file. */
static bool has_control_codes(Source *source)
{
    enum { SAMPLE_BYTES = 256, STRAY_CODES = 2 };
    int codes = 0;
    for (size_t i = 0; i < SAMPLE_BYTES; i++) {
        int c = source_peek(source, i);
        codes += c > 0 && c < ' ' && !ascii_is_space((char)c);
    }
    return codes > STRAY_CODES;
}

const char *binary_format(Source *source)
{
    for (size_t i = 0; i < sizeof PACKED_FORMATS / sizeof *PACKED_FORMATS; i++)
        if (source_starts_with(source, PACKED_FORMATS[i].magic))
            return PACKED_FORMATS[i].name;
    return has_control_codes(source) ? "binary data" : NULL;
}
