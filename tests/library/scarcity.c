#include "scarcity.h"

#include <errno.h>
#include <pthread.h>
#include <stddef.h>
#include <sys/mman.h>

/* The wrapped functions take no argument that could carry this. */
static struct {
    bool active, lasting, refused;
    int granted;
    long held;
} state;

void scarcity_begin(int granted, bool lasting)
{
    state.active = true;
    state.lasting = lasting;
    state.refused = false;
    state.granted = granted;
}

bool scarcity_end(void)
{
    state.active = false;
    return state.refused;
}

long resources_held(void)
{
    return state.held;
}

static bool refuses(void)
{
    if (!state.active || state.granted-- > 0)
        return false;
    state.active = state.lasting;
    state.refused = true;
    errno = ENOMEM;
    return true;
}

static void *counted(void *block)
{
    state.held += block != NULL;
    return block;
}

/* Declares the system's function as real_NAME, and begins ours. */
#define WRAP(type, name, ...)                                                                      \
    type real_##name(__VA_ARGS__) __asm__("__real_" #name);                                        \
    type wrapped_##name(__VA_ARGS__) __asm__("__wrap_" #name);                                     \
    type wrapped_##name(__VA_ARGS__)

WRAP(void *, malloc, size_t size)
{
    return refuses() ? NULL : counted(real_malloc(size));
}

WRAP(void *, calloc, size_t count, size_t size)
{
    return refuses() ? NULL : counted(real_calloc(count, size));
}

WRAP(void *, realloc, void *block, size_t size)
{
    if (refuses())
        return NULL;
    return block ? real_realloc(block, size) : counted(real_realloc(NULL, size));
}

WRAP(char *, strdup, const char *text)
{
    return refuses() ? NULL : counted(real_strdup(text));
}

WRAP(void, free, void *block)
{
    state.held -= block != NULL;
    real_free(block);
}

/* Meson asks for large files, so the library's mmap is mmap64. */
WRAP(void *, mmap64, void *at, size_t size, int protection, int flags, int file, off_t offset)
{
    if (refuses())
        return MAP_FAILED; // NOLINT(performance-no-int-to-ptr)
    state.held += (long)size;
    return real_mmap64(at, size, protection, flags, file, offset);
}

WRAP(int, munmap, void *at, size_t size)
{
    state.held -= (long)size;
    return real_munmap(at, size);
}

WRAP(int, pthread_create, pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *),
     void *argument)
{
    if (refuses())
        return EAGAIN;
    state.held++;
    return real_pthread_create(thread, attributes, run, argument);
}

WRAP(int, pthread_join, pthread_t thread, void **result)
{
    state.held--;
    return real_pthread_join(thread, result);
}
