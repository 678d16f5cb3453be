#include <stdlib.h>

#include "kernel/kernel.h"
#include "platform/platform.h"
#include "rules/keys.h"
#include "support/ascii.h"
#include "tertius/base.h"

typedef struct CpuPath {
    const char *name;
    CpuLevel level;
    const Kernel *classic, *general;
} CpuPath;

extern const Kernel kernel_portable_classic, kernel_portable_general, kernel_popcnt_classic,
    kernel_popcnt_general, kernel_avx2_classic, kernel_avx2_general, kernel_bmi2_classic,
    kernel_bmi2_general, kernel_avx512_classic, kernel_avx512_general;

static const CpuPath PATHS[] = {
    {"portable", CPU_PORTABLE, &kernel_portable_classic, &kernel_portable_general},
#ifdef HAS_PATH_POPCNT
    {"popcnt", CPU_POPCNT, &kernel_popcnt_classic, &kernel_popcnt_general},
#endif
#ifdef HAS_PATH_AVX2
    {"avx2", CPU_AVX2, &kernel_avx2_classic, &kernel_avx2_general},
#endif
#ifdef HAS_PATH_BMI2
    {"bmi2", CPU_BMI2, &kernel_bmi2_classic, &kernel_bmi2_general},
#endif
#ifdef HAS_PATH_AVX512
    {"avx512", CPU_AVX512, &kernel_avx512_classic, &kernel_avx512_general},
#endif
};

static const CpuPath *path;

static const CpuPath *choose_path(void)
{
    const char *wanted = getenv("TERTIUS_CPU");
    const CpuPath *chosen = &PATHS[0];
    for (size_t i = 0; i < COUNT_OF(PATHS) && PATHS[i].level <= cpu_level(); i++) {
        chosen = &PATHS[i];
        if (wanted && ascii_same(wanted, chosen->name))
            break;
    }
    return chosen;
}

static void fill_tables(void)
{
    path = choose_path();
    geometry_fill();
    magic_tables_fill();
#ifndef __BMI2__ /* with -march=native every path uses PEXT */
    if (path->level >= CPU_BMI2)
#endif
        pext_tables_fill();
    keys_fill();
}

void library_prepare(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, fill_tables);
}

const Kernel *kernel_for(const Position *position)
{
    return position->rules == rule_set_at(0) ? path->classic : path->general;
}

const char *tertius_cpu_path(void)
{
    library_prepare();
    return path->name;
}
