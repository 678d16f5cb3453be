/* The page's files, which embed.sh turns into C. */
#ifndef TERTIUS_GUI_ASSETS_H
#define TERTIUS_GUI_ASSETS_H

#include <stddef.h>

typedef struct Asset {
    const char *name, *type;
    const unsigned char *bytes;
    size_t size;
} Asset;

/* The last has no name. */
extern const Asset page_assets[];

#endif
