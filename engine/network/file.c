#include "network/file.h"

#include <errno.h>
#include <string.h>

#include "platform/platform.h"
#include "support/error.h"

enum { FORMAT_VERSION = 1, WEIGHT_COUNT = sizeof(Network) / sizeof(int16_t) };
enum { VERSION_AT = 8, INPUTS_AT = 12, COUNT_AT = 16, CHECKSUM_AT = 20, HEADER_SIZE = 24 };

static const char MAGIC[VERSION_AT] = {'T', 'E', 'R', 'T', 'N', 'E', 'T', '\n'};

/* CRC-32 as in zlib: it starts from 0, and goes on from its own result. */
static uint32_t crc_after(uint32_t crc, uint32_t bytes, int byte_count)
{
    crc = ~crc ^ bytes;
    for (int bit = 0; bit < 8 * byte_count; bit++)
        crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320U : 0);
    return ~crc;
}

static uint32_t checksum_of(const Network *network)
{
    const uint16_t *weights = (const uint16_t *)network;
    uint32_t crc = 0;
    for (size_t i = 0; i < WEIGHT_COUNT; i++)
        crc = crc_after(crc, weights[i], sizeof *weights);
    return crc;
}

/* Changes with the name, size or order of any group of inputs, and with any layer's width. */
static uint32_t inputs_signature(void)
{
#define NAME(name, kinds, steps) #name " "
#define SIZE(name, kinds, steps) (kinds), (steps),
    static const char NAMES[] = FEATURE_LIST(NAME) MOVE_FEATURE_LIST(NAME);
    static const uint32_t SIZES[] = {FEATURE_LIST(SIZE) MOVE_FEATURE_LIST(SIZE) NEURONS, HEADS,
                                     POLICY_NEURONS};
    uint32_t crc = 0;
    for (const char *letter = NAMES; *letter; letter++)
        crc = crc_after(crc, (uint8_t)*letter, 1);
    for (size_t i = 0; i < COUNT_OF(SIZES); i++)
        crc = crc_after(crc, SIZES[i], sizeof *SIZES);
    return crc;
}

static uint32_t number_at(const uint8_t *bytes, int byte_count)
{
    uint32_t number = 0;
    while (byte_count-- > 0)
        number = number << 8 | bytes[byte_count];
    return number;
}

static void put_number(FILE *file, uint32_t number, int byte_count)
{
    for (; byte_count > 0; byte_count--, number >>= 8)
        putc((int)(number & 0xFF), file);
}

Network *network_new(tertius_error *error)
{
    Network *network = pages_allocate(sizeof *network);
    if (!network)
        fail(error, TERTIUS_ERROR_MEMORY, "no memory for a network");
    return network;
}

void network_free(Network *network)
{
    pages_free(network, sizeof *network);
}

/* These give what is wrong with the file, or NULL. */

static const char *read_header(FILE *file, uint32_t *checksum)
{
    uint8_t header[HEADER_SIZE];
    size_t size = fread(header, 1, sizeof header, file);
    if (memcmp(header, MAGIC, size < sizeof MAGIC ? size : sizeof MAGIC) != 0)
        return "is not a network file";
    if (size < sizeof header)
        return size ? "is cut off" : "is empty";
    if (number_at(header + VERSION_AT, 4) != FORMAT_VERSION)
        return "has a format version that this program does not know";
    if (number_at(header + INPUTS_AT, 4) != inputs_signature() ||
        number_at(header + COUNT_AT, 4) != WEIGHT_COUNT)
        return "was made for other inputs";
    *checksum = number_at(header + CHECKSUM_AT, 4);
    return NULL;
}

static const char *read_network(FILE *file, Network *network)
{
    uint32_t checksum = 0;
    const char *fault = read_header(file, &checksum);
    if (fault)
        return fault;
    if (fread(network, sizeof *network, 1, file) != 1)
        return "is cut off";
    if (getc(file) != EOF)
        return "is damaged: it goes on past its last weight";
    uint16_t *weights = (uint16_t *)network;
    for (size_t i = 0; i < WEIGHT_COUNT; i++)
        weights[i] = (uint16_t)number_at((const uint8_t *)&weights[i], sizeof *weights);
    return checksum_of(network) == checksum ? NULL : "is damaged: its checksum is wrong";
}

static bool read_or_refuse(FILE *file, const char *path, Network *network, tertius_error *error)
{
    enum { MOST_QUOTED = 150 };
    size_t length = strlen(path);
    const char *shown = length > MOST_QUOTED ? path + length - MOST_QUOTED : path;
    const char *fault = file ? read_network(file, network) : NULL;
    if (!file || ferror(file))
        return fail(error, TERTIUS_ERROR_IO, "cannot read the network '%s': %s", shown,
                    strerror(errno));
    return !fault || fail(error, TERTIUS_ERROR_INVALID, "'%s' %s", shown, fault);
}

Network *network_load(const char *path, tertius_error *error)
{
    Network *network = network_new(error);
    if (!network)
        return NULL;
    FILE *file = fopen(path, "rb");
    bool is_whole = read_or_refuse(file, path, network, error);
    if (file)
        fclose(file);
    if (is_whole)
        return network;
    network_free(network);
    return NULL;
}

bool network_write(const Network *network, FILE *file)
{
    fwrite(MAGIC, sizeof MAGIC, 1, file);
    const uint32_t header[] = {FORMAT_VERSION, inputs_signature(), WEIGHT_COUNT,
                               checksum_of(network)};
    for (size_t i = 0; i < COUNT_OF(header); i++)
        put_number(file, header[i], sizeof *header);
    const uint16_t *weights = (const uint16_t *)network;
    for (size_t i = 0; i < WEIGHT_COUNT; i++)
        put_number(file, weights[i], sizeof *weights);
    return !ferror(file);
}
