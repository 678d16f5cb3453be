/* The byte order mark that editors put before a text, for the engine and the tools. */
#ifndef SUPPORT_BOM_H
#define SUPPORT_BOM_H

#include <stddef.h>
#include <string.h>

typedef enum Bom { BOM_NONE, BOM_UTF8, BOM_UTF16_LITTLE, BOM_UTF16_BIG } Bom;

enum { MAX_BOM_LENGTH = 3 };

static inline size_t bom_length(Bom bom)
{
    return bom == BOM_NONE ? 0 : bom == BOM_UTF8 ? 3 : 2;
}

/* The mark that these `size` bytes begin with. */
static inline Bom bom_at(const char *bytes, size_t size)
{
    static const char *const MARKS[] = {
        [BOM_UTF8] = "\xEF\xBB\xBF", [BOM_UTF16_LITTLE] = "\xFF\xFE", [BOM_UTF16_BIG] = "\xFE\xFF"};
    for (Bom bom = BOM_UTF8; bom <= BOM_UTF16_BIG; bom++)
        if (size >= bom_length(bom) && memcmp(bytes, MARKS[bom], bom_length(bom)) == 0)
            return bom;
    return BOM_NONE;
}

/* The string past its UTF-8 mark, if it has one. */
static inline const char *skip_bom(const char *text)
{
    Bom bom = bom_at(text, strnlen(text, MAX_BOM_LENGTH));
    return bom == BOM_UTF8 ? text + bom_length(bom) : text;
}

#endif
