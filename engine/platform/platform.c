#include "platform/platform.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifdef _WIN32
#include <windows.h>
#else
#include <sys/mman.h>
#include <unistd.h>
#endif

enum { THREAD_STACK_SIZE = 1 << 20 };

int64_t clock_now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

bool thread_start(pthread_t *thread, void *(*run)(void *), void *argument)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setstacksize(&attributes, THREAD_STACK_SIZE);
    bool started = pthread_create(thread, &attributes, run, argument) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

#if defined(_WIN32)

void *pages_allocate(size_t size)
{
    return VirtualAlloc(NULL, size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void pages_free(void *pages, size_t size)
{
    (void)size;
    if (pages)
        VirtualFree(pages, 0, MEM_RELEASE);
}

#elif defined(__EMSCRIPTEN__)

void *pages_allocate(size_t size)
{
    void *pages = NULL;
    return posix_memalign(&pages, 64, size) == 0 ? memset(pages, 0, size) : NULL;
}

void pages_free(void *pages, size_t size)
{
    (void)size;
    free(pages);
}

#else

enum { HUGE_PAGE = 2 << 20 };

/* A system that overcommits would grant more than it has, and kill us when we use it. */
static bool fits_in_memory(size_t size)
{
    long pages = sysconf(_SC_PHYS_PAGES);
    return pages <= 0 || size / (size_t)sysconf(_SC_PAGESIZE) < (size_t)pages;
}

static size_t whole_pages(size_t size)
{
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    return (size + page - 1) / page * page;
}

void *pages_allocate(size_t size)
{
    if (!fits_in_memory(size))
        return NULL;
    size = whole_pages(size);
    /* A huge page needs its own alignment, so map more and give back both ends. */
    char *mapped =
        mmap(NULL, size + HUGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == MAP_FAILED) // NOLINT(performance-no-int-to-ptr)
        return NULL;
    size_t skipped = -(uintptr_t)mapped % HUGE_PAGE;
    char *pages = mapped + skipped;
    if (skipped)
        munmap(mapped, skipped);
    munmap(pages + size, HUGE_PAGE - skipped);
#ifdef MADV_HUGEPAGE
    madvise(pages, size, MADV_HUGEPAGE);
#endif
    return pages;
}

void pages_free(void *pages, size_t size)
{
    if (pages)
        munmap(pages, whole_pages(size));
}

#endif

#ifdef __x86_64__

/* AMD's PEXT is microcoded before Zen 3, and slower than a multiplication. */
static bool has_fast_pext(void)
{
    return !__builtin_cpu_is("amdfam15h") && !__builtin_cpu_is("amdfam17h");
}

CpuLevel cpu_level(void)
{
    __builtin_cpu_init();
    if (!__builtin_cpu_supports("popcnt") || !__builtin_cpu_supports("sse4.1"))
        return CPU_PORTABLE;
    if (!__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("bmi") ||
        !__builtin_cpu_supports("avx2"))
        return CPU_POPCNT;
    if (!has_fast_pext())
        return CPU_AVX2;
    if (!__builtin_cpu_supports("avx512vl") || !__builtin_cpu_supports("avx512bw") ||
        !__builtin_cpu_supports("avx512dq") || !__builtin_cpu_supports("avx512vpopcntdq") ||
        !__builtin_cpu_supports("avx512vbmi2"))
        return CPU_BMI2;
    return CPU_AVX512;
}

#else

CpuLevel cpu_level(void)
{
    return CPU_PORTABLE;
}

#endif
